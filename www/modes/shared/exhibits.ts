// The boards that a report has to show, each with its words, in the numbering of the text.

import { words as parseWords } from "../../board/parse-words.ts";
import { words as boardWords } from "../../board/words.ts";
import type { Finding, Mistake, Report } from "../../engine/check.ts";
import { MAX_SIZE } from "../../engine/limits.ts";
import { arrayOf, squaresOf } from "../../engine/squares.ts";
import type { Board, Conflict, Square } from "../../engine/types.ts";
import { writeSquares } from "../../engine/writing.ts";
import type { Language } from "../../ui/language.ts";
import { words } from "./words.ts";

export interface Exhibit {
  kind: "mistake" | "invalid" | "repeated" | "missing";
  title: string;
  text: string;
  /** For under the board. */
  sentence: string;
  /** Null if it cannot be drawn. */
  board: Board | null;
  conflict?: Conflict;
  /** The one to look at. */
  square?: Square;
}

/** How a report's text names things. */
export function namesOf(
  { notation, base: ownBase, byColumn }: Report,
  { lang, view }: { lang: Language; view: { base: number } },
) {
  const say = boardWords(lang);
  const base = ownBase ?? view.base;
  return {
    base,
    row: (row: number, n: number) =>
      notation === "chess" ? words(lang).rank(n - row) : say.row.numbered(row + base),
    square([row, col]: Square, n: number) {
      if (notation === "chess" && n <= MAX_SIZE) return writeSquares(n, [[row, col]]);
      return byColumn
        ? words(lang).columnFirst(col + base, row + base)
        : say.square(row + base, col + base);
    },
    solution(solution: number[]) {
      const queens = squaresOf(solution);
      if (notation === "chess") return writeSquares(solution.length, queens);
      const array = byColumn ? arrayOf(solution.length, queens.map(transposed)) : solution;
      return `[ ${array.map((line) => Number(line) + base).join(" ")} ]`;
    },
  };
}

export const transposed = ([row, col]: Square): Square => [col, row];

export function exhibitsOf(report: Report, context: Parameters<typeof namesOf>[1]): Exhibit[] {
  const { lang } = context;
  const say = words(lang);
  const names = namesOf(report, context);
  const attack = ({ a, b, line }: Conflict, n: number) =>
    say.attack(names.square(a, n), names.square(b, n), line);

  const ofMistake = ({ name, n, example }: Mistake): Exhibit => {
    const count = report.notation ? null : report.sizes[0].found;
    const { cause, advice } = say.mistakes[name as keyof typeof say.mistakes];
    const title = say.because(count, cause);
    const conflict = example?.kind === "letThrough" ? example.conflict : undefined;
    return {
      kind: "mistake",
      title,
      text: advice,
      sentence: example ? `${title} ${say.examples[example.kind]}` : title,
      board: example ? { n, queens: example.queens, blocked: [] } : report.first,
      conflict,
      square: (example?.kind === "lost" && example.square) || undefined,
    };
  };

  const faultOf = ({ board, fault }: Finding) => {
    if (fault.kind === "repeat") return say.repeats(fault.original);
    if (fault.kind === "incomplete") return say.incomplete(fault.queens, fault.n);
    if (fault.kind === "attack") return attack(fault.conflict, board?.n ?? Infinity);
    return parseWords(lang).refused({ line: 0, cause: fault.cause });
  };

  const ofFinding = (finding: Finding): Exhibit => {
    const { number, line, board, fault } = finding;
    const [title, text] = [say.board(number, line), faultOf(finding)];
    const conflict = fault.kind === "attack" ? fault.conflict : undefined;
    const kind = fault.kind === "repeat" ? "repeated" : "invalid";
    return { kind, title, text, sentence: `${title} ${text}`, board, conflict };
  };

  const ofMissing = (solution: number[]): Exhibit => ({
    kind: "missing",
    title: say.missing,
    text: names.solution(solution),
    sentence: say.isMissing,
    board: { n: solution.length, queens: squaresOf(solution), blocked: [] },
  });

  return [
    ...report.mistakes.map(ofMistake),
    ...[...report.invalid, ...report.repeated].map(ofFinding),
    ...report.missing.map(ofMissing),
  ];
}
