// The search of a program that cannot be run here, from the lines that it has been made to print.

import { LIMITS } from "./limits.ts";
import { type Call, outcomeWith } from "./outcome.ts";

export const PRINT_LINES = {
  c: 'printf("Q %d %d\\n", row, col);',
  cpp: 'std::cout << "Q " << row << " " << col << "\\n";',
  java: 'System.out.println("Q " + row + " " + col);',
};

const ENTRY = /\bQ (\d+) (\d+)[ \t]*\r?$\n?/gm;

/** A log as the calls that would have printed it. The other lines are the program's output. */
export function readLog(log: string) {
  const calls: Call[] = [[0, -1, 0, "", ""]];
  /** The call for each row of the board so far, after the first call. */
  const path = [0];
  let firstRow = -1;
  let total = 1;
  let isBroken = false;
  const output = log.replace(ENTRY, (_, row, col) => {
    if (firstRow < 0) firstRow = Number(row);
    const depth = Math.abs(Number(row) - firstRow);
    isBroken ||= depth >= path.length;
    path.length = Math.min(depth + 1, path.length);
    if (total < LIMITS.tracedCalls)
      calls.push([0, path[depth], 0, `row = ${row}\ncol = ${col}`, ""]);
    path.push(total++);
    return "";
  });
  // A log that skips a row is not of a search that goes row by row.
  return outcomeWith({
    output,
    calls: isBroken ? [] : calls,
    totals: [total],
    isCut: total > calls.length,
  });
}
