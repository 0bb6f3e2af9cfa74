// A worker cannot measure or limit its heap, and running out of it can end the whole tab. So the
// usual ways to make something huge are counted.

import { LIMITS } from "../limits.ts";
import { Limit } from "./tracer.ts";

const BYTES_PER_ITEM = 8;
/** Smaller things are made and dropped all the time, and are not counted. */
const LARGE = 1000;
/** An item of a growing list is usually a small array or object. */
const BYTES_PER_ENTRY = 256;
const BYTES = LIMITS.memoryMegabytes * 2 ** 20;

let bytesLeft = BYTES;

function spend(items: unknown) {
  if (typeof items !== "number" || items < LARGE) return;
  bytesLeft -= items * BYTES_PER_ITEM;
  if (bytesLeft < 0) throw new Limit("memory");
}

function grow(entries: number) {
  if (entries * BYTES_PER_ENTRY > BYTES) throw new Limit("memory");
}

function guard<T extends object>(
  owner: T,
  name: string,
  before: (self: T, first: unknown) => void,
) {
  const method = Reflect.get(owner, name) as (...values: unknown[]) => unknown;
  Reflect.set(owner, name, function (this: T, ...values: unknown[]) {
    before(this, values[0]);
    return method.apply(this, values);
  });
}

export function limitMemory() {
  guard(Array, "from", (_, items) => spend(Object(items).length));
  guard(Array.prototype, "fill", ({ length }) => spend(length));
  guard(Array.prototype, "concat", ({ length }) => spend(length));
  guard(Array.prototype, "push", ({ length }) => grow(length));
  guard(Set.prototype, "add", ({ size }) => grow(size));
  guard(Map.prototype, "set", ({ size }) => grow(size));
  guard(String.prototype, "repeat", ({ length }, times) => spend(length * Number(times)));
  for (const name of Object.getOwnPropertyNames(self).filter((name) =>
    /^Array|Array$/.test(name),
  )) {
    const counted = new Proxy(Reflect.get(self, name), {
      construct(target, values, subclass) {
        if (values.length === 1) spend(values[0]);
        return Reflect.construct(target, values, subclass);
      },
    });
    Reflect.set(self, name, counted);
  }
}
