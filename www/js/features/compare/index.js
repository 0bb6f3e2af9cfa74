import { registerMode } from "../../element/registry.js";
import { strategy } from "../../element/view.js";
import { addStyles } from "../../ui/styles.js";
import layout from "./layout.css";

const attributes = { versus: strategy("exhaustive") };

/** @typedef {import("../../element/mode.js").Host<import("../../element/view.js").Values<typeof attributes>>} Host */

addStyles(layout);
registerMode({
  name: "compare",
  title: { en: "Compare", ko: "비교" },
  importMode: () => import("./compare.js"),
  attributes,
  panels: ["side"],
  hasSteps: true,
  autoplays: true,
});
