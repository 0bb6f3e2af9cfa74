// Reads each sentence back as a reader would, and checks what it claims against plain chess.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importAllParts } from "../../www/engine/parts.ts";
import { strategyNames } from "../../www/engine/search.ts";
import { SearchTrack } from "../../www/engine/track.ts";
import { init } from "../../www/engine/wasm.ts";
import { narrate } from "../../www/player/narrate.ts";
import { attack, randomNumbers, range, solutionsOf } from "../support/oracle.js";

await init();
await importAllParts();

const random = randomNumbers(1);
const squares = (n, count) => range(count).map(() => [random(n), random(n)]);
const PUZZLES = [
  ...range(6).map((n) => ({ n, queens: [], blocked: [] })),
  ...range(40).map((i) => {
    const n = 3 + (i % 3);
    return { n, queens: squares(n, random(3)), blocked: squares(n, random(4)) };
  }),
];
const LOOKS = [0, 1].flatMap((base) => ["row", "column"].map((by) => ({ base, by })));

/** The squares and the rows that a sentence names, as the search counts them. */
function namedIn(sentence, { base, by }) {
  const square = /row (\d+), column (\d+)|(\d+)행 (\d+)열/gi;
  const line = by === "row" ? /row (\d+)|(\d+)행/gi : /column (\d+)|(\d+)열/gi;
  const numbers = (match) =>
    match
      .slice(1)
      .filter(Boolean)
      .map((number) => number - base);
  return {
    squares: [...sentence.matchAll(square)]
      .map(numbers)
      .map((pair) => (by === "row" ? pair : pair.reverse())),
    rows: [...sentence.replace(square, "").matchAll(line)].flatMap(numbers),
  };
}

const has = (squares, square) => squares.some((other) => `${other}` === `${square}`);

/** Each claim: the words that make it, and whether it holds. */
function claims({ n, queens, step, solutions }, puzzle, { squares: [square], rows }, by) {
  const inRow = (row) => queens.find((queen) => queen[0] === row);
  const others = queens.filter(([row]) => row !== square?.[0]);
  const attackers = (square, queens) => queens.filter((queen) => attack(queen, square)).length;
  const open = (row) =>
    range(n)
      .map((col) => [row, col])
      .filter((one) => !has(puzzle.blocked, one));
  const free = (row, queens) => open(row).filter((one) => attackers(one, queens) === 0).length;
  const isLegal = (queens) =>
    queens.every(
      (a) => !has(puzzle.blocked, a) && queens.every((b) => `${a}` === `${b}` || !attack(a, b)),
    );
  const pair = square ? [square, inRow(rows[0])] : rows.map(inRow);
  const total = () => solutionsOf(n, puzzle).length;
  const emptyRows = range(n).filter((row) => !others.some((queen) => queen[0] === row));
  const isLeastAttacked = (square, choices) =>
    choices.every((one) => attackers(one, others) >= attackers(square, others));
  return [
    [/^Place (\d+) queen/, (count) => count === n],
    [/is safe|^No mask|^None of the three|finds no attack/, () => attackers(square, others) === 0],
    [/fills the board/, () => queens.length === n],
    [
      /a queen (?:goes|starts)|queen moves to/i,
      () => has(queens, square) && has(open(square[0]), square),
    ],
    [/leaves .* no free square/, () => free(rows.at(-1), queens) === 0],
    [/has the fewest/, () => emptyRows.every((row) => free(row, others) >= free(rows[0], others))],
    [/as little attacked/, () => isLeastAttacked(square, open(square[0]))],
    [
      /does better/,
      () =>
        isLeastAttacked(
          square,
          open(square[0]).filter(([, col]) => col !== step.from),
        ),
    ],
    [/has (\d+) attacker/, (count) => count === attackers(square, others)],
    [new RegExp(`the same ${by === "row" ? "column" : "row"}`), () => pair[0][1] === pair[1][1]],
    [
      /(\d+) rows? apart, (\d+) columns? apart/,
      (...apart) => apart.every((count, i) => count === Math.abs(pair[0][i] - pair[1][i])),
    ],
    // A shared column is what a reader sees first.
    [
      /full board fails.*diagonal/,
      () => new Set([step.col, ...queens.map(([, col]) => col)]).size === n,
    ],
    [/is taken back/, () => !has(queens, square)],
    [/solution is recorded/, () => queens.length === n - 1 && isLegal([...queens, square])],
    [
      /^No square in .* works/,
      () => !isLegal([...queens, square]) || free(rows[0], [...queens, square]) === 0,
    ],
    [
      /: solution (\d+)/,
      (number) => queens.length === n && isLegal(queens) && number === solutions,
    ],
    [/(?:there (?:is|are)|counts as) (\d+) solution/, (count) => count === total()],
    [/there is no solution/i, () => total() === 0],
    [/break the rules/, () => !isLegal(puzzle.queens)],
    [
      /no free square from the start/,
      () => isLegal(puzzle.queens) && free(rows[0], puzzle.queens) === 0,
    ],
    [/gives up/, () => !isLegal(queens)],
  ];
}

for (const strategy of strategyNames()) {
  test(`every sentence of ${strategy} is true, with any labels and in both languages`, () => {
    for (const puzzle of PUZZLES) {
      const track = new SearchTrack({ ...puzzle, strategy });
      const check = (moment, look) => {
        const [english, korean] = ["en", "ko"].map(
          (lang) => narrate(moment, { ...look, strategy }, lang).sentence,
        );
        const where = `${JSON.stringify({ ...puzzle, ...look })} step ${moment.index}: ${english}`;
        const named = namedIn(english, look);
        assert.deepEqual(namedIn(korean, look), named, `${where} ${korean}`);
        const made = claims(moment, puzzle, named, look.by).filter(([words]) =>
          words.test(english),
        );
        assert.ok(made.length > 0, `nothing checks ${where}`);
        for (const [words, holds] of made) {
          assert.ok(holds(...english.match(words).slice(1).map(Number)), `${words} ${where}`);
        }
      };
      for (let index = 0; index === 0 || !track.moment.done; index++) {
        // The longest searches are checked at their start and their end.
        track.go(index < 600 ? index : Infinity, {}, Infinity);
        for (const look of LOOKS) check(track.moment, look);
      }
      track.close();
    }
  });
}
