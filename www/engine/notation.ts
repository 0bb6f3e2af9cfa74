import * as wasm from "./modules/read.ts";
import { messageOf } from "./parse-error.ts";
import type { Board, Conflict, Notation } from "./types.ts";

/**
 * Reads one board or a program's whole output. What is ambiguous or broken throws a RangeError
 * that names the line and the cause.
 * @param text up to 32 MB
 * @param options what is left out is told from the text
 */
export function parse(
  text: string,
  options?: wasm.ParseOptions,
): { boards: Board[]; notation: Notation; base: 0 | 1 | null } {
  wasm.module.require();
  const reading = wasm.parse(text, options);
  if ("cause" in reading) throw new RangeError(messageOf(reading));
  return reading;
}

/** Writes a solution as text that `parse` reads back. */
export function format(solution: ArrayLike<number>, notation?: Notation): string {
  wasm.module.require();
  return wasm.format(solution, notation);
}

/** Every attacking pair, with its line. */
export function conflicts(queens: readonly (readonly number[])[]): Conflict[] {
  wasm.module.require();
  return wasm.conflicts(queens);
}
