import { registerMode } from "../../element/registry.ts";

registerMode({
  name: "predict",
  importMode: () => import("./predict.tsx"),
  panels: ["array", "tree"],
  layout: ({ panels, range, queens, blocked }) => ({
    side: panels.includes("tree"),
    sideHeight: 220,
    // Another N would discard the author's exercise.
    picksSize: !(range || queens[0] || blocked[0]),
  }),
  hasSteps: true,
});
