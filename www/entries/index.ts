export { check, type Report } from "../engine/check.ts";
export { count } from "../engine/count.ts";
export { findOne } from "../engine/find.ts";
export type { Progress } from "../engine/job-queue.ts";
export { conflicts, format, parse } from "../engine/notation.ts";
export { Search } from "../engine/search.ts";
export { solve } from "../engine/solve.ts";
export type { Board, Conflict, Notation, Solution, Square, State, Step } from "../engine/types.ts";
export { init } from "../engine/wasm.ts";
