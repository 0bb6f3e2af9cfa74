export { check } from "../engine/check.js";
export { count } from "../engine/count.js";
export { findOne } from "../engine/find.js";
export { conflicts, format, parse } from "../engine/notation.js";
export { Search } from "../engine/search.js";
export { solve } from "../engine/solve.js";
export { init } from "../engine/wasm.js";

/** @typedef {import("../engine/types.js").Square} Square */
/** @typedef {import("../engine/types.js").Solution} Solution */
/** @typedef {import("../engine/types.js").Step} Step */
/** @typedef {import("../engine/types.js").State} State */
/** @typedef {import("../engine/types.js").Board} Board */
/** @typedef {import("../engine/types.js").Conflict} Conflict */
/** @typedef {import("../engine/types.js").Notation} Notation */
/** @typedef {import("../engine/check.js").Report} Report */
/** @typedef {import("../engine/job-queue.js").Progress} Progress */
