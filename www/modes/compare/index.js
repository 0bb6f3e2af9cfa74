import { workings } from "../../board/margins.js";
import { registerMode } from "../../element/registry.js";
import { strategy } from "../../element/view.js";
import { partsForMoments } from "../../player/moments.js";
import { addStyles } from "../../ui/styles.js";
import layout from "./layout.css";

const attributes = { versus: strategy("exhaustive") };

/** @typedef {import("../../element/mode.js").Host<import("../../element/view.js").Values<typeof attributes>>} Host */

addStyles(layout);
registerMode({
  name: "compare",
  title: { en: "Compare", ko: "비교" },
  importMode: () => import("./compare.js"),
  partsFor: (view) => [workings, ...partsForMoments(view)],
  attributes,
  panels: ["side"],
  layout: () => ({ sideHeight: 400 }),
  hasSteps: true,
  autoplays: true,
});
