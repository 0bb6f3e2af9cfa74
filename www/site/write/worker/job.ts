// What the page sends to any worker for one run.

import type { Request } from "../languages/index.ts";

/** The name by which an instrumented JavaScript program reaches the tracer. */
export const TRACER = "$queens";

/** A program that takes N in another way may still wait for Enter before it ends. */
const PAUSES = "\n".repeat(1000);

export const jobOf = ({ source, n, input, isArgument, call }: Request) => ({
  n,
  input: input ?? PAUSES,
  /** Whether what is printed before the first input is a prompt. */
  hasPrompt: input !== null,
  argv: isArgument ? [`${n}`] : [],
  earlier: call?.earlier ?? [],
  recursive: source.recursive,
});

export type Job = ReturnType<typeof jobOf>;
