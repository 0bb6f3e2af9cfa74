// Runs the core script and its parts, which the build writes as AMD modules. They are classic
// scripts, because only those load from another origin that sends no CORS header.

import { trustedUrls } from "../engine/trusted-url.ts";

type Define = (ids: string[], factory: (...imports: unknown[]) => void) => void;

/** What a script finds on its own element. A core gets the last two from an older build's. */
interface Hooks {
  define?: Define;
  trusted?: (url: string) => string;
  /** Takes the build's hash, and a function that runs it and gives its exports. */
  offerBuild?: (hash: string, run: () => object) => void;
}

const own = document.currentScript as HTMLScriptElement & Hooks;
// A page may allow a policy's name only once, so a newer build takes over the older one's.
const { src, nonce, offerBuild, trusted = trustedUrls("n-queens-parts") } = own;
/** Each module's exports, by its name. */
const modules = new Map<string, Promise<object>>();
/** For each part that is on its way, the function that asks for it. */
const requests = new Set<(query: string) => void>();
let [folder, build] = ["", ""];
let newerBuild: (() => object) | undefined;

/** Settles once the script has run or failed. There is no time limit, since bytes may be coming. */
function runScript(url: string, hooks: Hooks) {
  const script = document.createElement("script");
  return new Promise((onload) => {
    Object.assign(script, hooks, { nonce, onload, onerror: onload, src: trusted(url) });
    document.head.append(script);
  }).then(() => script.remove());
}

function fetchPart(name: string) {
  const url = new URL(`${folder}/${name}.${build}.js`, src).href;
  return new Promise<Parameters<Define>>((resolve, reject) => {
    async function request(query: string) {
      await runScript(url + query, { define: (...definition) => resolve(definition) });
      requests.delete(request);
      // Once the part has defined itself, this changes nothing.
      reject(new Error(`n-queens could not load ${url}`));
    }
    requests.add(request);
    request("");
  });
}

async function runPart(name: string) {
  try {
    const [ids, factory] = await fetchPart(name);
    const exports = {};
    factory(...(await Promise.all(ids.map((id) => builtIn(id, exports) ?? load(id)))));
    return exports;
  } catch (error) {
    modules.delete(name);
    throw error;
  }
}

/** @param id a relative path */
function load(id: string) {
  const name = id.slice(id.lastIndexOf("/") + 1);
  const loading = modules.get(name) ?? runPart(name);
  modules.set(name, loading);
  return loading;
}

/** The core imports this. assets.d.ts says what it does. */
async function retry() {
  // Under the same address, the browser would answer from its cache or join the request that hangs.
  const query = `?${Date.now()}`;
  for (const request of requests) request(query);
  if (newerBuild) return newerBuild;
  await runScript(new URL(query, src).href, {
    trusted,
    offerBuild(hash, run) {
      if (hash !== build) newerBuild = run;
    },
  });
  // This replaces the cached script, so that the next visit starts with the newer one.
  const refresh = () => fetch(src, { cache: "reload", mode: "no-cors" });
  if (newerBuild) await refresh().then((response) => response.blob(), console.warn);
  return newerBuild;
}

/** @param exports of the module that asks for it */
function builtIn(id: string, exports: object) {
  const require: (
    ids: string[],
    resolve: (exports: object) => void,
    reject: (error: unknown) => void,
  ) => void = ([wanted], resolve, reject) => void load(wanted).then(resolve, reject);
  return { require, exports, "n-queens:loader": { retry } }[id];
}

/**
 * The `define` of the core itself, which runs at once unless an older build has asked for it.
 * @param name of the core
 * @param hash of this build, which is in the file name of each of its parts
 */
export default function defineCore(name: string, partsFolder: string, hash: string): Define {
  [folder, build] = [partsFolder, hash];
  return (ids, factory) => {
    const exports = {};
    function run() {
      if (!modules.has(name)) {
        modules.set(name, Promise.resolve(exports));
        factory(...ids.map((id) => builtIn(id, exports)));
      }
      return exports;
    }
    if (offerBuild) offerBuild(hash, run);
    else run();
  };
}
