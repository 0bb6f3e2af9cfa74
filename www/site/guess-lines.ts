// A first guess at which line of a listing does what. The author sees it, and corrects it.

const ASSIGNMENT = /(\w+)\[(\w+)\]\s*(?:=|:=|<-|←)\s*(\w+)/;
const PATTERNS = {
  recurse: /^(?!.*\b(for|while|range|print\w*)\b).*\w\s*\(.*\+\s*1\b/i,
  loop: /^\s*(for|while)\b/i,
  condition: /^\s*(\}?\s*else\s+)?if\b/i,
  choose: new RegExp(`${ASSIGNMENT.source}|\\b(append|push|push_back|add)\\(`),
  undo: /\]\s*(=|:=|<-|←)[^=]|\b(pop|pop_back|remove)\(/,
  leaves: /\b(return|else|end)\b|\}/i,
  column: /\]\s*==?\s*\w.*|==\s*\w+\[/,
  diagonal: /\babs\b|\|[^|]+-[^|]+\|/i,
};

/** Each role's lines, counted from 1, and the names of the variables. */
export function guessLines(lines: string[]): {
  roles: Record<string, number[]>;
  names: Record<string, string>;
} {
  const matching = (pattern: RegExp, from = 1, to = lines.length) =>
    lines.flatMap((line, i) => (i + 1 >= from && i + 1 <= to && pattern.test(line) ? i + 1 : []));
  const [recurse] = matching(PATTERNS.recurse)
    .filter((line) => matching(PATTERNS.loop, 1, line).length > 0)
    .slice(-1);
  if (!recurse) return { roles: {}, names: {} };

  const [loop] = matching(PATTERNS.loop, 1, recurse).slice(-1);
  const goal = matching(PATTERNS.condition, 1, loop).slice(-1);
  const [afterSolution = loop] = matching(PATTERNS.leaves, goal[0] + 1, loop);
  const choose = matching(PATTERNS.choose, loop, recurse).slice(0, 1);
  const isInCheck = (line: number) => line < (goal[0] ?? loop) || line > recurse;
  const tests = matching(/\bif\b|\bor\b|\|\|/i).filter(isInCheck);
  const diagonal = matching(PATTERNS.diagonal).filter(isInCheck).slice(0, 1);
  const roles = {
    goal,
    solution: matching(/\w/, goal[0] + 1, Math.max(afterSolution - 1, goal[0] + 1)),
    loop: [loop],
    choose,
    check: matching(PATTERNS.condition, loop, recurse).slice(0, 1),
    recurse: [recurse],
    undo: matching(PATTERNS.undo, recurse + 1, recurse + 2).slice(0, 1),
    column: matching(PATTERNS.column)
      .filter((line) => tests.includes(line))
      .slice(0, 1),
    diagonal,
    antidiagonal: diagonal,
  };
  const [, board, row, col] = lines[choose[0] - 1]?.match(ASSIGNMENT) ?? [];
  return { roles, names: board ? { row, col, board } : {} };
}
