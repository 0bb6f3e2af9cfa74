import { anyText, flag, oneOf } from "../../element/attributes.js";
import { registerMode } from "../../element/registry.js";
import { addStyles } from "../../ui/styles.js";
import layout from "./layout.css";

const attributes = {
  marks: { ...anyText, isOfMoment: true },
  probe: { ...anyText, isOfMoment: true },
  rays: flag,
  labels: oneOf(/** @type {const} */ (["none", "sum", "difference"])),
};

/** @typedef {import("../../element/mode.js").Host<import("../../element/view.js").Values<typeof attributes>>} Host */

addStyles(layout);
registerMode({
  name: "diagram",
  importMode: () => import("./diagram.js"),
  attributes,
  panels: [],
  layout: (/** @type {Host["view"]} */ { probe, rays, labels }) => ({
    rows: 0,
    hasSentence: probe !== null || rays || labels !== "none",
  }),
});
