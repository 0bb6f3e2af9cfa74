// Runs the test files that it is given in one process, so that they share a browser and its tabs.

import { before } from "node:test";
import { pathToFileURL } from "node:url";

const loading = (async () => {
  for (const file of process.argv.slice(2)) await import(pathToFileURL(file));
})();
// Node closes the browser once no test is left, so none may start until all have been declared.
before(() => loading);
