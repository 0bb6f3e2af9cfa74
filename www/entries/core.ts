// The entry of dist/n-queens.core.js, which fetches each of its parts when it is first needed.

// The wasm module's text comes first, because gzip does better where it does not interrupt the code.
import "../../build/search/packed.js";
import { retry } from "n-queens:loader";
import "../modes/index.ts";
import { Controller } from "../element/controller.ts";
import { defineElement } from "../element/element.ts";
import { recovery } from "../element/registry.ts";
import { Part } from "../engine/parts.ts";
import { Search } from "../engine/search.ts";
import { notLoaded } from "../engine/wasm.ts";
import { defineGlobal } from "./global.ts";

const api = new Part(() => import("./index.ts"));

/** An export that works once `init` has fetched it. */
const afterInit =
  (name: Exclude<keyof NonNullable<typeof api.value>, "Search">) =>
  (...args: unknown[]) => {
    if (!api.value) throw notLoaded();
    return Reflect.apply(api.value[name], undefined, args);
  };

async function init() {
  await api.load();
}

/** An export that gives a promise anyway, and so can wait for its own code. */
const whenLoaded =
  (name: Parameters<typeof afterInit>[0]) =>
  (...args: unknown[]) =>
    init().then(() => afterInit(name)(...args));

// An element of an older build takes this one's controller when its own parts are gone.
export { Controller };

recovery.retry = async () => (await retry<{ Controller: typeof Controller }>())?.().Controller;

defineElement();
defineGlobal({
  init,
  Search,
  solve: afterInit("solve"),
  parse: afterInit("parse"),
  format: afterInit("format"),
  conflicts: afterInit("conflicts"),
  check: whenLoaded("check"),
  count: whenLoaded("count"),
  findOne: whenLoaded("findOne"),
});
