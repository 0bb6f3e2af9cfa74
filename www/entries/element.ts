// The entry of `n-queens/element`. It holds all of its parts.

import "../modes/index.ts";
import { defineElement } from "../element/element.ts";
import { importAllParts } from "../engine/parts.ts";

export { NQueensElement } from "../element/element.ts";

importAllParts();
defineElement();
