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
};

function lastStep({ step, done }: Moment): Partial<Picture> {
  if (!step) return {};
  if (step?.kind === "solution") return { solved: true };
  if (done && step.kind === "remove") return {};
  const square: Square = [step.row, step.col];
  if (step.kind !== "reject")
    return { ring: { square, tone: step.kind === "remove" ? "muted" : "accent" } };
  return { ring: { square, tone: "conflict" }, refused: square };
}

/** What each strategy looks at, beyond the queens. Most see the free squares. */
function knowledge(
  { n, free, choices, masks, flags, attacks, queens }: Moment,
  strategy: string,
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
  const { countsChoices, usesMasks } = capabilitiesOf(strategy);
  return {
    free,
    deadRows: upTo(n).filter((row) => choices[row] === 0),
    choices: countsChoices ? { label: words(lang).choices, counts: choices } : undefined,
    flags: flags ?? undefined,
    masks: usesMasks ? { bits: masks ?? [], shift: 0 } : undefined,
  };
}

/** A program that chooses first has written the square that it goes on to refuse. */
export function boardArray({ n, queens, step }: Moment, { choosesFirst }: Look) {
  const array = arrayOf(n, queens);
  if (choosesFirst && step?.kind === "reject") array[step.row] = step.col;
  return array;
}

export function pictureOf(moment: Moment, look: Look, lang: Language): Picture {
  const { base, by, panels, strategy, queens: given, blocked, arrayName } = look;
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
    array: panels.includes("array") && n > 0 ? boardArray(moment, look) : undefined,
    arrayName,
    ...knowledge(moment, strategy, lang),
    ...lastStep(moment),
    links: moment.conflicts.map(({ a, b }) => [a, b]),
  };
}

/** The marks that some searches can put on their boards. */
export function keyOf(strategies: string[], { queens, blocked }: Look, lang: Language) {
  const all = strategies.map(capabilitiesOf);
  const any = (capability: keyof (typeof all)[0]) => all.some((can) => can[capability]);
  return boardKey(
    [
      any("keepsToFreeSquares") && "free",
      "latest",
      any("rejects") && "refused",
      any("keepsToFreeSquares") && "deadRow",
      any("usesFlags") && "flags",
      any("usesMasks") && "masks",
      all.some((can) => !can.hasTree) && "attackers",
      blocked.length > 0 && "blocked",
      queens.length > 0 && "given",
    ],
    lang,
  );
}
