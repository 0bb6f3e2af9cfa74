import assert from "node:assert/strict";
import { test } from "node:test";
import { SearchTrack } from "../../www/engine/track.ts";
import { init } from "../../www/engine/wasm.ts";
import { SearchPair } from "../../www/modes/compare/search-pair.ts";
import { Commentary } from "../../www/player/commentary.ts";
import { Player } from "../../www/player/player.ts";

await init();

/** A player on a clock of the test's own. Its work is always done, however slow the machine. */
function setUp(track) {
  const go = track.go.bind(track);
  const lookAhead = track.lookAhead.bind(track);
  track.go = (target, until) => go(target, until, Infinity);
  track.lookAhead = () => {
    while (!track.summary.complete && track.summary.firstSolution === null) lookAhead(1);
    return track.summary;
  };
  let now = 0;
  const pending = new Set();
  const clock = {
    now: () => now,
    request: (work) => pending.add(work),
    cancel: (work) => pending.delete(work),
  };
  const run = (millis) => {
    for (const end = now + millis; now < end; ) {
      now += 10;
      for (const work of [...pending]) if (pending.delete(work)) work(1000);
    }
  };
  return { player: new Player(track, clock, () => {}), run, pending };
}

for (const [n, speed] of [
  [4, null],
  [4, 2],
  [5, 5],
  [6, 10],
  [6, 100],
  [8, 1000],
  [9, 50_000],
]) {
  test(`at N=${n} and speed ${speed}, each sentence stays a second, and is never ahead`, () => {
    const { player, run } = setUp(new SearchTrack({ n }));
    while (!player.track.summary.complete) SearchTrack.prototype.lookAhead.call(player.track, 10);
    player.chosenSpeed = speed;
    player.play();
    const commentary = new Commentary(player, 0);
    const changes = [];
    let now = 0;
    for (; player.playing; now += 10) {
      const { sentence } = commentary.at(now, { strategy: "backtracking", base: 0 }, "en");
      if (sentence !== changes.at(-1)?.sentence) changes.push({ now, sentence });
      assert.ok(
        Number(sentence.match(/solution (\d+)/)?.[1] ?? 0) <= player.track.moment.solutions,
      );
      run(10);
    }
    assert.ok(changes.some(({ sentence }) => /solution/.test(sentence)));
    assert.equal(
      changes.some(({ sentence }) => /row \d/i.test(sentence)),
      player.speed <= 10,
    );
    for (const [i, change] of changes.entries())
      assert.ok(
        (changes[i + 1]?.now ?? now) - change.now >= 1000,
        `${change.now}: ${change.sentence}`,
      );
  });
}

test("however often Play is pressed, there is one run at the chosen speed", () => {
  const { player, run, pending } = setUp(new SearchTrack({ n: 8 }));
  player.chosenSpeed = 10;
  for (let i = 0; i < 5; i++) player.play();
  player.reset();
  player.play();
  run(3000);
  assert.deepEqual([player.index, pending.size], [30, 1]);
  player.chosenSpeed = 100;
  run(1000);
  assert.equal(player.index, 130);
  player.pause();
  run(100);
  assert.deepEqual([player.index, pending.size], [130, 0]);
});

test("left to itself, the first solution comes after about ten seconds", () => {
  for (const n of [4, 6, 8, 14, 20]) {
    const { player, run } = setUp(new SearchTrack({ n }));
    player.play();
    run(9500);
    assert.equal(player.track.moment.solutions, 0, `N=${n}`);
    run(700);
    assert.equal(player.track.moment.step.kind, "solution", `N=${n}`);
  }
});

test("every solution is held on the board", () => {
  const { player, run } = setUp(new SearchTrack({ n: 6 }));
  player.chosenSpeed = 1000;
  player.play();
  const framesOn = new Map();
  while (player.playing) {
    run(10);
    const { step } = player.track.moment;
    if (step.kind === "solution") framesOn.set(step.index, (framesOn.get(step.index) ?? 0) + 1);
  }
  assert.deepEqual(
    [...framesOn.values()].map((count) => count > 50),
    [true, true, true, true],
  );
});

test("a range loops, and is never left", () => {
  const { player, run } = setUp(new SearchTrack({ n: 4 }));
  Object.assign(player, { chosenSpeed: 50, range: [5, 9] });
  player.seek(0);
  player.play();
  const visited = [];
  for (let i = 0; i < 150; i++) {
    if (visited.at(-1) !== player.index) visited.push(player.index);
    run(10);
  }
  assert.deepEqual(visited.slice(0, 10), [5, 6, 7, 8, 9, 5, 6, 7, 8, 9]);
});

test("two searches keep one clock, forward and back, past the end of the shorter", () => {
  const pair = new SearchPair([
    new SearchTrack({ n: 4, strategy: "exhaustive" }),
    new SearchTrack({ n: 4 }),
  ]);
  const { player } = setUp(pair);
  for (const [target, expected] of [
    [40, [40, 40]],
    [200, [200, 78]],
    [Infinity, [428, 78]],
    [77, [77, 77]],
    [0, [0, 0]],
  ]) {
    player.seek(target);
    assert.deepEqual(
      pair.tracks.map(({ moment }) => moment.index),
      expected,
    );
    assert.equal(player.index, expected[0]);
  }
});
