// An author's corrections to the guessed lines of a listing, which follow their lines through edits.

export interface Mark {
  role: string;
  /** Whether the line has that role. */
  isOn: boolean;
  /** Counted from 1. */
  line: number;
  /** Of the line, without its indent. */
  text: string;
  /** The line has been cut, and the mark waits for it to come back. */
  isGone?: boolean;
}

function commonStart(a: string[], b: string[]) {
  let count = 0;
  while (count < a.length && a[count] === b[count]) count++;
  return count;
}

/** The marks after an edit. */
export function moveMarks(marks: Mark[], before: string[], after: string[]): Mark[] {
  const head = commonStart(before, after);
  const tail = commonStart(before.slice(head).reverse(), after.slice(head).reverse());
  const removed = before.length - head - tail;
  const added = after
    .slice(head, after.length - tail)
    .map((text, i) => ({ line: head + i + 1, text: text.trim() }));

  function placeOf({ line, text, isGone }: Mark) {
    if (!isGone && line <= head) return { line };
    if (!isGone && line > head + removed) return { line: line + added.length - removed };
    const [same] = added
      .filter((other) => other.text === text)
      .sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line));
    if (same || isGone) return same;
    if (added.length === removed) return added[line - head - 1];
    // A line has been split, or joined to its neighbour.
    const overlaps = (other: string) => other && (other.includes(text) || text.includes(other));
    return Math.min(removed, added.length) === 1
      ? added.find((other) => overlaps(other.text))
      : undefined;
  }

  return marks.map((mark) => {
    const place = placeOf(mark);
    return { ...mark, ...place, isGone: !place };
  });
}

/**
 * Each role's lines.
 * @param marks a later one overrules an earlier
 */
export function correctedRoles(guessed: Record<string, number[]>, marks: Mark[]) {
  const roles = { ...guessed };
  for (const { role, line, isOn } of marks.filter(({ isGone }) => !isGone)) {
    const others = (roles[role] ?? []).filter((other) => other !== line);
    roles[role] = isOn ? [...others, line].sort((a, b) => a - b) : others;
  }
  return roles;
}
