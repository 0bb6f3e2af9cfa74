import { flatSquares, oneOf, optionsOf, show, wholeNumber } from "./arguments.ts";
import { MAX_FIND_SIZE, MAX_TEXT_BYTES, TOO_LONG } from "./limits.ts";
import * as wasm from "./modules/read.ts";
import { messageOf } from "./parse-error.ts";
import { upTo } from "./squares.ts";
import type { Board, Conflict, Notation, Square } from "./types.ts";

export type ParseOptions = { notation?: Notation; base?: 0 | 1; by?: "row" | "column" };

const MAX_CONFLICTS = 1_000_000;

const paired = (flat: Uint32Array): Square[] =>
  upTo(flat.length / 2).map((i) => [flat[2 * i], flat[2 * i + 1]]);

/** The boards in a text, or why it is refused. */
export function read(text: string, { notation, base, by, size }: ParseOptions & { size?: number }) {
  if (text.length > MAX_TEXT_BYTES) return TOO_LONG;
  const boards: Board[] = [];
  const reading = wasm.parse(text, notation ?? "", base, by && by === "column", size, {
    add: (n, queens, blocked) =>
      boards.push({ n, queens: paired(queens), blocked: paired(blocked) }),
  });
  return "cause" in reading ? reading : { boards, ...reading };
}

/** Checks the arguments that `parse` and `check` have in common. */
export function requireReadable(
  text: unknown,
  { notation, base, by }: { notation?: unknown; base?: unknown; by?: unknown },
  otherNotations: string[] = [],
) {
  if (typeof text !== "string") throw new TypeError(`text must be a string, not ${show(text)}`);
  if (base !== undefined) oneOf("base", base, [0, 1]);
  if (by !== undefined) oneOf("by", by, ["row", "column"]);
  if (notation !== undefined) oneOf("notation", notation, [...wasm.notations(), ...otherNotations]);
}

/**
 * Reads one board or a program's whole output. What is ambiguous or broken throws a RangeError
 * that names the line and the cause.
 * @param text up to 32 MB
 * @param options what is left out is told from the text
 */
export function parse(
  text: string,
  options?: ParseOptions,
): { boards: Board[]; notation: Notation; base: 0 | 1 | null } {
  wasm.module.require();
  const { notation, base, by } = optionsOf(options);
  requireReadable(text, { notation, base, by });
  const reading = read(text, { notation, base, by });
  if ("cause" in reading) throw new RangeError(messageOf(reading));
  return reading;
}

/** Writes a solution as text that `parse` reads back. */
export function format(solution: ArrayLike<number>, notation: Notation = "list"): string {
  wasm.module.require();
  if (!Array.isArray(solution) && !(solution instanceof Uint32Array)) {
    throw new TypeError(`solution must be an array of columns, not ${show(solution)}`);
  }
  const n = solution.length;
  const columns = Uint32Array.from(solution, (col, row) =>
    wholeNumber(`solution[${row}]`, col, n - 1),
  );
  const written = wasm.format(columns, oneOf("notation", notation, wasm.notations()));
  if (written.kind === "text") return written.text;
  if (written.kind === "misread") {
    throw new RangeError(
      `${show(solution)} repeats a column, and would not be read back from the "${notation}" notation`,
    );
  }
  const limit = written.largest === null ? "32 MB" : `N=${written.largest}`;
  throw new RangeError(
    `the "${notation}" notation goes up to ${limit}, which a board of ${n} is past`,
  );
}

/** Every attacking pair, with its line. */
export function conflicts(queens: readonly (readonly number[])[]): Conflict[] {
  wasm.module.require();
  const pairs = wasm.conflicts(flatSquares("queens", queens, MAX_FIND_SIZE), MAX_CONFLICTS + 1);
  if (pairs.length > MAX_CONFLICTS)
    throw new RangeError(`queens must make at most ${MAX_CONFLICTS} attacking pairs`);
  return pairs;
}
