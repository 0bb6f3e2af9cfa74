// Listing, finding and counting solutions, and judging a position.

import instantiate from "../../../../build/all/bindings.js";
import packed from "../../../../build/all/packed.js";
import { declareModule } from "../wasm.js";

export * from "../../../../build/all/bindings.js";
export const module = declareModule(packed, instantiate);
