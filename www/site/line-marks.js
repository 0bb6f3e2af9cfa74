// An author's corrections to the guessed lines of a listing, which follow their lines through edits.

/**
 * @typedef {object} Mark
 * @property {string} role
 * @property {boolean} isOn whether the line has that role
 * @property {number} line counted from 1
 * @property {string} text of the line, without its indent
 * @property {boolean} [isGone] the line has been cut, and the mark waits for it to come back
 */

/** @param {string[]} a @param {string[]} b */
function commonStart(a, b) {
  let count = 0;
  while (count < a.length && a[count] === b[count]) count++;
  return count;
}

/** The marks after an edit. @param {Mark[]} marks @param {string[]} before @param {string[]} after @returns {Mark[]} */
export function moveMarks(marks, before, after) {
  const head = commonStart(before, after);
  const tail = commonStart(before.slice(head).reverse(), after.slice(head).reverse());
  const removed = before.length - head - tail;
  const added = after
    .slice(head, after.length - tail)
    .map((text, i) => ({ line: head + i + 1, text: text.trim() }));

  /** @param {Mark} mark */
  function placeOf({ line, text, isGone }) {
    if (!isGone && line <= head) return { line };
    if (!isGone && line > head + removed) return { line: line + added.length - removed };
    const [same] = added
      .filter((other) => other.text === text)
      .sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line));
    if (same || isGone) return same;
    if (added.length === removed) return added[line - head - 1];
    // A line has been split, or joined to its neighbour.
    const overlaps = (/** @type {string} */ other) =>
      other && (other.includes(text) || text.includes(other));
    return Math.min(removed, added.length) === 1
      ? added.find((other) => overlaps(other.text))
      : undefined;
  }

  return marks.map((mark) => {
    const place = placeOf(mark);
    return { ...mark, ...place, isGone: !place };
  });
}

/** Each role's lines. @param {Record<string, number[]>} guessed @param {Mark[]} marks a later one overrules an earlier */
export function correctedRoles(guessed, marks) {
  const roles = { ...guessed };
  for (const { role, line, isOn } of marks.filter(({ isGone }) => !isGone)) {
    const others = (roles[role] ?? []).filter((other) => other !== line);
    roles[role] = isOn ? [...others, line].sort((a, b) => a - b) : others;
  }
  return roles;
}
