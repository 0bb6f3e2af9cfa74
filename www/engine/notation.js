import { flatSquares, oneOf, optionsOf, show, wholeNumber } from "./arguments.js";
import { MAX_FIND_SIZE, MAX_TEXT_BYTES, TOO_LONG } from "./limits.js";
import * as wasm from "./modules/read.js";
import { messageOf } from "./parse-error.js";
import { upTo } from "./squares.js";

/** @import { Board, Conflict, Notation } from "./types.js" */
/** @typedef {{ notation?: Notation, base?: 0 | 1, by?: "row" | "column" }} ParseOptions */

const MAX_CONFLICTS = 1_000_000;

/** @param {Uint32Array} flat @returns {import("./types.js").Square[]} */
const paired = (flat) => upTo(flat.length / 2).map((i) => [flat[2 * i], flat[2 * i + 1]]);

/** The boards in a text, or why it is refused. @param {string} text @param {ParseOptions & { size?: number }} options */
export function read(text, { notation, base, by, size }) {
  if (text.length > MAX_TEXT_BYTES) return TOO_LONG;
  /** @type {Board[]} */
  const boards = [];
  const reading = wasm.parse(text, notation ?? "", base, by && by === "column", size, {
    add: (n, queens, blocked) =>
      boards.push({ n, queens: paired(queens), blocked: paired(blocked) }),
  });
  return "cause" in reading ? reading : { boards, ...reading };
}

/**
 * Checks the arguments that `parse` and `check` have in common.
 * @param {unknown} text @param {{ notation?: unknown, base?: unknown, by?: unknown }} options
 * @param {string[]} [otherNotations]
 */
export function requireReadable(text, { notation, base, by }, otherNotations = []) {
  if (typeof text !== "string") throw new TypeError(`text must be a string, not ${show(text)}`);
  if (base !== undefined) oneOf("base", base, [0, 1]);
  if (by !== undefined) oneOf("by", by, ["row", "column"]);
  if (notation !== undefined) oneOf("notation", notation, [...wasm.notations(), ...otherNotations]);
}

/**
 * Reads one board or a program's whole output. What is ambiguous or broken throws a RangeError
 * that names the line and the cause.
 * @param {string} text up to 32 MB
 * @param {ParseOptions} [options] what is left out is told from the text
 * @returns {{ boards: Board[], notation: Notation, base: 0 | 1 | null }}
 */
export function parse(text, options) {
  wasm.module.require();
  const { notation, base, by } = optionsOf(options);
  requireReadable(text, { notation, base, by });
  const reading = read(text, { notation, base, by });
  if ("cause" in reading) throw new RangeError(messageOf(reading));
  return reading;
}

/**
 * Writes a solution as text that `parse` reads back.
 * @param {ArrayLike<number>} solution
 * @param {Notation} [notation]
 * @returns {string}
 */
export function format(solution, notation = "list") {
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

/**
 * Every attacking pair, with its line.
 * @param {readonly (readonly number[])[]} queens
 * @returns {Conflict[]}
 */
export function conflicts(queens) {
  wasm.module.require();
  const pairs = wasm.conflicts(flatSquares("queens", queens, MAX_FIND_SIZE), MAX_CONFLICTS + 1);
  if (pairs.length > MAX_CONFLICTS)
    throw new RangeError(`queens must make at most ${MAX_CONFLICTS} attacking pairs`);
  return pairs;
}
