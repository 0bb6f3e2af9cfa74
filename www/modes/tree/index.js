import { registerMode } from "../../element/registry.js";
import { addStyles } from "../../ui/styles.js";
import layout from "./layout.css";

addStyles(layout);
registerMode({
  name: "tree",
  importMode: () => import("./tree.js"),
  panels: [],
  layout: ({ controls }) => ({ rows: controls === "full" ? 1 : 0 }),
});
