// The entry of `n-queens/element`. It holds all of its parts.

import "../modes/index.js";
import { defineElement } from "../element/element.js";
import { importAllParts } from "../engine/parts.js";

export { NQueensElement } from "../element/element.js";

importAllParts();
defineElement();
