import { registerMode } from "../../element/registry.ts";
import { MAX_SIZE } from "../../engine/limits.ts";
import { attributes } from "./zoom.ts";

registerMode({
  name: "large",
  importMode: () => import("./large.tsx"),
  attributes,
  panels: [],
  rows: 2,
  takesSize: (n) => n > MAX_SIZE,
});
