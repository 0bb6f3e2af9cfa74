import { flag, wholeNumber } from "../../element/attributes.ts";
import type { Host as ModeHost } from "../../element/mode.ts";
import { registerMode } from "../../element/registry.ts";
import type { Values } from "../../element/view.ts";

const attributes = { unique: flag, pose: { ...wholeNumber(0, 7), isOfMoment: true } };

export type Host = ModeHost<Values<typeof attributes>>;

registerMode({
  name: "solutions",
  importMode: () => import("./solutions.tsx"),
  attributes,
  panels: ["array", "side"],
  rows: 2,
});
