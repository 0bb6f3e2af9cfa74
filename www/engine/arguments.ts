// Every argument is checked here, because wasm-bindgen would wrap or truncate a bad number.

import { MAX_SEED, MAX_SIZE } from "./limits.ts";
import type { Constraints } from "./types.ts";

/** A value as an error message names it. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) {
    const items = value.slice(0, 4).map((item) => (Array.isArray(item) ? "[...]" : show(item)));
    return `[${items.join(", ")}${value.length > 4 ? ", ..." : ""}]`;
  }
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function wholeNumber(name: string, value: unknown, max: number, note = "") {
  if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= max) {
    return Math.abs(value);
  }
  const Kind = typeof value === "number" ? RangeError : TypeError;
  throw new Kind(`${name} must be a whole number from 0 to ${max}${note}, not ${show(value)}`);
}

export function oneOf<T>(name: string, value: unknown, allowed: readonly T[]) {
  const found = allowed.find((choice) => choice === value);
  if (found !== undefined) return found;
  const Kind = typeof value === typeof allowed[0] ? RangeError : TypeError;
  throw new Kind(`${name} must be one of ${allowed.map(show).join(", ")}, not ${show(value)}`);
}

export function optionsOf<T extends object>(options: T | undefined): Partial<T> {
  if (options === undefined) return {};
  if (typeof options === "object" && options !== null && !Array.isArray(options)) return options;
  throw new TypeError(`options must be an object, not ${show(options)}`);
}

export const seedOf = (seed: unknown = 0) => wholeNumber("seed", seed, MAX_SEED);

/** Squares as one flat list. */
export function flatSquares(name: string, squares: unknown, n: number) {
  if (!Array.isArray(squares)) {
    throw new TypeError(`${name} must be an array of [row, col] squares, not ${show(squares)}`);
  }
  const flat = new Uint32Array(squares.length * 2);
  for (const [i, square] of squares.entries()) {
    const [row, col] = Array.isArray(square) && square.length === 2 ? square : [];
    if (typeof row !== "number" || typeof col !== "number") {
      throw new TypeError(`${name}[${i}] must be a [row, col] square, not ${show(square)}`);
    }
    if (![row, col].every((value) => Number.isInteger(value) && value >= 0 && value < n)) {
      const allowed = n ? `rows and columns are whole numbers from 0 to ${n - 1}` : "it is empty";
      throw new RangeError(`square ${show(square)} in ${name} is off the board: ${allowed}`);
    }
    flat[2 * i] = row;
    flat[2 * i + 1] = col;
  }
  return flat;
}

export function signalOf(signal: AbortSignal | undefined) {
  if (signal === undefined || typeof signal?.throwIfAborted === "function") return signal;
  throw new TypeError(`signal must be an AbortSignal, not ${show(signal)}`);
}

/**
 * A puzzle as the wasm module takes it.
 * @param maxEmpty the limit for a board with no queens or blocked squares
 */
export function puzzleOf(
  n: unknown,
  { queens = [], blocked = [] }: Constraints,
  maxEmpty: number = MAX_SIZE,
): [n: number, queens: Uint32Array, blocked: Uint32Array] {
  const isEmpty = !queens?.length && !blocked?.length;
  const note = isEmpty || maxEmpty === MAX_SIZE ? "" : " with queens or blocked squares";
  const size = wholeNumber("n", n, isEmpty ? maxEmpty : MAX_SIZE, note);
  return [size, flatSquares("queens", queens, size), flatSquares("blocked", blocked, size)];
}
