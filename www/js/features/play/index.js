import { flag } from "../../element/attributes.js";
import { registerMode } from "../../element/registry.js";

/**
 * Shows a hint. It is empty, or names the queen to suspect first where one has to go.
 * @type {import("../../element/attributes.js").Attribute<string | null>}
 */
const hint = {
  initial: null,
  read: (text) => (/^([a-z]{1,2}\d{1,2})?$/.test(text) ? text : undefined),
  allowed: (lang) =>
    lang === "ko" ? "빈 값 또는 c3 같은 칸 하나" : "empty, or a square such as c3",
  isOfMoment: true,
};

const attributes = { counts: flag, hint };

/** @typedef {import("../../element/mode.js").Host<import("../../element/view.js").Values<typeof attributes>>} Host */

registerMode({
  name: "play",
  title: { en: "Play", ko: "직접 놓기" },
  importMode: () => import("./play.js"),
  attributes,
  panels: ["array", "side"],
});
