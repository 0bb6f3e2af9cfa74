// A view whose moments are all step numbers, and which has no captions, needs no code for them.

import { Part } from "../engine/parts.ts";
import { namesIn, type SearchView } from "./host.ts";

export const namedMoments = new Part(() => import("./named-moments.ts"));

export const partsForMoments = (view: SearchView) =>
  namesIn(view).length + view.captions.length > 0 ? [namedMoments] : [];
