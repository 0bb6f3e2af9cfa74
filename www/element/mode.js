// What a mode and the element that shows it expect of each other.

/** @import { Children } from "../ui/h.js" */
/** @import { Caption } from "./caption.js" */
/** @import { View } from "./view.js" */
/** @import { Message } from "../ui/language.js" */

/**
 * A mode reads the view, and changes what is on screen only by setting it.
 * @template [Own={}] the values of the mode's own attributes
 * @typedef {import("../ui/context.js").Context & {
 *   view: View & Own,
 *   set: (changes: Partial<View & Own>) => void,
 *   visitDefaultMode: (changes: Partial<View>, backLabel: Message) => void,
 *   listing: Element | null,
 *   isStandalone: boolean,
 *   toggleFullScreen: () => void,
 *   clock: import("../player/player.js").Clock,
 *   load: <T>(part: import("../engine/parts.js").Part<T>, signal: AbortSignal) => Promise<T>,
 *   emit: (type: string, detail?: unknown) => void,
 * }} Host
 */

/**
 * The parts of the frame that a mode fills.
 * @typedef {object} Slots
 * @property {Children} stage
 * @property {Caption & { tone: string }} caption
 * @property {string[]} [problems] with the attributes that the mode reads itself
 * @property {false} [spoken] keeps the caption from screen readers, while it changes too fast
 * @property {boolean} [isPending] whether what it shows is still being worked out
 * @property {Children[]} [controls] one entry a row
 * @property {Children} [stats]
 * @property {Children} [side]
 * @property {(event: KeyboardEvent) => void} [onKey] for when the stage or a control has it
 * @property {Record<string, () => unknown>} [keys] the same, as a table; they make the stage a tab stop
 */

/**
 * @typedef {object} Mode
 * @property {(changed: Set<string>) => void} update called with the names of the view's changed values
 * @property {() => Slots} render
 * @property {() => void} dispose
 * @property {(request: FigureRequest) => Iterable<Figure> | AsyncIterable<Figure>} figures what it shows, as pictures
 * @property {Partial<View>} [progress] the values that playback has moved on from the attributes
 * @property {import("../player/player.js").Player} [player] for a mode that shows a search
 * @property {() => void} [play] for one that runs something else
 * @property {() => void} [pause]
 */

/**
 * @typedef {object} Figure
 * @property {import("../ui/surface.js").Scene} scene
 * @property {string} name what it is a picture of
 * @property {Caption} caption
 * @property {string} description all that it shows, for its alt text
 * @property {boolean} [isHeld] whether an animation pauses on it
 */

/** @typedef {"png" | "svg" | "gif" | "strip"} FigureKind */

/**
 * @typedef {object} FigureOptions
 * @property {boolean} [tree] the search tree instead of the board
 * @property {AbortSignal} [signal]
 * @property {(fraction: number) => void} [onProgress]
 */

/** `steps` asks for a run of steps: the most allowed, and how many if the view has no range. @typedef {FigureOptions & { steps?: { most: number, usual: number } }} FigureRequest */

/**
 * @callback MakeFigure
 * @param {import("./viewer.js").Viewer} viewer
 * @param {FigureKind} kind
 * @param {FigureOptions} options
 * @returns {Promise<Blob & { alt: string }>}
 */

/** The values that make a different puzzle. */
export const PUZZLE = ["n", "queens", "blocked"];

/** @param {Set<string>} changed @param {string[]} names */
export const hasAny = (changed, names) => names.some((name) => changed.has(name));
