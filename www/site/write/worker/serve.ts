import type { Request } from "../sandbox.ts";

/** Answers the page from inside the sandbox. The first message brings a port and any files. */
export function serve(
  start: (files: Record<string, ArrayBuffer>) => Promise<(request: Request) => unknown>,
) {
  self.onmessage = async ({ data: files, ports: [port] }) => {
    const fail = (error: unknown) => port.postMessage({ failure: `${error}` });
    try {
      const run = await start(files);
      port.onmessage = ({ data }) =>
        Promise.resolve(data)
          .then(run)
          .then((outcome) => port.postMessage(outcome))
          .catch(fail);
      port.postMessage({});
    } catch (error) {
      fail(error);
    }
  };
}
