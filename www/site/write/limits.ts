/** What a run may take. The workers enforce these, and the messages quote them. */
export const LIMITS = {
  seconds: 10,
  /** Calls inside one another. */
  depth: 1000,
  outputMegabytes: 4,
  memoryMegabytes: 512,
  /** Later calls are counted, and not replayed. */
  tracedCalls: 20_000,
  /** A longer list or text is sent only as its length, and so is a list of more lists than `rows`. */
  items: 128,
  rows: 16,
};

export const LONGEST_PROGRAM = 100_000;
/** The words that a link may carry beside a program. */
export const LONGEST_TASK = 2000;
