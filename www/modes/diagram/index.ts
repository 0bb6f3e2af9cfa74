import { anyText, flag, oneOf } from "../../element/attributes.ts";
import type { Host as ModeHost } from "../../element/mode.ts";
import { registerMode } from "../../element/registry.ts";
import type { Values } from "../../element/view.ts";
import { addStyles } from "../../ui/styles.ts";
import layout from "./layout.css";

const attributes = {
  marks: { ...anyText, isOfMoment: true },
  notes: { ...anyText, isOfMoment: true },
  probe: { ...anyText, isOfMoment: true },
  rays: flag,
  labels: oneOf(["none", "sum", "difference"] as const),
};

export type Host = ModeHost<Values<typeof attributes>>;

addStyles(layout);
registerMode({
  name: "diagram",
  importMode: () => import("./diagram.tsx"),
  attributes,
  panels: [],
  layout: ({ probe, rays, labels }) => ({
    rows: 0,
    hasHeading: false,
    hasSentence: probe !== null || rays || labels !== "none",
  }),
});
