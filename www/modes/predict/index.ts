import { registerMode } from "../../element/registry.ts";

registerMode({
  name: "predict",
  importMode: () => import("./predict.tsx"),
  panels: ["array", "tree"],
  layout: ({ panels }) => ({ side: panels.includes("tree"), sideHeight: 220 }),
  hasSteps: true,
});
