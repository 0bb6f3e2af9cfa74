// Stepping through a search, and the names of squares. Every element needs it.

import instantiate from "../../../build/search/bindings.js";
import packed from "../../../build/search/packed.js";
import { declareModule } from "../wasm.ts";

export * from "../../../build/search/bindings.js";
export const module = declareModule(packed, instantiate);
