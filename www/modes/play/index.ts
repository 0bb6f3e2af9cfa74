import { type Attribute, flag, oneOf } from "../../element/attributes.ts";
import type { Host as ModeHost } from "../../element/mode.ts";
import { registerMode } from "../../element/registry.ts";
import type { Values } from "../../element/view.ts";
import { words } from "../../element/words.ts";
import { isExercise } from "./exercise.ts";

/** Shows a hint. It is empty, or names the queen to suspect first where one has to go. */
const hint: Attribute<string | null> = {
  initial: null,
  read: (text) => (/^([a-z]{1,2}\d{1,2})?$/.test(text) ? text : undefined),
  allowed: (lang) => words(lang).oneSquare,
  isOfMoment: true,
};

/**
 * Empty locks the whole position. Once the reader has moved, it names the queens that were given.
 */
const locked: Attribute<string | null> = {
  initial: null,
  read(text, earlier, name) {
    const isOn = flag.read(text, earlier, name);
    if (isOn !== undefined) return isOn ? "" : null;
    return /^(none|([a-z]{1,2}\d{1,2} ?)+)$/.test(text) ? text : undefined;
  },
  allowed: (lang) => words(lang).givenSquares,
};

const attributes = {
  counts: flag,
  hint,
  locked,
  help: oneOf(["full", "attacks", "none"] as const),
};

export type Host = ModeHost<Values<typeof attributes>>;

registerMode({
  name: "play",
  importMode: () => import("./play.tsx"),
  attributes,
  panels: ["array", "side"],
  editsPosition: true,
  rows: 2,
  layout: (view) => ({
    // Where there are controls, one of them opens the side panel.
    ...((view.controls !== "none" || isExercise(view)) && { side: false }),
    ...(view.locked !== null && { picksSize: false }),
    ...(view.help !== "full" && view.controls !== "none" && { rows: 1 }),
  }),
});
