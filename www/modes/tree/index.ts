import { registerMode } from "../../element/registry.ts";
import { addStyles } from "../../ui/styles.ts";
import layout from "./layout.css";

addStyles(layout);
registerMode({
  name: "tree",
  importMode: () => import("./tree.tsx"),
  panels: [],
  layout: ({ controls }) => ({ rows: controls === "full" ? 1 : 0 }),
});
