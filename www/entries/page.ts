// The entry of dist/page.js: the element as the core script has it, and then the page around it.

import "./core.ts";
import "../site/page.ts";
