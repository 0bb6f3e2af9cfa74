// The first moment at which the search of a program with a wrong output goes wrong.

import { upTo } from "../../engine/squares.js";
import { namesIn, valueIn } from "./read-search.js";
import { solutionsIn, triesHalf } from "./search.js";
import { attackerOf, lineOf, stillOpen, untriedUnder } from "./tree.js";

/** @import { Choice } from "./tree.js" */
/** @import { Search } from "./search.js" */

/**
 * It shows at the step that places or removes `choice`, on `square`.
 * @typedef {{ choice: Choice, step: "place" | "remove", square: { row: number, col: number } } & (
 *   | { kind: "accepted" | "unchecked", attacker: Choice }
 *   | { kind: "untried" | "refused" }
 *   | { kind: "kept", variable: string }
 * )} Wrong
 */

/**
 * @typedef {object} Evidence
 * @property {number} found how many boards the output has or counts
 * @property {number} expected
 * @property {string[]} mistakes that fit the output
 * @property {boolean} isCut whether the calls end before the search did
 */

/** The first attacked queen that the search goes on from. @param {Search} search */
export const firstAccepted = ({ choices }) =>
  choices.find(({ attacker, children }) => attacker && children.length > 0);

/** @param {Search} search @param {Evidence} evidence @returns {Wrong | undefined} */
function accepted(search, { found, mistakes, isCut }) {
  const { choices, n, checksOnEntry, hidesLastRow } = search;
  const full = choices.filter(({ row }) => row === n - 1).length;
  // A program that throws full boards away tests them at the end, and may place anything before.
  const keepsAll = !isCut && full <= found;
  if (!checksOnEntry && !hidesLastRow && !isCut && !keepsAll) return undefined;
  const choice = checksOnEntry
    ? choices.find(
        ({ attacker, children, row }) =>
          attacker && (children.length > 0 || (keepsAll && row === n - 1)),
      )
    : choices.find(({ attacker }) => attacker);
  if (choice?.attacker)
    return { kind: "accepted", choice, step: "place", square: choice, attacker: choice.attacker };
  const last =
    hidesLastRow &&
    mistakes.includes("last-row-unchecked") &&
    choices.find(({ row, attacker }) => row === n - 2 && !attacker);
  if (!last) return undefined;
  const col = upTo(n).find((col) => attackerOf(last, col)) ?? 0;
  const attacker = attackerOf(last, col);
  return attacker
    ? { kind: "unchecked", choice: last, step: "place", square: { row: n - 1, col }, attacker }
    : undefined;
}

/** Each safe square that is not followed up. @param {Search} search @param {Evidence} evidence @returns {Wrong[]} */
function passedOver(search, { isCut, found }) {
  const { choices, n, checksOnEntry, hidesLastRow } = search;
  const open = isCut ? stillOpen(choices) : new Set();
  const isDoubled = triesHalf(search) && (found === 0 || found !== solutionsIn(search));
  return choices.flatMap((choice) => {
    const { row, children, parent } = choice;
    if (!choice.isSound || open.has(choice) || (hidesLastRow && row === n - 2)) return [];
    if (checksOnEntry && parent && row < n - 1 && children.length === 0)
      return [{ kind: "refused", choice, step: "place", square: choice }];
    const goesRight = children.length < 2 || children[0].col < children[1].col;
    return untriedUnder(choice, n)
      .filter((col) => parent || col < n / 2 || !isDoubled)
      .map((col) => {
        const before = children.findLast((child) => child.col < col === goesRight);
        const square = { row: row + 1, col };
        return /** @type {Wrong} */ ({
          kind: "untried",
          choice: before ?? choice,
          step: before ? "remove" : "place",
          square,
        });
      });
  });
}

/** A container in which every queen leaves a mark, and no mark ever goes. @param {Search} search */
function growingVariable({ choices, calls }) {
  const texts = choices.slice(1, 200).map(({ call }) => calls[call][3]);
  return namesIn(texts[0] ?? "").find((name) => {
    const values = texts.map((text) => valueIn(text, name));
    const states = values.map((value) => value.match(/[^\s,[\](){}]+/g) ?? []);
    const marks = new Set(states.flat()).size;
    /** @param {string[]} state @param {number} place */
    const grows = (state, place) => {
      const [first, before] = [states[0], states[place]];
      if (state.length !== before.length) return state.length > before.length;
      const changed = upTo(state.length).filter((i) => state[i] !== before[i]);
      // A later queen may stand where one was left.
      if (changed.length === 0) return place > 1;
      return changed.length === 1 && before[changed[0]] === first[changed[0]] && marks <= 2;
    };
    return /^[[{]/.test(values[0]) && states.length > 2 && states.slice(1).every(grows);
  });
}

/** @param {Search} search @param {Wrong[]} untried @param {(wrong: Wrong) => number} stepOf @returns {Wrong | undefined} */
function kept(search, untried, stepOf) {
  const gone = (/** @type {Choice} */ choice) =>
    stepOf({ kind: "untried", choice, step: "remove", square: choice });
  const queens = search.choices
    .slice(1, 200)
    .filter(({ attacker }) => !attacker)
    .sort((a, b) => gone(a) - gone(b));
  const isExplained = (/** @type {Wrong} */ wrong) =>
    queens.some(
      (queen) =>
        gone(queen) <= stepOf(wrong) &&
        (lineOf(queen, wrong.square) || queen.row === wrong.square.row),
    );
  const variable =
    untried.length > 0 && untried.slice(0, 20).every(isExplained) && growingVariable(search);
  return variable
    ? { kind: "kept", choice: queens[0], step: "remove", square: queens[0], variable }
    : undefined;
}

/** @param {Search} search @param {Evidence} evidence @param {(wrong: Wrong) => number} stepOf @returns {Wrong | null} */
export function firstWrong(search, evidence, stepOf) {
  const byStep = (/** @type {Wrong} */ a, /** @type {Wrong} */ b) => stepOf(a) - stepOf(b);
  // A search that comes to every solution has lost nothing by what it passed over.
  const untried =
    solutionsIn(search) < evidence.expected ? passedOver(search, evidence).sort(byStep) : [];
  const wrongs = [accepted(search, evidence), kept(search, untried, stepOf), untried[0]];
  return wrongs.filter((wrong) => wrong !== undefined).sort(byStep)[0] ?? null;
}
