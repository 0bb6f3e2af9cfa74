// The program of a counting worker. The build turns it into a string, and the thread that starts
// it puts a `port` in scope.

import { Counter, initSync } from "../../build/solve/bindings.js";

/** It reports at least this often, so that silence means it has died. */
const HEARTBEAT_MILLIS = 150;

/** @type {Pick<MessagePort, "onmessage" | "postMessage">} */
const port = Reflect.get(globalThis, "port");
/** @type {Counter} */
let counter;

port.onmessage = ({ data: { module, puzzle, from, to } }) => {
  if (module) {
    initSync({ module });
    counter?.free();
    counter = new Counter(puzzle[0], puzzle[1], puzzle[2]);
    port.postMessage(counter.jobs());
    return;
  }
  counter.assign(from, to);
  for (let share; !share; ) {
    share = counter.work(HEARTBEAT_MILLIS);
    port.postMessage(share ?? null);
  }
};
