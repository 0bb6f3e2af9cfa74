// The first moment at which the search of a program with a wrong output goes wrong.

import { upTo } from "../../engine/squares.ts";
import { namesIn, valueIn } from "./read-search.ts";
import { type Search, solutionsIn, triesHalf } from "./search.ts";
import { attackerOf, type Choice, lineOf, stillOpen, untriedUnder } from "./tree.ts";

/** It shows at the step that places or removes `choice`, on `square`. */
export type Wrong = {
  choice: Choice;
  step: "place" | "remove";
  square: { row: number; col: number };
} & (
  | { kind: "accepted" | "unchecked"; attacker: Choice }
  | { kind: "untried" | "refused" }
  | { kind: "kept"; variable: string }
);

export interface Evidence {
  /** How many boards the output has or counts. */
  found: number;
  expected: number;
  /** That fit the output. */
  mistakes: string[];
  /** Whether the calls end before the search did. */
  isCut: boolean;
}

/** The first attacked queen that the search goes on from. */
export const firstAccepted = ({ choices }: Search) =>
  choices.find(({ attacker, children }) => attacker && children.length > 0);

function accepted(search: Search, { found, mistakes, isCut }: Evidence): Wrong | undefined {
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

/** Each safe square that is not followed up. */
function passedOver(search: Search, { isCut, found }: Evidence): Wrong[] {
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
        return {
          kind: "untried",
          choice: before ?? choice,
          step: before ? "remove" : "place",
          square,
        } as Wrong;
      });
  });
}

/** A container in which every queen leaves a mark, and no mark ever goes. */
function growingVariable({ choices, calls }: Search) {
  const texts = choices.slice(1, 200).map(({ call }) => calls[call][3]);
  return namesIn(texts[0] ?? "").find((name) => {
    const values = texts.map((text) => valueIn(text, name));
    const states = values.map((value) => value.match(/[^\s,[\](){}]+/g) ?? []);
    const marks = new Set(states.flat()).size;
    const grows = (state: string[], place: number) => {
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

function kept(
  search: Search,
  untried: Wrong[],
  stepOf: (wrong: Wrong) => number,
): Wrong | undefined {
  const gone = (choice: Choice) =>
    stepOf({ kind: "untried", choice, step: "remove", square: choice });
  const queens = search.choices
    .slice(1, 200)
    .filter(({ attacker }) => !attacker)
    .sort((a, b) => gone(a) - gone(b));
  const isExplained = (wrong: Wrong) =>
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

export function firstWrong(
  search: Search,
  evidence: Evidence,
  stepOf: (wrong: Wrong) => number,
): Wrong | null {
  const byStep = (a: Wrong, b: Wrong) => stepOf(a) - stepOf(b);
  // A search that comes to every solution has lost nothing by what it passed over.
  const untried =
    solutionsIn(search) < evidence.expected ? passedOver(search, evidence).sort(byStep) : [];
  const wrongs = [accepted(search, evidence), kept(search, untried, stepOf), untried[0]];
  return wrongs.filter((wrong) => wrong !== undefined).sort(byStep)[0] ?? null;
}
