// The entry of dist/n-queens.js, the classic script.

import "./element.js";
import * as api from "./index.js";

// Included twice, the first copy keeps both the element and the global.
Object.assign(globalThis, { NQueens: Reflect.get(globalThis, "NQueens") ?? { ...api } });
