// What a mode and the element that shows it expect of each other.

/** @import { Children } from "../ui/h.js" */
/** @import { View } from "./view.js" */
/** @import { Message } from "../ui/language.js" */

/** Attributes by name; null removes one. @typedef {Partial<Record<keyof View, string | number | null>>} Changes */

/**
 * @typedef {object} Host
 * @property {View} view
 * @property {import("../ui/language.js").Language} lang
 * @property {boolean} hasPlayed whether the reader has been placing queens here
 * @property {boolean} reducesMotion whether the reader has asked for reduced motion
 * @property {import("../player/player.js").Clock} clock stands still while the element is off screen
 * @property {() => void} redraw asks for a render on the next frame
 * @property {(work: () => void) => void} afterRender
 * @property {(changes: Changes) => void} set
 * @property {(message: Message | null) => void} warn shown until the reader's next action
 * @property {(type: string, detail?: unknown) => void} emit
 */

/**
 * The parts of the frame that a mode fills.
 * @typedef {object} Slots
 * @property {Children} [stage]
 * @property {{ label: string, tone: string, sentence: string }} [caption]
 * @property {string | false} [spoken] for screen readers: the caption if left out, nothing new if false
 * @property {boolean} [isPending] whether what it shows is still being worked out
 * @property {Children[]} [controls] one entry a row
 * @property {Children} [stats]
 * @property {Children} [side]
 * @property {(event: KeyboardEvent) => void} [onKey] for when the stage or a control has it
 * @property {Record<string, () => unknown>} [keys] for when the stage has the focus
 */

/**
 * @typedef {object} Mode
 * @property {(changed: Set<string>) => void} update called with the names of changed view
 * @property {() => Slots} render
 * @property {() => void} dispose
 * @property {() => Changes} [address] what a link needs beyond the attributes
 * @property {import("../search/playback.js").Playback} [playback] for a mode that shows a search
 * @property {() => void} [play] for one that runs something else
 * @property {() => void} [pause]
 * @property {import("../ui/surface.js").Scene} [scene] its stage, for figures
 */

/** The view that make a different puzzle. */
export const PUZZLE = ["n", "queens", "blocked"];

/** A step belongs to one search, so a change of search drops it. */
export const FROM_THE_START = { at: null, range: null };

/** @param {Set<string>} changed @param {string[]} names */
export const anyOf = (changed, names) => names.some((name) => changed.has(name));
