// The entry of dist/page.js: the element as the core script has it, and then the page around it.

import { retry } from "n-queens:loader";
import { recovery } from "../element/registry.ts";
import "./core.ts";
import "../site/page.ts";

// The page is all ours and its address holds the view, so a newer build is one reload away.
recovery.retry = async () => void ((await retry()) && location.reload());
