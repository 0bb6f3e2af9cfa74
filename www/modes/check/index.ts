import { registerMode } from "../../element/registry.ts";
import { addStyles } from "../../ui/styles.ts";
import layout from "./layout.css";

addStyles(layout);
registerMode({
  name: "check",
  importMode: () => import("./check.tsx"),
  panels: ["array", "side"],
  layout: () => ({ side: true }),
});
