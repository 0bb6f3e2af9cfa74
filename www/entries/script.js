// The entry of dist/n-queens.js, which needs no other file.

import "./element.js";
import { defineGlobal } from "./global.js";
import * as api from "./index.js";

defineGlobal({ ...api });
