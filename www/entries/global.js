/**
 * Sets `NQueens`. Where a script is included twice, the first copy keeps it, as it keeps the tag.
 * @param {Record<keyof typeof import("./index.js"), unknown>} api
 */
export function defineGlobal(api) {
  Object.assign(globalThis, { NQueens: Reflect.get(globalThis, "NQueens") ?? api });
}
