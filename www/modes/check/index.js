import { registerMode } from "../../element/registry.js";
import { addStyles } from "../../ui/styles.js";
import layout from "./layout.css";

addStyles(layout);
registerMode({
  name: "check",
  title: { en: "Check", ko: "검사" },
  importMode: () => import("./check.js"),
  panels: ["array", "side"],
  layout: () => ({ side: true }),
});
