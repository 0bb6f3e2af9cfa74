// The entry of dist/n-queens.js, which needs no other file.

import "./element.ts";
import { defineGlobal } from "./global.ts";
import * as api from "./index.ts";

defineGlobal({ ...api });
