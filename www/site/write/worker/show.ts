// Values as text, much as Node prints them.

const LONGEST_SHOWN = 40;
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

/** A variable's value, or null for one that says nothing of a search. */
export function describe(value: unknown) {
  if (["number", "bigint", "boolean", "string"].includes(typeof value)) return show(value, 1);
  if (!isList(value)) return null;
  const { length = 0, size = length, 0: first } = value;
  // A list of solutions is long or deep.
  const isBulky = size > LONGEST_SHOWN || (Array.isArray(first) && Array.isArray(first[0]));
  return isBulky ? `${value.constructor.name}(${size})` : show(value, 1);
}

/** The line that `console.log` prints. */
export function logged([first = "", ...rest]: unknown[]) {
  const head =
    typeof first === "string"
      ? first.replace(/%[sdifoO]/g, (mark) => (rest.length > 0 ? show(rest.shift()) : mark))
      : show(first);
  return `${[head, ...rest.map((value) => show(value))].join(" ")}\n`;
}
