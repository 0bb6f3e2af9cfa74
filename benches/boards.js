import { findOne, init } from "n-queens";
import { report, seconds } from "./measure.js";

await init();

let state = 28;
let slowest = 0;
const random = () => {
  state = (state * 48_271) % 2_147_483_647;
  return state / 2_147_483_647;
};
for (let board = 0; board < 100; board++) {
  const squares = Array.from({ length: 28 * 28 }, (_, i) => [Math.floor(i / 28), i % 28]);
  const blocked = squares.filter(() => random() < 0.77);
  const fits = async () =>
    (await findOne(28, { blocked }))?.every(
      (col, row) => !blocked.some(([r, c]) => r === row && c === col),
    ) ?? true;
  slowest = Math.max(slowest, await seconds(fits, true, 1));
}
report(
  "Slowest of 100 boards of 28, 77% blocked",
  `${(slowest * 1000).toFixed(0)} ms`,
  "100 ms",
  slowest < 0.1,
);
