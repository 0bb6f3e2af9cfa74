// As much of Node and of a browser's dialogs as programs use to get N and to print.

import { LIMITS } from "../limits.ts";
import type { Request } from "../sandbox.ts";
import { logged, show } from "./show.ts";
import { Limit } from "./tracer.ts";

export type Listener = (...values: unknown[]) => unknown;

export class Environment {
  output = "";
  readInput = false;
  readArgument = false;
  /** Callbacks that are due once the program's own code has run. */
  pending: Listener[] = [];
  #input;
  #lines;
  #n;

  constructor({ input, n }: Request) {
    this.#input = input;
    this.#lines = input.split("\n").slice(0, -1);
    this.#n = n;
  }

  #write = (text: unknown) => {
    if (this.output.length + `${text}`.length > LIMITS.outputMegabytes * 1e6)
      throw new Limit("output");
    this.output += text;
    return true;
  };

  #readAll = () => {
    this.readInput = true;
    return this.#input;
  };

  #readLine = () => {
    this.readInput = true;
    const line = this.#lines.shift();
    if (line === undefined) throw new Limit("input");
    return line;
  };

  /** Standard input, or a `readline` interface over it. */
  #stream() {
    const listeners: Record<string, Listener[]> = {};
    const emit = (type: string, ...values: unknown[]) => {
      for (const listener of listeners[type] ?? []) listener(...values);
    };
    let isOpen = true;
    const finish = () => {
      if (listeners.data) emit("data", this.#readAll());
      while (listeners.line && isOpen && this.#lines.length > 0) emit("line", this.#readLine());
      emit("end");
      emit("close");
    };
    const itself = () => stream;
    const self = this;
    const stream = {
      on: (type: string, listener: Listener) => {
        if (Object.keys(listeners).length === 0) this.pending.push(finish);
        listeners[type] = [...(listeners[type] ?? []), listener];
        return stream;
      },
      once: (type: string, listener: Listener) => void stream.on(type, listener),
      question: (_: unknown, answer: Listener | undefined) => {
        const line = this.#readLine();
        return answer ? void this.pending.unshift(() => answer(line)) : Promise.resolve(line);
      },
      async *[Symbol.asyncIterator]() {
        while (self.#lines.length > 0) yield self.#readLine();
      },
      close() {
        isOpen = false;
      },
      resume: itself,
      pause: itself,
      prompt: itself,
      setPrompt: itself,
      setEncoding: itself,
      fd: 0,
    };
    return stream;
  }

  #process() {
    const argv = new Proxy(["node", "program.js", `${this.#n}`], {
      get: (target, key) => {
        this.readArgument ||= key === "2";
        return Reflect.get(target, key);
      },
    });
    const exit = () => {
      throw new Limit("exit");
    };
    const stdout = { write: this.#write };
    return {
      argv,
      exit,
      stdout,
      stderr: { write() {} },
      stdin: this.#stream(),
      platform: "linux",
      env: {},
    };
  }

  /** The names that a program finds in scope. */
  globals() {
    const process = this.#process();
    const readline = { createInterface: () => this.#stream() };
    const join = (...parts: string[]) => parts.join("/");
    const modules = {
      process,
      readline,
      fs: { readFileSync: this.#readAll },
      path: { join, resolve: join },
      os: { EOL: "\n" },
      perf_hooks: { performance },
      "readline/promises": readline,
      "readline-sync": { question: this.#readLine, questionInt: () => Number(this.#readLine()) },
      "prompt-sync": () => this.#readLine,
    };
    const module = { exports: {} };
    const require = (name: string) => {
      const found = Reflect.get(modules, name.replace("node:", ""));
      if (!found) throw new Error(`Cannot find module '${name}'`);
      return found;
    };
    const log = (...values: unknown[]) => void this.#write(logged(values));
    const table = (rows: unknown) =>
      log(Array.isArray(rows) ? `${rows.map((row) => show(row, 1)).join("\n")}\n` : rows);
    const later = (callback: Listener) => this.pending.push(callback);
    const printers = { log, info: log, dir: log, table };
    return {
      process,
      module,
      exports: module.exports,
      require: Object.assign(require, { main: module }),
      console: new Proxy(printers, {
        get: (target, name) => Reflect.get(target, name) ?? (() => {}),
      }),
      prompt: this.#readLine,
      readline: this.#readLine,
      alert: log,
      print: log,
      document: {
        write: (html: unknown) => this.#write(`${html}`.replace(/<\/?br\s*\/?>/gi, "\n")),
      },
      setTimeout: later,
      setImmediate: later,
      __dirname: ".",
    };
  }
}
