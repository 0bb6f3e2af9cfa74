// The program of a worker that checks one long text, which arrives in pieces.

import { Checker, initSync } from "../../build/read/bindings.js";

const port: Pick<MessagePort, "onmessage" | "postMessage"> = Reflect.get(globalThis, "port");
let text = "";

port.onmessage = ({ data: { module, piece, settings } }) => {
  if (module) {
    initSync({ module });
    port.postMessage(null);
  } else if (piece) text += piece;
  else {
    const checker = new Checker(text, settings, settings.likelySize, settings.isPosition);
    const skipped = checker.takeSkipped();
    port.postMessage({ result: checker.work(Infinity), skipped }, [skipped.buffer]);
  }
};
