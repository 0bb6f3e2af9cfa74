// As much of Node and of a browser's dialogs as programs use to get N, to print and to test.

import type { Job } from "./job.ts";
import { logged, show } from "./show.ts";
import type { Callback, Timers } from "./timers.ts";
import { Halt, type Tracer } from "./tracer.ts";

const nothing = () => {};

/** An object whose other members end the run with a message that names them. */
const only = <T extends object>(name: string, members: T) =>
  new Proxy(members, {
    get(target, key) {
      // `await` and `import` ask any object for these.
      if (key in target || typeof key === "symbol" || ["then", "default"].includes(key))
        return Reflect.get(target, key);
      throw new Halt("needs", `${name}.${key}`);
    },
  });

function assertions() {
  const ok = (isTrue: unknown, message = "an assertion is false") => {
    if (!isTrue) throw Object.assign(new Error(message), { name: "AssertionError" });
  };
  const comparing =
    (isMet: (a: unknown, b: unknown) => boolean) => (a: unknown, b: unknown, message?: string) =>
      isMet(a, b) || ok(false, message ?? `${show(a, 1)} against ${show(b, 1)}`);
  const isAlike = (a: unknown, b: unknown) => show(a) === show(b);
  const members = {
    ok,
    equal: comparing(isAlike),
    deepEqual: comparing(isAlike),
    deepStrictEqual: comparing((a, b) => show(a, 1) === show(b, 1)),
    strictEqual: comparing(Object.is),
    notEqual: comparing((a, b) => !isAlike(a, b)),
    notStrictEqual: comparing((a, b) => !Object.is(a, b)),
  };
  return only("assert", Object.assign(ok, members, { strict: ok }));
}

const nanoseconds = () => Math.round(performance.now() * 1e6);

function hrtime([seconds, rest] = [0, 0]) {
  const elapsed = nanoseconds() - seconds * 1e9 - rest;
  return [Math.floor(elapsed / 1e9), elapsed % 1e9];
}

export class Environment {
  #job;
  #tracer;
  #timers;
  #lines;

  constructor(job: Job, tracer: Tracer, timers: Timers) {
    this.#job = job;
    this.#tracer = tracer;
    this.#timers = timers;
    this.#lines = job.input.split("\n").slice(0, -1);
  }

