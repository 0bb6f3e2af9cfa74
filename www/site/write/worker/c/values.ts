// Reads a program's values out of its memory, as it describes them piece by piece.

import type { Value } from "../../../../engine/modules/trace.ts";
import { LIMITS } from "../../limits.ts";
import type { Variables } from "../tracer.ts";
import { type Arrays, UNKNOWN } from "./arrays.ts";

// These follow the enums of clang/include/queens-imports.h.
const [OTHER, FLAG, LETTER, SIGNED] = [0, 1, 2, 3];
const [SEQUENCE, SET, MAP] = [0, 1, 2];

/** A container that is being described. `omitted` is the length of one that is too large to send. */
type Open = { container: number; items: (Value | undefined)[]; omitted?: number };

const isPrintable = (code: number) => code >= 32 && code < 127;

export class Values {
  result: Value | undefined;
  #n;
  #memory;
  #arrays;
  #open: Open[] = [];
  #variables: Variables = [];
  /** Null while the result is described, which is sent whole. */
  #name: string | null = null;
  #decoder = new TextDecoder();

  constructor(n: number, memory: () => ArrayBuffer, arrays: Arrays) {
    this.#n = n;
    this.#memory = memory;
    this.#arrays = arrays;
  }

  /** Gives the list that the next variables go into. */
  startVariables() {
    this.#variables = [];
    return this.#variables;
  }

  name(name: string) {
    this.#name = name;
  }

  startResult() {
    this.#name = null;
  }

  textAt(start: number, length: number) {
    return this.#decoder.decode(new Uint8Array(this.#memory(), start, length));
  }

  #add(value: Value | undefined) {
    if (this.#open.length > 0) this.#open[this.#open.length - 1].items.push(value);
    else if (this.#name === null) this.result = value;
    else this.#variables.push([this.#name, value]);
  }

  #numbersAt(start: number, kind: number, size: number, length: number) {
    const types =
      kind === SIGNED || kind === LETTER
        ? [Int8Array, Int16Array, Int32Array, BigInt64Array]
        : [Uint8Array, Uint16Array, Uint32Array, BigUint64Array];
    const numbers = new types[Math.log2(size)](this.#memory(), start, length);
    return Array.from<number | bigint, Value>(numbers, (item) => {
      if (kind === FLAG) return !!item;
      return Number.isSafeInteger(Number(item)) ? Number(item) : null;
    });
  }

  /** Undefined for a pointer to no array that is known. */
  #lengthOf(start: number, size: number, bytes: number) {
    const room = bytes === UNKNOWN ? this.#arrays.at(start)?.bytes : bytes;
    return room ? Math.floor(room / size) : undefined;
  }

  #items(start: number, kind: number, size: number, bytes: number) {
    const length = this.#lengthOf(start, size, bytes);
    if (kind === OTHER || !length) return undefined;
    // Boards are declared for the largest N, so only the corner that this N can use is sent.
    const most = this.#open.length > 0 ? this.#n + 1 : LIMITS.items;
    const items = this.#numbersAt(start, kind, size, Math.min(length, most));
    const codes = kind === LETTER ? (items as number[]) : [];
    const text = codes.slice(0, codes.findLastIndex(Boolean) + 1);
    return text.length > 0 && text.every(isPrintable) ? String.fromCharCode(...text) : items;
  }

  #close() {
    const { container, items, omitted } = this.#open.pop() as Open;
    if (omitted !== undefined) return { items: omitted };
    if (items.length > 0 && items.every((item) => item === undefined)) return undefined;
    const known = items.map((item) => item ?? null);
    if (container === SET && this.#name !== null) return { set: known };
    return container === MAP ? { map: known as [Value, Value][] } : known;
  }

  readonly imports = {
    single: (at: number, kind: number, size: number) =>
      this.#add(kind === OTHER ? undefined : this.#numbersAt(at, kind, size, 1)[0]),
    items: (start: number, kind: number, size: number, bytes: number) =>
      this.#add(this.#items(start, kind, size, bytes)),
    text: (start: number, length: number) =>
      this.#add(this.textAt(start, Math.min(length, LIMITS.items))),
    /** Says whether its items are wanted. */
    open: (container: number, rank: number, length: number) => {
      const most = [LIMITS.items, LIMITS.rows][rank - 1] ?? 0;
      const isWanted = this.#name === null || length <= most;
      this.#open.push({ container, items: [], omitted: isWanted ? undefined : length });
      return Number(isWanted);
    },
    /** Gives the number of rows that are wanted. */
    open_grid: (start: number, size: number, bytes: number) => {
      const rows = Math.min(this.#lengthOf(start, size, bytes) ?? 0, this.#n + 1);
      this.#open.push({ container: SEQUENCE, items: rows > 0 ? [] : [undefined] });
      return rows;
    },
    close: () => this.#add(this.#close()),
  };
}
