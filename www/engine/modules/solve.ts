// Listing, finding and counting solutions, and judging a position.

import instantiate from "../../../build/solve/bindings.js";
import packed from "../../../build/solve/packed.js";
import { declareModule } from "../wasm.ts";

export * from "../../../build/solve/bindings.js";
export const module = declareModule(packed, instantiate);
