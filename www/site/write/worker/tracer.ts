import { LIMITS } from "../limits.ts";
import type { Call } from "../outcome.ts";
import { describe } from "./show.ts";

export type Getters = Record<string, () => unknown>;

const TICKS_BETWEEN_CHECKS = 1024;

/** Ends a run. Its message is the kind of limit, or "exit". */
export class Limit extends Error {}

/** Notes each call of a program's recursive functions, and keeps it to its time. */
export class Tracer {
  calls: Call[] = [];
  totals: number[] = [];
  isOn = true;
  #stacks: number[][] = [];
  #site: { line: number; getters: Getters } = { line: 0, getters: {} };
  /** For each line, the variables that are not in scope there. */
  #absent = new Map<number, Set<string>>();
  #depth = 0;
  #ticks = 0;
  #deadline = performance.now() + LIMITS.seconds * 1000;

  /** Forgets the calls so far. */
  start(functions: number) {
    this.calls = [];
    this.totals = Array(functions).fill(0);
    this.#stacks = this.totals.map(() => []);
    this.isOn = true;
  }

  get isLate() {
    return performance.now() > this.#deadline;
  }

  tick() {
    if (++this.#ticks < TICKS_BETWEEN_CHECKS) return;
    if (this.isLate) throw new Limit("time");
    this.#ticks = 0;
  }

  /** A call is about to be made. */
  at(line: number, getters: Getters) {
    this.#site = { line, getters };
  }

  second<T>(_: unknown, value: T) {
    return value;
  }

  #describe(getters: Getters, absent: Set<string>) {
    let text = "";
    for (const name in getters) {
      try {
        const shown = !absent.has(name) && describe(getters[name]());
        if (shown) text += `${name} = ${shown.slice(0, LIMITS.valueLength)}\n`;
      } catch {
        absent.add(name);
      }
    }
    return text.slice(0, LIMITS.variablesLength).trimEnd();
  }

  /** @param number of the function */
  enter(number: number, passed: Getters | false) {
    this.totals[number]++;
    this.tick();
    if (this.#depth >= LIMITS.depth) throw new Limit("depth");
    this.#depth++;
    if (!passed) return;
    const { line, getters } = this.#site;
    const absent = this.#absent.get(line) ?? new Set();
    this.#absent.set(line, absent);
    const stack = this.#stacks[number];
    const parent = stack.at(-1) ?? -1;
    stack.push(this.calls.length);
    this.calls.push([
      number,
      parent,
      line,
      this.#describe(getters, absent),
      this.#describe(passed, new Set()),
    ]);
    this.isOn = this.calls.length < LIMITS.tracedCalls;
  }

  leave(number: number) {
    this.#depth--;
    this.#stacks[number].pop();
  }
}
