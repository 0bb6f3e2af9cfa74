// Features join here, and nothing else knows their names.

import { Part } from "../engine/parts.js";

/**
 * What must be known of a mode before its code is fetched.
 * @typedef {object} ModeDefinition
 * @property {string} name the value of `mode` that picks it, and the class of its frame
 * @property {Record<import("../ui/language.js").Language, string>} [title] of its tab, if it has one
 * @property {() => Promise<{ default: new (host: any) => import("./mode.js").Mode }>} importMode
 * @property {(view: import("./view.js").View) => Part<unknown>[]} [partsFor] more code that a view needs
 * @property {Record<string, import("./attributes.js").Attribute<any>>} [attributes] its own
 * @property {readonly string[]} panels the values of `panels` that it shows, with "side" for a side
 *   panel that any tab's name turns on
 * @property {(view: any) => Partial<import("./frame.js").Layout>} [layout] where a view's frame is not the usual one
 * @property {boolean} [hasSteps] it has a timeline, which `at` and `range` refer to
 * @property {boolean} [hasStepFigures] its figures can show a range of steps, or the tree
 * @property {boolean} [autoplays] `autoplay` starts something in it
 * @property {boolean} [editsPosition] the reader sets `queens` and `blocked` in it
 * @property {boolean} [ignoresSize] `n` means nothing to it
 * @property {(n: number) => boolean} [takesSize] it stands in for every other mode at these sizes
 */

/** @typedef {ModeDefinition & { part: Part<Awaited<ReturnType<ModeDefinition["importMode"]>>> }} RegisteredMode */

/** In the order of their tabs. The first is the default. @type {RegisteredMode[]} */
export const modes = [];

/** @param {ModeDefinition} definition */
export function registerMode(definition) {
  modes.push({ ...definition, part: new Part(definition.importMode) });
}

/** The mode that shows a view. @param {{ mode?: string | null, n: number }} view */
export function modeFor({ mode, n }) {
  const picked = modes.find(({ name }) => name === mode) ?? modes[0];
  return (!picked.ignoresSize && modes.find(({ takesSize }) => takesSize?.(n))) || picked;
}

/** The code that makes figures. @type {{ part?: Part<{ default: import("./mode.js").MakeFigure }> }} */
export const figures = {};

/** @param {() => Promise<{ default: import("./mode.js").MakeFigure }>} importer */
export function registerFigures(importer) {
  figures.part = new Part(importer);
}
