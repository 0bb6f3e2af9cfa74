// What a Run gives, whatever was asked of the program.

import type { ComponentChildren } from "preact";
import type { Picture } from "../../board/picture.ts";
import type { Slots } from "../../element/mode.ts";
import type { Player } from "../../player/player.ts";
import type { Marks } from "./editor.ts";

export interface Result {
  /** The detail of the `checked` event, but for the program's language. */
  report: { correct: boolean; program: ProgramReport };
  /** What stands above the board. */
  verdict: () => ComponentChildren;
  /** What stands under the editor. */
  output?: () => ComponentChildren;
  /** The board with its sentence. Where there is none, the empty board stays. */
  board?: () => (Omit<Slots, "stage"> & { picture: Picture }) | undefined;
  marks: Marks;
  player?: Player;
  dispose?: () => void;
}

export interface ProgramReport {
  sizes: { n: number; verdict: string }[];
  passed: boolean;
  replayed: boolean;
  wrong: { row: number; col: number; lines: [number, number] | null } | null;
  overflow: { n: number; line: number; write: boolean; name: string; index: number } | null;
}

/** That of a Run which came to no verdict. */
export const noReport = (): Result["report"] => ({
  correct: false,
  program: { sizes: [], passed: false, replayed: false, wrong: null, overflow: null },
});
