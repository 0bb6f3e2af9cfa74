// Reading and checking any text.

import instantiate from "../../../build/read/bindings.js";
import packed from "../../../build/read/packed.js";
import { declareModule } from "../wasm.ts";

export * from "../../../build/read/bindings.js";
export const module = declareModule(packed, instantiate);
