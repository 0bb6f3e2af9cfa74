import { workings } from "../../board/margins.ts";
import type { Host as ModeHost } from "../../element/mode.ts";
import { registerMode } from "../../element/registry.ts";
import { strategy, type Values } from "../../element/view.ts";
import { partsForMoments } from "../../player/playback.ts";
import { addStyles } from "../../ui/styles.ts";
import layout from "./layout.css";

const attributes = { versus: strategy("exhaustive") };

export type Host = ModeHost<Values<typeof attributes>>;

addStyles(layout);
registerMode({
  name: "compare",
  importMode: () => import("./compare.tsx"),
  partsFor: (view) => [workings, ...partsForMoments(view)],
  attributes,
  panels: ["side"],
  layout: () => ({ sideHeight: 400 }),
  hasSteps: true,
  autoplays: true,
});
