import assert from "node:assert/strict";
import { test } from "node:test";
import { boardScene } from "../../www/board/scene.ts";
import { queen } from "../../www/board/shapes.ts";
import { SearchTrack } from "../../www/engine/track.ts";
import { init } from "../../www/engine/wasm.ts";
import { pictureOf } from "../../www/player/picture.ts";

await init();
const OUTLINE = queen(0, 0, 1, "queen").d;

for (const strategy of ["backtracking", "flags"]) {
  test(`${strategy}: only the queen on trial is red, and refused squares keep their crosses`, () => {
    const track = new SearchTrack({ n: 6, strategy });
    const look = { strategy, base: 0, by: "row", panels: [], queens: [], blocked: [] };
    let refused = [];
    for (
      track.go(1, {}, Infinity);
      !track.moment.done;
      track.go(track.moment.index + 1, {}, Infinity)
    ) {
      const { step, queens } = track.moment;
      if (step.kind === "reject") refused.push([step.row, step.col]);
      if (step.kind === "remove") refused = refused.filter(([row]) => row <= step.row);
      const picture = pictureOf(track.moment, look, "en");
      assert.deepEqual(picture.crosses, step.kind === "solution" ? [] : refused);
      const drawn = boardScene(picture, 400, 400).filter(({ d }) => d === OUTLINE);
      const ghost = { reject: ["conflict"], remove: ["muted"] }[step.kind] ?? [];
      assert.deepEqual(
        drawn.map(({ fill }) => fill),
        [...ghost, ...queens.map(() => "queen")],
      );
    }
  });
}
