// A view whose moments are all step numbers, and which has no captions, needs no code for them.

import { Part } from "../engine/parts.js";

/** @import { View } from "../element/view.js" */

export const namedMoments = new Part(() => import("./named-moments.js"));

/** @param {View} view */
export const namesIn = ({ at, range, captions }) =>
  [at, ...(range ?? []), ...captions.map(({ from }) => from)].filter(
    (when) => typeof when === "string",
  );

/** @param {View} view */
export const partsForMoments = (view) =>
  namesIn(view).length + view.captions.length > 0 ? [namedMoments] : [];
