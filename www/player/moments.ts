// A view whose moments are all step numbers, and which has no captions, needs no code for them.

import type { View } from "../element/view.ts";
import { Part } from "../engine/parts.ts";

export const namedMoments = new Part(() => import("./named-moments.ts"));

export const namesIn = ({ at, range, captions }: View) =>
  [at, ...(range ?? []), ...captions.map(({ from }) => from)].filter(
    (when) => typeof when === "string",
  );

export const partsForMoments = (view: View) =>
  namesIn(view).length + view.captions.length > 0 ? [namedMoments] : [];
