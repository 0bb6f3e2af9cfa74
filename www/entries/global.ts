/**
 * Sets `NQueens`. Where a script is included twice, the first copy keeps it, as it keeps the tag.
 */
export function defineGlobal(api: Record<keyof typeof import("./index.ts"), unknown>) {
  Object.assign(globalThis, { NQueens: Reflect.get(globalThis, "NQueens") ?? api });
}
