// A worker cannot measure or limit its heap, and running out of it can end the whole tab. So each
// container is charged for what it holds. One that the program drops takes its charge with it.

import { LIMITS } from "../limits.ts";
import { Halt } from "./tracer.ts";

const BYTES_PER_ITEM = 8;
/** Smaller things are charged as any entry is. */
const LARGE = 100;
/** An entry of a growing list is usually a small array or object. */
const BYTES_PER_ENTRY = 256;
const BYTES = LIMITS.memoryMegabytes * 2 ** 20;

/** The bytes of the large things in each container. */
const charges = new WeakMap<object, number>();

function claim(bytes: number) {
  if (bytes > BYTES) throw new Halt("memory");
}

function bytesOf(item: unknown) {
  if (typeof item !== "object" || item === null) return 0;
  const { length = 0 } = item as { length?: number };
  return (length >= LARGE ? length * BYTES_PER_ITEM : 0) + (charges.get(item) ?? 0);
}

function charge(container: object, bytes: number) {
  if (bytes === 0) return;
  charges.set(container, Math.max(0, (charges.get(container) ?? 0) + bytes));
  claim(charges.get(container) ?? 0);
}

/** Stands for `container[key] = item`. */
export function store(container: Record<PropertyKey, unknown>, key: PropertyKey, item: unknown) {
  if (typeof container === "object") charge(container, bytesOf(item) - bytesOf(container[key]));
  container[key] = item;
  return item;
}

type Method = (...values: unknown[]) => unknown;

function replace<T extends object>(
  owner: T,
  name: string,
  body: (self: T, values: unknown[], method: Method) => unknown,
) {
  const method = Reflect.get(owner, name) as Method;
  Reflect.set(owner, name, function (this: T, ...values: unknown[]) {
    return body(this, values, method);
  });
}

/** A callback whose results all go into one new array. */
function collecting(callback: unknown) {
  if (typeof callback !== "function") return callback;
  let bytes = 0;
  return function (this: unknown, ...values: unknown[]) {
    const item = callback.apply(this, values);
    bytes += bytesOf(item);
    claim(bytes);
    return item;
  };
}

export function limitMemory() {
  const adding = <T extends object>(owner: T, name: string, entries: (self: T) => number) =>
    replace(owner, name, (self, values, method) => {
      claim(entries(self) * BYTES_PER_ENTRY);
      charge(self, bytesOf(values[values.length - 1]));
      return method.apply(self, values);
    });
  adding(Array.prototype, "push", ({ length }) => length);
  adding(Set.prototype, "add", ({ size }) => size);
  adding(Map.prototype, "set", ({ size }) => size);
  for (const name of ["pop", "shift"]) {
    replace(Array.prototype, name, (self, _, method) => {
      const item = method.call(self);
      charge(self, -bytesOf(item));
      return item;
    });
  }
  replace(Array, "from", (self, [items, make, ...rest], method) => {
    claim(bytesOf(items));
    return method.call(self, items, collecting(make), ...rest);
  });
  replace(Array.prototype, "map", (self, [make, ...rest], method) =>
    method.call(self, collecting(make), ...rest),
  );
  for (const name of ["fill", "concat"]) {
    replace(Array.prototype, name, (self, values, method) => {
      claim(self.length * BYTES_PER_ITEM);
      return method.apply(self, values);
    });
  }
  for (const name of Object.getOwnPropertyNames(self).filter((it) => /\dArray$|^ArrayB/.test(it))) {
    const type = Reflect.get(self, name);
    const counted = new Proxy(type, {
      construct(target, values, subclass) {
        claim(Number(values[0]) * (type.BYTES_PER_ELEMENT ?? 1));
        return Reflect.construct(target, values, subclass);
      },
    });
    Reflect.set(self, name, counted);
  }
}
