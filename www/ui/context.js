/**
 * What a widget asks of whatever shows it.
 * @typedef {object} Context
 * @property {import("./language.js").Language} lang
 * @property {boolean} reducesMotion whether the reader has asked for reduced motion
 * @property {() => void} redraw asks for a render on the next frame
 * @property {(work: () => void) => void} afterRender
 * @property {(message: import("./language.js").Message | null) => void} warn shown until the reader's next action
 */

export {};
