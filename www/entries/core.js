// The entry of dist/n-queens.core.js, which fetches each of its parts when it is first needed.

import "../modes/index.js";
import { defineElement } from "../element/element.js";
import { Part } from "../engine/parts.js";
import { Search } from "../engine/search.js";
import { notLoaded } from "../engine/wasm.js";
import { defineGlobal } from "./global.js";

const api = new Part(() => import("./index.js"));

/** An export that works once `init` has fetched it. @param {Exclude<keyof NonNullable<typeof api.value>, "Search">} name */
const afterInit =
  (name) =>
  (/** @type {unknown[]} */ ...args) => {
    if (!api.value) throw notLoaded();
    return Reflect.apply(api.value[name], undefined, args);
  };

async function init() {
  await api.load();
}

/** An export that gives a promise anyway, and so can wait for its own code. @param {Parameters<typeof afterInit>[0]} name */
const whenLoaded =
  (name) =>
  (/** @type {unknown[]} */ ...args) =>
    init().then(() => afterInit(name)(...args));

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
