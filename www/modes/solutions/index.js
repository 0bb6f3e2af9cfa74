import { flag, wholeNumber } from "../../element/attributes.js";
import { registerMode } from "../../element/registry.js";

const attributes = { unique: flag, pose: { ...wholeNumber(0, 7), isOfMoment: true } };

/** @typedef {import("../../element/mode.js").Host<import("../../element/view.js").Values<typeof attributes>>} Host */

registerMode({
  name: "solutions",
  title: { en: "Solutions", ko: "모든 해" },
  importMode: () => import("./solutions.js"),
  attributes,
  panels: ["array", "side"],
});
