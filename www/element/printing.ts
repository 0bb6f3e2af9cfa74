import { hurry, isHurried, nextTask } from "../engine/slices.ts";
import type { Viewer } from "./viewer.ts";

/** How long an element may hold up printing, to work out what it shows. */
const PRINT_MILLIS = 1000;

/** Paper gets what is there before the next task, so all pending work is done now. */
export async function preparePrint(viewer: Viewer) {
  function finish() {
    viewer.isPrinting = false;
    hurry(0);
    viewer.render();
  }
  addEventListener("afterprint", finish, { once: true, signal: viewer.signal });
  viewer.isPrinting = true;
  hurry(PRINT_MILLIS);
  viewer.render();
  while (viewer.slots?.isPending && isHurried()) {
    viewer.clock.workNow();
    await nextTask();
    viewer.render();
  }
  // A chart is drawn once its box has been laid out.
  viewer.render();
}
