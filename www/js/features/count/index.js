import { registerMode } from "../../element/registry.js";

registerMode({
  name: "count",
  title: { en: "Count", ko: "개수 세기" },
  importMode: () => import("./count.js"),
  panels: ["side"],
  autoplays: true,
  ignoresSize: true,
});
