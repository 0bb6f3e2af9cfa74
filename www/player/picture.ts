import { boardKey } from "../board/key.tsx";
import type { Picture } from "../board/picture.ts";
import { capabilitiesOf } from "../engine/search.ts";
import { arrayOf, includes, upTo } from "../engine/squares.ts";
import type { Moment, Square } from "../engine/types.ts";
import type { Language } from "../ui/language.ts";
import type { Tone } from "../ui/palette.ts";
import type { SearchView } from "./host.ts";
import { words } from "./words.ts";

export type Look = Pick<
  SearchView,
  "base" | "by" | "panels" | "strategy" | "queens" | "blocked"
> & {
  arrayName?: string;
  choosesFirst?: boolean;
  /** Whether the free squares get dots, where the strategy itself does not look at them. */
  dots?: boolean;
};

/** Such a strategy cannot be followed without the dots. */
export function picksFromFreeSquares(strategy: string) {
  const { countsChoices, usesMasks } = capabilitiesOf(strategy);
  return countsChoices || usesMasks;
}

const showsDots = (strategy: string, { dots }: Look) => !!dots || picksFromFreeSquares(strategy);

function lastStep({ step, done, conflicts }: Moment): Partial<Picture> {
  const pairs = conflicts.map(({ a, b }): [Square, Square] => [a, b]);
  if (step?.kind === "solution") return { solved: true };
  if (!step || (done && step.kind === "remove")) return { links: pairs };
  const square: Square = [step.row, step.col];
  if (step.kind === "remove") return { links: pairs, ghost: { square, tone: "muted" } };
  if (step.kind !== "reject") return { links: pairs, latest: square };
  // Exhaustive search may refuse a board for two queens that already stand on it.
  const isOnTrial = ([, target]: Square[]) => includes([square], target);
  return {
    links: pairs.filter((pair) => !isOnTrial(pair)),
    ghost: { square, tone: "conflict", attacker: isOnTrial(pairs[0]) ? pairs[0][0] : undefined },
  };
}

/** What each strategy looks at, beyond the queens. */
function knowledge(
  { n, free, choices, masks, flags, attacks, queens }: Moment,
  look: Look,
  lang: Language,
): Partial<Picture> {
  if (attacks) {
    const notes = attacks.map((count, i) => ({
      square: [Math.floor(i / n), i % n] as Square,
      text: `${count}`,
      tone: (count ? "muted" : "free") as Tone,
    }));
    return { notes: notes.filter(({ square }) => !includes(queens, square)) };
  }
  const { countsChoices, usesMasks } = capabilitiesOf(look.strategy);
  const hasDots = showsDots(look.strategy, look);
  return {
    free,
    hidesDots: !hasDots,
    deadRows: upTo(n).filter((row) => hasDots && choices[row] === 0),
    choices: countsChoices ? { label: words(lang).choices, counts: choices } : undefined,
    flags: flags ?? undefined,
    masks: usesMasks ? { bits: masks ?? [], shift: 0 } : undefined,
  };
}

/** A program that chooses first has written the square that it goes on to refuse. */
export function boardArray({ n, queens, step }: Moment, choosesFirst = false) {
  const array = arrayOf(n, queens);
  if (choosesFirst && step?.kind === "reject") array[step.row] = step.col;
  return array;
}

export function pictureOf(moment: Moment, look: Look, lang: Language): Picture {
  const { base, by, panels, queens: given, blocked, arrayName } = look;
  const { n, queens, attacks, step, done } = moment;
  const toneOf = (queen: Square): Tone | undefined => {
    if (attacks?.[queen[0] * n + queen[1]]) return "conflict";
    return includes(given, queen) ? "accent" : undefined;
  };
  return {
    n,
    base,
    by,
    blocked,
    queens: queens.map((queen) => ({
      row: queen[0],
      col: queen[1],
      presence: 1,
      tone: toneOf(queen),
    })),
    row: done ? null : step && step.kind !== "solution" ? step.row : null,
    array: panels.includes("array") && n > 0 ? boardArray(moment, look.choosesFirst) : undefined,
    arrayName,
    crosses: done || step?.kind === "solution" ? [] : moment.refused,
    ...knowledge(moment, look, lang),
    ...lastStep(moment),
  };
}

/** The marks of some searches that do not explain themselves. */
export function keyOf(strategies: string[], look: Look, lang: Language) {
  const { queens, blocked } = look;
  const all = strategies.map(capabilitiesOf);
  const any = (capability: keyof (typeof all)[0]) => all.some((can) => can[capability]);
  const hasDots = strategies.some((name, i) => all[i].keepsToFreeSquares && showsDots(name, look));
  return boardKey(
    [
      hasDots && "free",
      hasDots && "deadRow",
      any("usesFlags") && "flags",
      any("usesMasks") && "masks",
      all.some((can) => !can.hasTree) && "attackers",
      blocked.length > 0 && "blocked",
      queens.length > 0 && "given",
    ],
    lang,
  );
}