  #writer(to: "output" | "elsewhere") {
    return (text: unknown = "") => {
      this.#tracer.write(to, `${text}`);
      return true;
    };
  }

  #readAll = () => {
    this.#tracer.noteInput(this.#job.hasPrompt);
    return this.#job.input;
  };

  #readLine = () => {
    this.#tracer.noteInput(this.#job.hasPrompt);
    const line = this.#lines.shift();
    if (line !== undefined) return line;
    this.#tracer.run.wantsMore = true;
    throw new Halt("input");
  };

  /** Standard input, or a `readline` interface over it. */
  #stream() {
    const listeners: Record<string, Callback[]> = {};
    const emit = (type: string, ...values: unknown[]) => {
      for (const listener of listeners[type] ?? []) listener(...values);
    };
    let isOpen = true;
    let questions = 0;
    const close = () => {
      if (!isOpen) return;
      isOpen = false;
      emit("end");
      emit("close");
    };
    const deliver = () => {
      if (listeners.data) emit("data", this.#readAll());
      while (listeners.line && isOpen && this.#lines.length > 0) emit("line", this.#readLine());
      if (questions === 0) close();
    };
    const itself = () => stream;
    const on = (type: string, listener: Callback) => {
      if (Object.keys(listeners).length === 0) this.#timers.after(0, deliver);
      listeners[type] = [...(listeners[type] ?? []), listener];
      return stream;
    };
    const lines = this.#lines;
    const readLine = this.#readLine;
    const stream = {
      on,
      once: on,
      question: (_: unknown, answer: Callback | undefined) => {
        const line = readLine();
        questions++;
        return answer ? void this.#timers.after(0, () => answer(line)) : Promise.resolve(line);
      },
      async *[Symbol.asyncIterator]() {
        while (lines.length > 0) yield readLine();
      },
      close,
      ...{ resume: itself, pause: itself, prompt: itself, setPrompt: itself, setEncoding: itself },
      fd: 0,
    };
    return stream;
  }

  #process() {
    const { run } = this.#tracer;
    const argv = ["node", "program.js", ...this.#job.argv];
    return {
      get argv() {
        run.readsArgument = true;
        return argv;
      },
      exit(status = 0) {
        run.hasFailed = status !== 0;
        throw new Halt("exit");
      },
      stdin: this.#stream(),
      stdout: { write: this.#writer("output"), fd: 1 },
      stderr: { write: this.#writer("elsewhere"), fd: 2 },
      hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
      uptime: () => performance.now() / 1000,
      nextTick: (callback: Callback, ...values: unknown[]) =>
        void Promise.resolve().then(() => callback(...values)),
      on: nothing,
      platform: "linux",
      env: {},
    };
  }

  /** Any file that is read holds N, and what is written to one is kept apart from the screen. */
  #files() {
    const write = (file: unknown, text: unknown) =>
      this.#writer(file === 1 || file === "/dev/stdout" ? "output" : "elsewhere")(text);
    const later =
      (action: Callback) =>
      (...values: unknown[]) => {
        const [result, done] = [action(...values), values.at(-1)];
        if (typeof done === "function") this.#timers.after(0, () => done(null, result));
      };
    const writeTo = (file: unknown) => (text: unknown) => write(file, text);
    return {
      ...{ readFileSync: this.#readAll, readFile: later(this.#readAll), existsSync: () => true },
      ...{ writeFileSync: write, appendFileSync: write, writeSync: write },
      ...{ writeFile: later(write), appendFile: later(write) },
      createWriteStream: (file: unknown) => ({
        write: writeTo(file),
        end: writeTo(file),
        on: nothing,
      }),
    };
  }

  /** The names that a program finds in scope. */
  globals() {
    const process = this.#process();
    const readline = { createInterface: () => this.#stream() };
    const join = (...parts: string[]) => parts.join("/");
    const sleep = (millis: number) =>
      new Promise((go) => this.#timers.after(millis, () => go(null)));
    const assert = assertions();
    const modules = {
      ...{ process, readline, "readline/promises": readline, assert, "assert/strict": assert },
      fs: only("fs", this.#files()),
      path: only("path", { join, resolve: join }),
      os: only("os", { EOL: "\n" }),
      util: only("util", {
        inspect: show,
        format: (...values: unknown[]) => logged(values).slice(0, -1),
      }),
      perf_hooks: { performance },
      "timers/promises": { setTimeout: sleep },
      "readline-sync": { question: this.#readLine, questionInt: () => Number(this.#readLine()) },
      "prompt-sync": () => this.#readLine,
    };
    const module = { exports: {} };
    const require = (name: string) => {
      const found = Reflect.get(modules, name.replace("node:", ""));
      if (!found) throw new Halt("needs", name);
      return found;
    };
    const printer =
      (to: "output" | "elsewhere") =>
      (...values: unknown[]) =>
        void this.#writer(to)(logged(values));
    const [log, error] = [printer("output"), printer("elsewhere")];
    const table = (rows: unknown) =>
      log(Array.isArray(rows) ? `${rows.map((row) => show(row, 1)).join("\n")}\n` : rows);
    const printers = { log, info: log, dir: log, table, error, warn: error };
    const write = (html: unknown) =>
      this.#writer("output")(`${html}`.replace(/<\/?br\s*\/?>/gi, "\n"));
    const dialogs = { prompt: this.#readLine, alert: log };
    return {
      ...{ process, module, exports: module.exports, global: self, __dirname: "." },
      ...{ ...dialogs, readline: this.#readLine, print: log },
      require: Object.assign(require, { main: module }),
      console: new Proxy(printers, { get: (target, name) => Reflect.get(target, name) ?? nothing }),
      document: only("document", { write }),
      window: only("window", { ...dialogs, performance }),
    };
  }
}
