// Imports point one way: each layer may use those before it, and no feature uses another.

const LAYERS = [
  "engine",
  "ui",
  "board",
  "player",
  "element",
  "search",
  "checking",
  "features",
  "page",
];

const upward = LAYERS.slice(0, -1).map((layer, place) => ({
  name: `${layer}-imports-a-later-layer`,
  from: { path: `^www/js/${layer}/` },
  to: { path: `^www/js/(${LAYERS.slice(place + 1).join("|")})/|^www/js/[^/]+$` },
}));

const rules = [
  ...upward,
  {
    name: "feature-imports-another",
    from: { path: "^www/js/features/([^/]+)/" },
    to: { path: "^www/js/features/", pathNot: "^www/js/features/$1/" },
  },
  {
    name: "feature-is-known-outside",
    from: { pathNot: "^www/js/features/" },
    to: { path: "^www/js/features/[^/]+/" },
  },
  {
    name: "wasm-outside-the-engine",
    from: { pathNot: "^www/js/engine/" },
    to: { path: "^build/", pathNot: "^build/program/" },
  },
  {
    name: "folder-outside-the-layers",
    from: {},
    to: { path: "^www/js/[^/]+/", pathNot: `^www/js/(${LAYERS.join("|")})/` },
  },
  // A late import may lead back to the file that asked for it, which has loaded by then.
  {
    name: "cycle",
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ["dynamic-import"] } },
  },
];

module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: { doNotFollow: { path: "node_modules|^build/" }, exclude: { path: "\\.d\\.ts$" } },
};
