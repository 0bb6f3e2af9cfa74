// One line a mode. The first is the default.

import { registerFigures } from "../element/registry.ts";
import "./watch/index.ts";
import "./solutions/index.ts";
import "./compare/index.ts";
import "./count/index.ts";
import "./play/index.ts";
import "./predict/index.ts";
import "./check/index.ts";
import "./diagram/index.ts";
import "./tree/index.ts";
import "./large/index.ts";

registerFigures(() => import("./figures/figure.ts"));
