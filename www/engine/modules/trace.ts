// The verdict on a program, and its replay. Only the standalone page has it.

import instantiate from "../../../build/trace/bindings.js";
import packed from "../../../build/trace/packed.js";
import { declareModule } from "../wasm.ts";

export * from "../../../build/trace/bindings.js";

declareModule(packed, instantiate);
