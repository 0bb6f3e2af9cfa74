// One check in the wasm module, on whichever thread runs it.

import { Checker } from "../../build/read/bindings.js";
import type { Notation } from "./types.ts";

export interface CheckSettings {
  /** The size that the program was run for. */
  n?: number;
  notation?: Notation | "count";
  base?: 0 | 1;
  by?: "row" | "column";
  /** The size on screen, which settles only what the text leaves open. */
  likelySize?: number;
  /** False for a position to play on, in which stars are blocked squares. */
  isOutput?: boolean;
  /** Which hundred of each kind of finding to list, from 0. */
  page?: number;
}

/** Reads the text, in one piece. */
export const openChecker = (
  text: string,
  { n, notation, base, by, likelySize, isOutput = true, page = 0 }: CheckSettings,
) => new Checker(text, notation ?? "", base, by && by === "column", n, likelySize, isOutput, page);
