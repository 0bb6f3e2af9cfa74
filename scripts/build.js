// Writes build/ (the wasm module and its bindings), lib/ (the package) and dist/ (the site).

import { setUp } from "./setup.js";

setUp();
// These need the packages that the set-up has just installed.
const { buildWasm, buildWorker } = await import("./wasm.js");
const { bundle } = await import("./bundle.js");
await buildWasm();
await buildWorker();
await bundle();
