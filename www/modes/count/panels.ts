import { TABS } from "../../element/view.ts";

/** Where `panels` names neither, the chart is shown, and the table goes with any side panel. */
export function countPanels(panels: readonly string[]) {
  const [table, chart] = ["table", "chart"].map((name) => panels.includes(name));
  if (table || chart) return { table, chart };
  return { table: TABS.some((tab) => panels.includes(tab)), chart: true };
}
