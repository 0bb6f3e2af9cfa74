// Writes build/ (the wasm modules and their bindings), lib/ (the package) and dist/ (the site).

import { setUp } from "./setup.js";

setUp();
// These need the packages that the set-up has just installed.
const { buildWasm, buildWorkers } = await import("./wasm.js");
const { buildPackage, buildSite } = await import("./bundle.js");
const { buildSandbox, copyPython } = await import("./programs.js");
await buildWasm();
await buildWorkers();
await buildSandbox();
await buildSite();
copyPython();
await buildPackage();
