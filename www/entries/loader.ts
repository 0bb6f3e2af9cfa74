// Runs the core script and its parts, which the build writes as AMD modules. They are classic
// scripts, because only those load from another origin that sends no CORS header.

import { trustedUrls } from "../engine/trusted-url.ts";

export type Definition = { ids: string[]; factory: (...imports: unknown[]) => void };

/** A request that hangs counts as failed after this long, so that it can be tried again. */
const TIMEOUT_MILLIS = 30_000;

const { src, nonce } = document.currentScript as HTMLScriptElement;
const trusted = trustedUrls("n-queens-parts");
/** Each module's exports, by its name. */
const modules = new Map<string, Promise<object>>();
let [folder, build] = ["", ""];

function fetchPart(name: string): Promise<Definition> {
  const url = new URL(`${folder}/${name}.${build}.js`, src).href;
  const script = document.createElement("script");
  return new Promise((resolve, reject) => {
    // Once the part has defined itself, a rejection changes nothing.
    const finish = () => {
      clearTimeout(timer);
      script.remove();
      reject(new Error(`n-queens could not load ${url}`));
    };
    const timer = setTimeout(finish, TIMEOUT_MILLIS);
    const define = (ids: Definition["ids"], factory: Definition["factory"]) =>
      resolve({ ids, factory });
    Object.assign(script, { define, nonce, onload: finish, onerror: finish, src: trusted(url) });
    document.head.append(script);
  });
}

async function runPart(name: string) {
  try {
    const { ids, factory } = await fetchPart(name);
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

/** @param exports of the module that asks for it */
function builtIn(id: string, exports: object) {
  const require: (
    ids: string[],
    resolve: (exports: object) => void,
    reject: (error: unknown) => void,
  ) => void = ([wanted], resolve, reject) => void load(wanted).then(resolve, reject);
  return { require, exports }[id];
}

/**
 * The `define` of the core itself, which runs at once.
 * @param name of the core
 * @param hash of this build, which is in the file name of each of its parts
 */
export default function defineCore(name: string, partsFolder: string, hash: string) {
  [folder, build] = [partsFolder, hash];
  return (ids: Definition["ids"], factory: Definition["factory"]) => {
    const exports = {};
    modules.set(name, Promise.resolve(exports));
    factory(...ids.map((id) => builtIn(id, exports)));
  };
}
