import * as wasm from "../../../build/n_queens.js";
import { unreadable } from "../text/en/reading.js";
import { flatSquares, oneOf, optionsOf, show, wholeNumber } from "./arguments.js";
import { MAX_FIND_SIZE, MAX_TEXT_BYTES } from "./limits.js";
import { loadedModule } from "./wasm.js";

/** @import { Board, Conflict, Notation, Square, Unreadable } from "./types.js" */
/** @typedef {{ base?: 0 | 1, by?: "row" | "column" }} ParseOptions */

const MAX_CONFLICTS = 1_000_000;

/** @returns {Notation[]} */
export const notationNames = () => wasm.notationNames();

/** A parsed text, whose boards are fetched one at a time. */
export class Reading {
  #reading;

  /** @param {string} text @param {ParseOptions & { size?: number }} options */
  constructor(text, { base, by, size }) {
    this.#reading =
      text.length > MAX_TEXT_BYTES ? null : new wasm.Reading(text, base, by === "column", size);
    /** @type {Unreadable | { count: number, notation: Notation, base: 0 | 1 | null }} */
    this.outcome = this.#reading?.outcome() ?? { cause: "tooLong", line: 0, numbers: [] };
  }

  /** @param {number} place @returns {Board & { line: number }} */
  board(place) {
    return this.#reading?.board(place);
  }

  close() {
    this.#reading?.free();
  }
}

/**
 * Reads one board or a program's whole output. What is ambiguous or broken throws a RangeError
 * that names the line and the cause.
 * @param {string} text up to 32 MB
 * @param {ParseOptions} [options] for lists, digit strings and pairs
 * @returns {{ boards: Board[], notation: Notation, base: 0 | 1 | null }}
 */
export function parse(text, options) {
  const { base, by = "row" } = optionsOf(options);
  if (typeof text !== "string") throw new TypeError(`text must be a string, not ${show(text)}`);
  if (base !== undefined) oneOf("base", base, [0, 1]);
  oneOf("by", by, ["row", "column"]);
  const reading = new Reading(text, { base, by });
  try {
    const { outcome } = reading;
    if ("cause" in outcome) throw new RangeError(unreadable(outcome));
    const boards = Array.from({ length: outcome.count }, (_, place) => {
      const { n, queens, blocked } = reading.board(place);
      return { n, queens, blocked };
    });
    return { boards, notation: outcome.notation, base: outcome.base };
  } finally {
    reading.close();
  }
}

/**
 * Writes a solution as text that `parse` reads back.
 * @param {ArrayLike<number>} solution
 * @param {Notation} [notation]
 * @returns {string}
 */
export function format(solution, notation = "list") {
  loadedModule();
  if (!Array.isArray(solution) && !(solution instanceof Uint32Array)) {
    throw new TypeError(`solution must be an array of columns, not ${show(solution)}`);
  }
  const n = solution.length;
  const columns = Uint32Array.from(solution, (col, row) =>
    wholeNumber(`solution[${row}]`, col, n - 1),
  );
  const names = notationNames();
  const text = wasm.format(columns, names.indexOf(oneOf("notation", notation, names)));
  if (typeof text === "string") return text;
  const limit = { digits: "N=10", chess: "N=52" }[/** @type {string} */ (notation)] ?? "32 MB";
  throw new RangeError(
    text
      ? `the "${notation}" notation goes up to ${limit}, which a board of ${n} is past`
      : `${show(solution)} repeats a column, and would not be read back from the "${notation}" notation`,
  );
}

/** The first `most` attacking pairs. @param {unknown} queens @param {number} most @returns {Conflict[]} */
export const firstConflicts = (queens, most) =>
  wasm.conflicts(flatSquares("queens", queens, MAX_FIND_SIZE), most);

/**
 * Every attacking pair, with its line.
 * @param {readonly (readonly number[])[]} queens
 * @returns {Conflict[]}
 */
export function conflicts(queens) {
  loadedModule();
  const pairs = firstConflicts(queens, MAX_CONFLICTS + 1);
  if (pairs.length > MAX_CONFLICTS)
    throw new RangeError(`queens must make at most ${MAX_CONFLICTS} attacking pairs`);
  return pairs;
}

/** For each row, a mask of the squares under attack. @param {number} n @param {Square[]} queens @returns {number[]} */
export const attackedSquares = (n, queens) =>
  wasm.attackedSquares(n, flatSquares("queens", queens, n));
