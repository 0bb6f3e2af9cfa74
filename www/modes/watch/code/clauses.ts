// Tells from its shape which line of attack a clause of an author's test is about. The listing may be
// in any language and is never run, so a clause that is not plain to read stays unknown.

export const LINES_OF_ATTACK = ["column", "diagonal", "antidiagonal"];
const DIAGONALS = LINES_OF_ATTACK.slice(1);

export type Clause = { from: number; to: number; lines: string[] };

const JOINT = /\|\||&&|\b(?:or|and)\b|또는|이거나|그리고/gi;
const COMMENT = /\/\/|\/\*|#/;
const OPENING = /^\s*(?:\}?\s*(?:else\s*)?(?:if|elif|while|return)\b)?\s*/i;
const ENDING = /\s*(?:[:;{→]|->\s|\b(?:then|return|continue|break|for)\b|$)/i;
const COMPARISON = /={1,3}|!==?|<>|≠|\b(?:not\s+)?in\b/;
const TERM = /[\p{L}_][\p{L}\d_.]*(?:\[[^\]]*\])*|[-−+()]/gu;

/** Each variable of a sum, with the sign that it has once the brackets are gone. */
function signsIn(sum: string, outer = 1) {
  const brackets = [outer];
  let sign = 1;
  return (sum.match(TERM) ?? []).flatMap((token): [string, number][] => {
    const here = sign * brackets[0];
    sign = /^[-−]$/.test(token) ? -1 : 1;
    if (token === "(") brackets.unshift(here);
    else if (token === ")" && brackets.length > 1) brackets.shift();
    return /^[-−+()]$/.test(token) ? [] : [[token.replace(/\s/g, ""), here]];
  });
}

/** The lines of attack that a clause tests; none if it tests something else. */
function linesOf(clause: string): string[] {
  if (/\]\s*\[/.test(clause)) return [];
  if (/abs\b|\|.*[-−].*\|/i.test(clause)) return DIAGONALS;
  const [left, right] = clause.split(COMPARISON);
  const isEquation =
    /\[/.test(clause) && /[\p{L}_]/u.test(right?.replace(/true|false/gi, "") ?? "");
  if (right === undefined && !/\[|\.(has|contains|count)\(/.test(clause)) return [];
  // The sums inside `board[row - i]` only pick the queen.
  if (!/[-−+]/.test(isEquation ? clause.replace(/\[.*?\]/g, "") : clause)) return ["column"];
  if (!isEquation) {
    // A flag's index is the sum of row and column on one diagonal, and their difference on the other.
    const signs = signsIn(left.match(/\[(.*)\]/)?.[1] ?? left).map(([, sign]) => sign);
    return signs.length < 2 ? [] : [signs.includes(-1) ? "diagonal" : "antidiagonal"];
  }
  // The same goes for a queen's row `i` and her column `board[i]` on one side of an equation.
  const terms = new Map([...signsIn(left), ...signsIn(right, -1)]);
  for (const [term, sign] of terms) {
    // In `board[row - i]`, her row goes down as `i` goes up.
    const [, minus, index = ""] = term.match(/\[(?:.*([-−]))?(.*)\]/) ?? [];
    const ofRow = (terms.get(index) ?? 0) * (minus ? -1 : 1);
    if (ofRow) return [ofRow === sign ? "antidiagonal" : "diagonal"];
  }
  return DIAGONALS;
}

/** The clause in a stretch of a line, without the keywords and the brackets around it. */
function clauseIn(line: string, from: number, to: number): Clause {
  const open: number[] = [];
  for (let at = from; at < to; at++) {
    if (line[at] === "(") open.push(at);
    else if (line[at] === ")" && open.pop() === undefined) to = at;
  }
  from = (open.at(-1) ?? from - 1) + 1;
  from += line.slice(from, to).match(OPENING)?.[0].length ?? 0;
  to = from + line.slice(from, to).search(ENDING);
  return { from, to, lines: linesOf(line.slice(from, to)) };
}

/** The clauses of a line that test a line of attack. */
export function clausesOf(line: string) {
  const [code] = line.split(COMMENT);
  const joints = [...code.matchAll(JOINT)];
  const starts = [0, ...joints.map((joint) => joint.index + joint[0].length)];
  const clauses = starts.map((from, i) => clauseIn(code, from, joints[i]?.index ?? code.length));
  // Two clauses that look alike cannot be told apart, such as flags with indices worked out beforehand.
  const tested = clauses.flatMap(({ lines }) => lines);
  return new Set(tested).size < tested.length
    ? []
    : clauses.filter(({ lines }) => lines.length > 0);
}
