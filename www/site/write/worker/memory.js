// A worker cannot measure or limit its heap, and running out of it can end the whole tab. So the
// usual ways to make something huge are counted.

import { LIMITS } from "../limits.js";
import { Limit } from "./tracer.js";

const BYTES_PER_ITEM = 8;
/** Smaller things are made and dropped all the time, and are not counted. */
const LARGE = 1000;
/** An item of a growing list is usually a small array or object. */
const BYTES_PER_ENTRY = 256;
const BYTES = LIMITS.memoryMegabytes * 2 ** 20;

let bytesLeft = BYTES;

/** @param {unknown} items */
function spend(items) {
  if (typeof items !== "number" || items < LARGE) return;
  bytesLeft -= items * BYTES_PER_ITEM;
  if (bytesLeft < 0) throw new Limit("memory");
}

/** @param {number} entries */
function grow(entries) {
  if (entries * BYTES_PER_ENTRY > BYTES) throw new Limit("memory");
}

/** @param {any} owner @param {string} name @param {(self: any, first: any) => void} before */
function guard(owner, name, before) {
  const method = owner[name];
  owner[name] = function (/** @type {unknown[]} */ ...values) {
    before(this, values[0]);
    return method.apply(this, values);
  };
}

export function limitMemory() {
  guard(Array, "from", (_, items) => spend(items?.length));
  guard(Array.prototype, "fill", ({ length }) => spend(length));
  guard(Array.prototype, "concat", ({ length }) => spend(length));
  guard(Array.prototype, "push", ({ length }) => grow(length));
  guard(Set.prototype, "add", ({ size }) => grow(size));
  guard(Map.prototype, "set", ({ size }) => grow(size));
  guard(String.prototype, "repeat", ({ length }, times) => spend(length * times));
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
