import { capital, some } from "../ui/grammar.js";
import { defineWords } from "../ui/language.js";
import { grouped } from "../ui/numbers.js";

/** The words for the search's rows and columns, which swap when queens go by column. @typedef {{ rowWord: string, colWord: string }} Axes */

export const en = {
  play: "Play",
  pause: "Pause",
  playing: "Playing",
  back: "Step back",
  next: "Next step",
  reset: "Reset",
  nextSolution: "Next solution",
  nextBacktrack: "Next backtrack",
  speed: "Speed",
  auto: "Auto",
  max: "Max",
  /** @param {number} steps */
  perSecond(steps) {
    if (steps < 1e3) return `${steps}/s`;
    return steps < 1e6 ? `${steps / 1e3}K/s` : `${steps / 1e6}M/s`;
  },
  fullScreen: "Full screen",
  timeline: "Timeline",
  endUnknown: "end not known yet",
  /** @param {number} index */
  step: (index) => `Step ${grouped(index)}`,
  strategy: "Strategy",
  choices: "free",
  /** @param {number} at @param {number} index */
  outOfReach: (at, index) =>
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
    /** @param {number} n @param {Axes} axes */
    start: (n, { rowWord }) =>
      `Place ${some(n, "queen")}, one in each ${rowWord}, so that none attacks another.`,
    /** @param {string} placing a strategy's words, without their ending @param {string | null} deadRow */
    place: (placing, deadRow) =>
      `${capital(placing)}${deadRow ? `, which leaves ${deadRow} no free square` : ""}.`,
    /** @param {Axes} axes */
    sameColumn: ({ colWord }) => `the same ${colWord}`,
    /** @param {number} apart */
    diagonal: (apart) =>
      `${some(apart, "row")} apart, ${some(apart, "column")} apart, so on a diagonal`,
    /** @param {string} square @param {string} row @param {string} reason */
    reject: (square, row, reason) =>
      `${capital(square)} is attacked by the queen in ${row}: ${reason}.`,
    /** @param {string} first @param {string} second @param {string} reason */
    rejectBoard: (first, second, reason) =>
      `This full board fails on the queens in ${first} and ${second}: ${reason}.`,
    /** @param {string} square */
    solved: (square) =>
      `The solution is recorded, so the queen on ${square} is taken back to look for more.`,
    /** @param {string} square @param {string} row */
    deadEnd: (square, row) => `No square in ${row} works, so the queen on ${square} is taken back.`,
    /** @param {string} square @param {string} row */
    explored: (square, row) =>
      `Every choice in ${row} has been tried, so the queen on ${square} is taken back.`,
    /** @param {string} square @param {number} attackers */
    move: (square, attackers) =>
      `An attacked queen moves to ${square}, where it has ${some(attackers, "attacker")}: no other move of it does better.`,
    /** @param {string} square */
    randomMove: (square) =>
      `To avoid going in circles, an attacked queen moves to a random square: ${square}.`,
    /** @param {number} n @param {number} number */
    solution: (n, number) =>
      `${n === 1 ? "The one queen is placed, with nothing to attack it" : `All ${n} queens are placed and none is attacked`}: solution ${grouped(number)}.`,
    /** @param {number} solutions */
    done: (solutions) =>
      `Every choice has been tried, and there ${solutions > 1 ? "are" : "is"} ${solutions ? some(solutions, "solution") : "no solution"}.`,
    /** The result on an empty board of 0, 1, 2 and 3. */
    small: [
      "With no queens to place, the empty board is already complete, so it counts as 1 solution.",
      "A lone queen on the only square has nothing to attack, so there is 1 solution.",
      "There is no solution: on a 2×2 board, a queen attacks every other square.",
      "There is no solution: on a 3×3 board, any two safe queens attack every square that is left.",
    ],
    /** @param {number} steps */
    gaveUp: (steps) =>
      `Local search gives up after ${some(steps, "step")}; it cannot tell whether a solution exists.`,
    impossible: "The given queens already break the rules, so there is no solution to look for.",
    /** @param {string} row */
    noFreeSquare: (row) =>
      `${capital(row)} has no free square from the start, so there is no solution.`,
    /** @param {string} strategy */
    running: (strategy) => `${strategy} is at work, too fast to tell each step.`,
    /** @param {number} index */
    seeking: (index) => `Running ahead, now at step ${grouped(index)}; press Pause to stop here.`,
  },
};

export const words = defineWords(en, () => import("./words.ko.js"));
