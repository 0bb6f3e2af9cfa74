import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { importAllParts } from "../../www/engine/parts.ts";
import { strategyNames } from "../../www/engine/search.ts";
import { SearchTrack } from "../../www/engine/track.ts";
import { init } from "../../www/engine/wasm.ts";
import { fillIn, litTags, parseListing } from "../../www/modes/watch/code/listing.ts";
import { pseudocode } from "../../www/modes/watch/code/pseudocode.ts";
import { narrate } from "../../www/player/narrate.ts";
import { and, object, subject, topic } from "../../www/ui/grammar.ko.ts";
import { attack, range } from "../support/oracle.js";

await init();
await importAllParts();
const DEFAULTS = { base: 0, by: "row", strategy: "backtracking" };

function* moments(n, strategy) {
  const track = new SearchTrack({ n, strategy });
  for (let index = 0; index <= 20_000; index++) {
    track.go(index, {}, Infinity);
    yield track.moment;
    if (track.moment.done) return;
  }
}

const ORDINALS = ["첫", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"];
const withDigits = (korean) =>
  korean.replace(/(\S+) 번째/, (_, word) => ORDINALS.indexOf(word) + 1);

const at = (index, look = {}, lang = "en") => {
  const track = new SearchTrack({ n: 4, ...look });
  track.go(index, {}, Infinity);
  return narrate(track.moment, { ...DEFAULTS, ...look }, lang).sentence;
};

test("Korean particles follow the sound of the number or word", () => {
  assert.equal(range(11).map(topic).join(" "), "0은 1은 2는 3은 4는 5는 6은 7은 8은 9는 10은");
  assert.equal(
    [subject(92), subject("1,000"), object(4), object("퀸"), and("2행"), topic("비트마스크")].join(
      " ",
    ),
    "92가 1,000이 4를 퀸을 2행과 비트마스크는",
  );
});

test("sentences follow the labels' base and direction", () => {
  assert.equal(at(2), "Row 1, column 0 is attacked by the queen in row 0: the same column.");
  assert.equal(
    at(2, { base: 1, by: "column" }),
    "Row 1, column 2 is attacked by the queen in column 1: the same row.",
  );
  assert.equal(at(2, { base: 1 }, "ko"), "2행 1열은 1행의 퀸과 같은 열에 있어 놓을 수 없습니다.");
  assert.equal(at(9), "No square in row 2 works, so the queen on row 1, column 2 is taken back.");
});

test("a search that cannot start says why", () => {
  const queens = [
    [0, 0],
    [1, 2],
  ];
  assert.match(at(0, { queens, strategy: "bitmask" }), /^Row 2 has no free square/);
  assert.match(at(0, { queens: [...queens, [2, 2]] }), /break the rules/);
});

test("local search says so when it gives up", () => {
  for (const n of [2, 3]) assert.match(at(Infinity, { n, strategy: "min-conflicts" }), /gives up/);
});

for (const strategy of strategyNames()) {
  test(`every sentence of ${strategy} is true at N=4 and N=8`, () => {
    for (const moment of [...moments(4, strategy), ...moments(8, strategy)]) {
      const { n, step, queens } = moment;
      const [english, korean] = ["en", "ko"].map(
        (lang) => narrate(moment, { ...DEFAULTS, strategy }, lang).sentence,
      );
      assert.doesNotMatch(english + korean, /undefined|NaN|null/);
      assert.doesNotMatch(korean, /[a-z]/i);
      const numbers = (sentence) => [...new Set(sentence.match(/\d[\d,]*\d|\d/g))].sort();
      if (!moment.done) assert.deepEqual(numbers(withDigits(korean)), numbers(english));

      const isSafe = (square, others) => others.every((queen) => !attack(queen, square));
      const others = queens.filter(([row]) => row !== step?.row);
      const dead = english.match(/leaves row (\d) no free/);
      if (dead) assert.ok(range(n).every((col) => !isSafe([Number(dead[1]), col], queens)));
      const deadEnd = strategy !== "exhaustive" && english.match(/No square in row (\d) works/);
      if (deadEnd)
        assert.ok(
          range(n).every(
            (col) => !isSafe([Number(deadEnd[1]), col], [...queens, [step.row, step.col]]),
          ),
        );
      if (/is safe|No mask|finds no attack/.test(english))
        assert.ok(isSafe([step.row, step.col], others));
      const apart = english.match(/(\d) rows? apart, (\d) columns? apart/);
      if (apart) {
        const target = step.conflict.target ?? step;
        // With flags, the sentence is about the first flag that is set, whichever queen set it.
        const named = queens.find(([row]) => english.includes(`the queen in row ${row}:`));
        const [row, col] = strategy === "flags" ? named : [step.conflict.row, step.conflict.col];
        assert.deepEqual(apart.slice(1).map(Number), [
          target.row - row,
          Math.abs(target.col - col),
        ]);
      }
      if (/does better|as little attacked/.test(english)) {
        const attackers = (col) => others.filter((queen) => attack(queen, [step.row, col])).length;
        assert.ok(
          range(n).every((col) => col === step.from || attackers(col) >= attackers(step.col)),
        );
      }
    }
  });

  test(`every step of ${strategy} lights one line, and every lit clause holds`, () => {
    const sources = ["en", "ko"].map((lang) => pseudocode(lang)[strategy]);
    const programs = new URL(`../../www/modes/watch/code/programs/${strategy}/`, import.meta.url);
    for (const name of existsSync(programs) ? readdirSync(programs) : []) {
      sources.push(readFileSync(new URL(name, programs), "utf8"));
    }
    const all = [...moments(4, strategy), ...moments(5, strategy)].filter(({ done }) => !done);
    for (const [source, by] of sources.flatMap((source) => [
      [source, "row"],
      [source, "column"],
    ])) {
      const lines = parseListing(source, 4, by);
      for (const idea of ["choices", "constraint", "goal"])
        assert.ok(lines.some(({ tags }) => tags.includes(idea)));
      const clauses = lines.flatMap(({ pieces }) => pieces).filter(({ refuses }) => refuses);
      for (const moment of all) {
        assert.equal(
          lines.filter(({ tags }) => tags.some((tag) => litTags(moment).includes(tag))).length,
          1,
        );
        if (moment.step?.kind !== "reject") continue;
        const [conflict] = moment.conflicts;
        // The flags of the attacker alone, as a program would set them.
        const [r, c] = conflict.a;
        const [cols, down, up] = [c, r - c + moment.n - 1, r + c].map((line) => ({ [line]: true }));
        const holds = ({ text }) =>
          new Function(
            "cols",
            "rows",
            "down",
            "up",
            `return ${fillIn(text, conflict, by, moment.n)}`,
          )(cols, cols, down, up);
        assert.deepEqual(
          clauses.filter(holds).flatMap(({ refuses }) => refuses),
          [conflict.line],
        );
      }
    }
  });
}
