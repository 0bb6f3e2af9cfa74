// Works out the oldest browsers that have every feature which the front end uses, from MDN's
// compatibility data, and fails unless those are the ones that package.json and the README state.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fail, ROOT } from "./shell.js";

/** @type {any} */
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const BROWSERS = { chrome: "Chrome", firefox: "Firefox", safari: "Safari" };

/** What the source does not name: the instructions that Rust emits, and syntax. */
const UNNAMED = [
  "webassembly.fixed-width-SIMD",
  "webassembly.bulk-memory-operations",
  "webassembly.multi-value",
  "javascript.classes.private_class_methods",
  "css.types.length.viewport_percentage_units_small",
  "css.types.length.container_query_length_units",
];

/** Used where they exist. Without them it looks a little plainer, or takes another way. */
const OPTIONAL = [
  "api.TrustedTypePolicyFactory.createPolicy",
  "css.properties.forced-color-adjust",
  "css.properties.overflow-anchor",
  "css.properties.print-color-adjust",
  "css.properties.scrollbar-width",
  "css.properties.user-select",
  "css.selectors.-moz-range-thumb",
  "css.selectors.-webkit-slider-thumb",
];

/** Members of CodeMirror and Acorn that share a name with a recent feature. */
const OF_LIBRARIES = ["dispatch"];

/** @param {string} path */
const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** All the front end's files of one kind, without comments. @param {RegExp} ending */
const sourceOf = (ending) =>
  readdirSync(join(ROOT, "www"), { recursive: true, encoding: "utf8" })
    .filter((path) => ending.test(path))
    .map((path) => read(join("www", path)).replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, ""))
    .join("\n");

/** @param {string} source @param {RegExp} pattern with one group */
const namesIn = (source, pattern) => [
  ...new Set([...source.matchAll(pattern)].map(([, name]) => name)),
];

/** @param {string} path */
const supportOf = (path) =>
  path.split(".").reduce((entry, key) => entry?.[key], data)?.__compat?.support;

/** Each use is the list of features that its name could mean. @returns {string[][]} */
function cssUses() {
  const source = sourceOf(/\.css$/);
  const patterns = {
    properties: /^\s+([a-z][a-z-]*):\s/gm,
    selectors: /:([a-z-]+)/g,
    "at-rules": /@([a-z-]+)/g,
    types: /([a-z-]+)\(/g,
    "types.color": /([a-z-]+)\(/g,
  };
  return Object.entries(patterns).flatMap(([group, pattern]) =>
    namesIn(source, pattern).map((name) => [`css.${group}.${name}`]),
  );
}

/** A member is known by its name alone, so it counts from when any interface first had it. @returns {string[][]} */
function scriptUses() {
  const source = sourceOf(/\.tsx?$/).replace(/["`][a-z]+(\.[\w-]+)+/g, ""); // Less its CSS selectors.
  const owners = [
    ...Object.keys(data.api).map((name) => `api.${name}`),
    ...Object.keys(data.javascript.builtins).map((name) => `javascript.builtins.${name}`),
  ];
  const own = new Set([
    ...namesIn(source, /\b(?:class |function |const |get |this\.)(\w+)/g),
    ...namesIn(
      source + read("build/all/bindings.d.ts"),
      /[\s{](\w+)(?=\??:|,| =| \}|\(.*\) \{|\(.*\):)/g,
    ),
  ]);
  const isForeign = (/** @type {string} */ name) => !own.has(name) && !OF_LIBRARIES.includes(name);
  const globals = namesIn(source, /(?:new |instanceof )([A-Z]\w+)/g).filter(isForeign);
  const statics = namesIn(source, /\b([A-Z]\w+\.\w+)/g);
  const members = namesIn(source, /[\w)\]?\s]\.([a-z]\w+)/g).filter(isForeign);
  const calls = namesIn(source, /[^.\w#]([a-z]\w+)\(/g).filter(isForeign);
  return [
    ...[...globals, ...statics].map((name) => [`api.${name}`, `javascript.builtins.${name}`]),
    ...members.map((name) =>
      owners.flatMap((owner) => [`${owner}.${name}`, `${owner}.${name}_static`]),
    ),
    ...calls.map((name) => [`api.${name}`, `api.Window.${name}`]),
  ];
}

/** @param {string} feature @param {string} browser */
function firstVersion(feature, browser) {
  const versions = [supportOf(feature)[browser]]
    .flat()
    .filter((entry) => !entry.flags && !entry.prefix && !entry.alternative_name)
    .map(({ version_added }) => Number.parseFloat(`${version_added}`.replace("≤", "")) || Infinity);
  return Math.min(...versions);
}

const uses = [...cssUses(), ...scriptUses(), ...UNNAMED.map((feature) => [feature])]
  .map((features) => features.filter(supportOf))
  .filter((features) => features.length > 0 && !OPTIONAL.includes(features[0]));
const stated = JSON.parse(read("package.json")).browserslist;

for (const [browser, name] of Object.entries(BROWSERS)) {
  const needs = uses
    .map((features) => ({
      feature: features[0],
      version: Math.min(...features.map((feature) => firstVersion(feature, browser))),
    }))
    .sort((a, b) => b.version - a.version);
  const { version } = needs[0];
  if (
    !stated.includes(`${browser} >= ${version}`) ||
    !read("README.md").includes(`${name} ${version}`)
  ) {
    const features = needs.filter((need) => need.version === version).map(({ feature }) => feature);
    fail(`package.json and the README must state ${name} ${version}, for ${features.join(", ")}.`);
  }
}
