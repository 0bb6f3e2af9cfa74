/**
 * Answers the page from inside the sandbox. The first message brings a port and any files.
 * @param {(files: Record<string, ArrayBuffer>) => Promise<(request: import("../sandbox.js").Request) => unknown>} start
 */
export function serve(start) {
  self.onmessage = async ({ data: files, ports: [port] }) => {
    const fail = (/** @type {unknown} */ error) => port.postMessage({ failure: `${error}` });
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
