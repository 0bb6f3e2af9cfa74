/** What a run may take. The workers enforce these, and the messages quote them. */
export const LIMITS = {
  seconds: 10,
  /** Calls inside one another. */
  depth: 1000,
  outputMegabytes: 4,
  memoryMegabytes: 512,
  /** Later calls are counted, and not replayed. */
  tracedCalls: 20_000,
  /** Of one variable's value, and of all those of one call. */
  valueLength: 400,
  variablesLength: 2000,
};

export const LONGEST_PROGRAM = 100_000;
