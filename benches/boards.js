import { findOne, format, init, solve } from "n-queens";
import { check } from "../www/js/engine/check.js";
import { read } from "../www/js/engine/notation.js";
import { init as initSource } from "../www/js/engine/wasm.js";
import { published, report, seconds } from "./measure.js";

await Promise.all([init(), initSource()]);

const grids = `${[...solve(12)].map((solution) => format(solution, "grid")).join("\n\n")}\n\n`;
for (const copies of [1, 7]) {
  const text = grids.repeat(copies);
  const checking = async () => {
    const result = await check(text, {});
    return "first" in result && [result.boards, result.invalid.count, result.missing];
  };
  const time = await seconds(checking, [
    copies * published.total.byN[12],
    0,
    { kind: "found", solutions: { count: 0, listed: [] } },
  ]);
  report(
    `Checking N=12's grids x${copies}, ${(text.length / 1e6).toFixed(1)} MB`,
    `${time.toFixed(2)} s`,
    copies === 1 ? "2 s" : undefined,
    time < 2,
  );
}

const large = grids.repeat(7);
const parsing = await seconds(() => "boards" in read(large, {}), true);
report("Of that, parsing, which is one piece", `${parsing.toFixed(2)} s`);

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
