// One line a feature, in the order of their tabs.

import "./watch/index.js";
import "./solutions/index.js";
import "./compare/index.js";
import "./count/index.js";
import "./play/index.js";
import "./check/index.js";
import "./diagram/index.js";
import "./tree/index.js";
import "./large/index.js";
import "./figures/index.js";
