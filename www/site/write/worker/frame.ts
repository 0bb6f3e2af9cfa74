// The script of the sandboxed frame. It starts a worker for each message, and ends the last one.

let worker: Worker | undefined;

self.onmessage = ({ source, data: { scripts, files }, ports: [port, failures] }) => {
  if (source !== parent) return;
  failures.postMessage(null); // The page now knows that this script runs.
  worker?.terminate();
  const fail = (message: string) => failures.postMessage({ failure: message });
  const lines = scripts.flatMap((script: BlobPart) => [script, "\n"]);
  const address = URL.createObjectURL(new Blob(lines, { type: "text/javascript" }));
  try {
    // It must be a classic worker, since a module worker does not start on a null origin.
    worker = new Worker(address);
    worker.onerror = ({ message }) => fail(message ?? "the page's content policy allows no worker");
    worker.postMessage(files, [port]);
  } catch (error) {
    fail(`${error}`);
  }
};

export {};
