// What an instrumented C or C++ program calls. clang/include/queens-imports.h declares these.

import type { Job } from "../job.ts";
import { Halt, type Tracer, type Variables } from "../tracer.ts";
import { Arrays, UNKNOWN } from "./arrays.ts";
import { Values } from "./values.ts";

/** What the numbers that the program passes stand for. */
export interface Tables {
  variables: { name: string; line: number }[];
  accesses: { line: number; write: boolean; name: string; expression: string }[];
}

export class Hooks {
  /** Of the last loop that went round, or of the last call. */
  line = 0;
  /** A file that the program has tried to open. */
  file: { name: string; isRead: boolean } | undefined;
  readonly imports;
  #values;

  constructor(job: Job & { tables: Tables }, tracer: Tracer, memory: () => ArrayBuffer) {
    const { run } = tracer;
    const { variables, accesses } = job.tables;
    const arrays = new Arrays();
    const values = new Values(job.n, memory, arrays);
    this.#values = values;
    /** For each call that has not returned, whether it is of a recursive function. */
    const frames: boolean[] = [];
    const sizes = [...job.earlier, job.n];
    let caller = { line: 0, variables: [] as Variables };
    let passed: Variables = [];
    let passesWithoutInput = 0;
    /** It stays 0 for an exception from the library. */
    let throwingLine = 0;

    /** A hook in the head of an `if`, whose `else` is the program's own statement. */
    const atLine = (action: () => void) => (line: number) => {
      this.line = line;
      action();
      return 0;
    };
    this.imports = {
      step: atLine(() => tracer.step()),
      pass: atLine(() => tracer.pass()),
      // C goes on after a read has failed, so a loop that asks again would never end.
      ask: atLine(() => {
        if (run.wantsMore && ++passesWithoutInput > 1) throw new Halt("input");
      }),
      raise: atLine(() => {
        throwingLine = this.line;
      }),
      scanned() {
        run.wantsMore = false;
      },
      enter: (number: number, line: number) => {
        this.line = caller.line || line;
        if (number >= 0 && run.wantsMore && !tracer.isInCall) throw new Halt("input");
        frames.push(number >= 0);
        arrays.enter();
        if (number < 0) tracer.step();
        else tracer.enter(number, () => [caller.line, caller.variables, passed]);
        return 0;
      },
      leave() {
        arrays.leave();
        if (frames.pop()) tracer.leave();
      },

      array: (id: number, start: number, bytes: number) => arrays.declare(start, { bytes, id }),
      allocated(start: number, bytes: number) {
        if (start === 0 && bytes !== 0) throw new Halt("memory");
        arrays.allocate(start, bytes);
      },
      freed: (start: number) => arrays.free(start),
      index: (access: number, start: number, size: number, bytes: number, index: number) => {
        const room = bytes === UNKNOWN ? arrays.at(start)?.bytes : bytes;
        if (room === undefined || (index >= 0 && (index + 1) * size <= room)) return index;
        const { line, write, name, expression } = accesses[access];
        const { name: own = name, line: declared = 0 } =
          variables[arrays.at(start)?.id ?? -1] ?? {};
        const length = Math.floor(room / size);
        if (write || !run.overflow)
          run.overflow = { line, write, name: own, expression, index, length, declared };
        if (!write) return index;
        this.line = line;
        throw new Halt("overflow");
      },

      /** @param line of a call, or 0 for the parameters of the function that it has called */
      variables(line: number) {
        if (line) caller = { line, variables: values.startVariables() };
        else passed = values.startVariables();
        return Number(tracer.isOn);
      },
      name: (id: number) => values.name(variables[id].name),
      ...values.imports,

      next_size() {
        if (sizes.length > 0) tracer.restart(sizes.length === 1);
        return sizes.shift() ?? 0;
      },
      result: () => values.startResult(),
      file: (start: number, length: number, isRead: number) => {
        this.file = { name: values.textAt(start, Math.min(length, 100)), isRead: !!isRead };
      },
      thrown: () => {
        this.line = throwingLine;
        throw new Halt("error", "throw");
      },
    };
  }

  /** What the function that we called has returned, if that could be an answer. */
  get result() {
    const { result } = this.#values;
    return typeof result === "number" || Array.isArray(result) ? JSON.stringify(result) : null;
  }
}
