import { capital, some } from "../ui/grammar.ts";
import { defineWords } from "../ui/language.ts";
import { grouped } from "../ui/numbers.ts";

/** The words for the search's rows and columns, which swap when queens go by column. */
export type Axes = { rowWord: string; colWord: string };

export const en = {
  play: "Play",
  pause: "Pause",
  playing: "Playing",
  back: "Step back",
  next: "Next step",
  settings: "Settings",
  fullScreen: "Full screen",
  timeline: "Timeline",
  endUnknown: "end not known yet",
  step: (index: number) => `Step ${grouped(index)}`,
  strategy: "Strategy",
  choices: "free",
  outOfReach: (at: number, index: number) =>
    `There is no step ${grouped(at)} here, so this is the nearest: step ${grouped(index)}.`,
  phases: {
    start: "Start",
    choose: "Choose",
    check: "Check",
    undo: "Undo",
    move: "Move",
    solution: "Solution",
    done: "Done",
    seeking: "Seeking",
    running: "Running",
  },
  steps: {
    start: (n: number, { rowWord }: Axes) =>
      `Place ${some(n, "queen")}, one in each ${rowWord}, so that none attacks another.`,
    /** @param placing a strategy's words, without their ending */
    place: (placing: string, deadRow: string | null) =>
      `${capital(placing)}${deadRow ? `, which leaves ${deadRow} no free square` : ""}.`,
    sameColumn: ({ colWord }: Axes) => `the same ${colWord}`,
    diagonal: (apart: number) =>
      `${some(apart, "row")} apart, ${some(apart, "column")} apart, so on a diagonal`,
    reject: (square: string, row: string, reason: string) =>
      `${capital(square)} is attacked by the queen in ${row}: ${reason}.`,
    rejectBoard: (first: string, second: string, reason: string) =>
      `This full board fails on the queens in ${first} and ${second}: ${reason}.`,
    solved: (square: string) =>
      `The solution is recorded, so the queen on ${square} is taken back to look for more.`,
    deadEnd: (square: string, row: string) =>
      `No square in ${row} works, so the queen on ${square} is taken back.`,
    explored: (square: string, row: string) =>
      `Every choice in ${row} has been tried, so the queen on ${square} is taken back.`,
    move: (square: string, attackers: number) =>
      `An attacked queen moves to ${square}, where it has ${some(attackers, "attacker")}: no other move of it does better.`,
    randomMove: (square: string) =>
      `To avoid going in circles, an attacked queen moves to a random square: ${square}.`,
    solution: (n: number, number: number) =>
      `${n === 1 ? "The one queen is placed, with nothing to attack it" : `All ${n} queens are placed and none is attacked`}: solution ${grouped(number)}.`,
    done: (solutions: number) =>
      `Every choice has been tried, and there ${solutions > 1 ? "are" : "is"} ${solutions ? some(solutions, "solution") : "no solution"}.`,
    /** The result on an empty board of 0, 1, 2 and 3. */
    small: [
      "With no queens to place, the empty board is already complete, so it counts as 1 solution.",
      "A lone queen on the only square has nothing to attack, so there is 1 solution.",
      "There is no solution: on a 2×2 board, a queen attacks every other square.",
      "There is no solution: on a 3×3 board, any two safe queens attack every square that is left.",
    ],
    gaveUp: (steps: number) =>
      `Local search gives up after ${some(steps, "step")}; it cannot tell whether a solution exists.`,
    impossible: "The given queens already break the rules, so there is no solution to look for.",
    noFreeSquare: (row: string) =>
      `${capital(row)} has no free square from the start, so there is no solution.`,
    seeking: "Running ahead to that moment; press Pause to stop on the way.",
  },
};

export const words = defineWords(en, () => import("./words.ko.ts"));
