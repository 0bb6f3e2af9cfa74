// Values as text, much as Node prints them.

import type { Value } from "../../../engine/modules/trace.ts";
import { LIMITS } from "../limits.ts";

const DEEPEST = 5;

const isList = (
  value: unknown,
): value is Iterable<unknown> & { length?: number; size?: number; 0?: unknown } =>
  Array.isArray(value) || value instanceof Set || ArrayBuffer.isView(value);

export function show(value: unknown, depth = 0): string {
  if (typeof value === "string") return depth === 0 ? value : JSON.stringify(value);
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > DEEPEST) return "...";
  if (isList(value)) {
    const items = Array.from(value, (item) => show(item, depth + 1)).join(", ");
    return value instanceof Set ? `{${items}}` : `[${items}]`;
  }
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return `{${entries.map(([key, item]) => `${key}: ${show(item, depth + 1)}`).join(", ")}}`;
}

/** A variable's value as the judge takes it, or undefined for one that says nothing of a search. */
export function typed(value: unknown, depth = 0): Value | undefined {
  if (typeof value === "boolean") return value;
  if (typeof value === "string") return value.slice(0, LIMITS.items);
  if (typeof value === "number" || typeof value === "bigint")
    return Number.isSafeInteger(Number(value)) ? Number(value) : undefined;
  if (typeof value !== "object" || value === null || depth > 2) return undefined;
  const inner = (item: unknown) => typed(item, depth + 1) ?? null;
  if (!isList(value)) {
    const isPlain = Object.getPrototypeOf(value) === Object.prototype;
    const pairs = value instanceof Map ? [...value] : isPlain && Object.entries(value);
    if (!pairs || pairs.length > LIMITS.items) return undefined;
    return { map: pairs.map(([key, item]) => [inner(key), inner(item)]) };
  }
  const { length = 0, size = length, 0: first } = value;
  // A list of solutions is long or deep.
  const [cell] = Array.isArray(first) ? first : [];
  const isDeep = Array.isArray(cell) || (typeof cell === "string" && cell.length > 1);
  if (isDeep || size > (Array.isArray(first) ? LIMITS.rows : LIMITS.items)) return { items: size };
  const items = [...value].map(inner);
  return value instanceof Set ? { set: items } : items;
}

/** The line that `console.log` prints. */
export function logged([first = "", ...rest]: unknown[]) {
  const head =
    typeof first === "string"
      ? first.replace(/%[sdifoO]/g, (mark) => (rest.length > 0 ? show(rest.shift()) : mark))
      : show(first);
  return `${[head, ...rest.map((value) => show(value))].join(" ")}\n`;
}
