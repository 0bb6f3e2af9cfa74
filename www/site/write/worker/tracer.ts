// Keeps the record of one run, and keeps the program to its limits.

import type { Call, Run, StopKind, Value, Variable } from "../../../engine/modules/trace.ts";
import { LIMITS } from "../limits.ts";

const STEPS_BETWEEN_CHECKS = 1024;

/** Ends a run, for a reason or because the program asks to exit. */
export class Halt extends Error {
  kind;

  constructor(kind: StopKind | "exit", message = "") {
    super(message);
    this.kind = kind;
  }
}

export type Variables = [name: string, value: Value | undefined][];

export class Tracer {
  readonly run: Required<Run>;
  #places = new Map<string, number>();
  /** The calls that have not returned, innermost last. One that is not recorded is null. */
  #stack: (number | null)[] = [];
  #deadline = performance.now() + LIMITS.seconds * 1000;

  /** @param recursive the names of the functions to trace */
  constructor(recursive: string[]) {
    this.run = {
      ...{ output: "", elsewhere: "", value: null, stop: null, overflow: null },
      ...{ hasFailed: false, readsInput: false, readsArgument: false, wantsMore: false },
      ...{ steps: 0, variables: [], calls: [], isCut: false },
      functions: recursive.map((name) => ({ name, calls: 0 })),
    };
  }

  /** Forgets what has happened so far. Nothing is recorded from here on unless `isOn`. */
  restart(isOn: boolean) {
    const functions = this.run.functions.map(({ name }) => ({ name, calls: 0 }));
    const fresh = { output: "", elsewhere: "", steps: 0, variables: [], calls: [] };
    Object.assign(this.run, fresh, { functions, isCut: !isOn });
    this.#places.clear();
  }

  get isOn() {
    return !this.run.isCut;
  }

  get isInCall() {
    return this.#stack.length > 0;
  }

  checkTime() {
    if (performance.now() > this.#deadline) throw new Halt("time");
  }

  /** A function has been called, or a loop has gone round. */
  step() {
    if (++this.run.steps % STEPS_BETWEEN_CHECKS === 0) this.checkTime();
  }

  /** A loop around a recursive call has gone round. */
  pass() {
    this.step();
    const call = this.#stack[this.#stack.length - 1];
    if (typeof call === "number") this.run.calls[call].passes++;
  }

  #placesOf(variables: Variables) {
    return variables.flatMap(([name, value]) => {
      if (value === undefined) return [];
      const key = `${name}=${JSON.stringify(value)}`;
      if (!this.#places.has(key))
        this.#places.set(key, this.run.variables.push({ name, value } satisfies Variable) - 1);
      return this.#places.get(key) as number;
    });
  }

  /** @param describe gives the line of the call, the caller's variables and the arguments */
  enter(number: number, describe: () => [number, Variables, Variables]) {
    const { calls, functions } = this.run;
    functions[number].calls++;
    this.step();
    if (this.#stack.length >= LIMITS.depth) throw new Halt("depth");
    if (!this.isOn) return void this.#stack.push(null);
    const [line, variables, passed] = describe();
    const call: Call = {
      function: number,
      parent: this.#stack.findLast((it) => it !== null && calls[it].function === number) ?? null,
      line,
      passes: 0,
      variables: this.#placesOf(variables),
      arguments: this.#placesOf(passed),
    };
    this.#stack.push(calls.push(call) - 1);
    this.run.isCut = calls.length >= LIMITS.tracedCalls;
  }

  leave() {
    this.#stack.pop();
  }

  write(to: "output" | "elsewhere", text: string) {
    const isTooLong = this.run[to].length + text.length > LIMITS.outputMegabytes * 1e6;
    if (isTooLong) throw new Halt("output");
    this.run[to] += text;
  }

  /** @param hasPrompt whether what has been printed before the first input is only a prompt */
  noteInput(hasPrompt: boolean) {
    if (hasPrompt && !this.run.readsInput && this.run.calls.length === 0) this.run.output = "";
    this.run.readsInput = true;
  }

  get json() {
    // Half of a surrogate pair is valid in JavaScript, but not in the JSON that Rust reads.
    return JSON.stringify(this.run).replace(/\\ud[89a-f][0-9a-f]{2}/g, "\\ufffd");
  }
}
