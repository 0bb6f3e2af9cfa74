// The program of a counting worker. The build turns it into a string, and the thread that starts
// it puts a `port` in scope.

import { Counter, initSync, type Subtotal } from "../../build/solve/bindings.js";

/** It reports at least this often, so that silence means it has died. */
const HEARTBEAT_MILLIS = 150;

const port: Pick<MessagePort, "onmessage" | "postMessage"> = Reflect.get(globalThis, "port");
let counter: Counter;

port.onmessage = ({ data: { module, puzzle, from, to } }) => {
  if (module) {
    initSync({ module });
    counter?.free();
    counter = new Counter(puzzle.n, puzzle);
    port.postMessage(counter.jobs());
    return;
  }
  counter.assign(from, to);
  for (let share: Subtotal | undefined; !share; ) {
    share = counter.work(HEARTBEAT_MILLIS);
    port.postMessage(share ?? null);
  }
};
