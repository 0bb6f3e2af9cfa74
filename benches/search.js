import { init, Search, solve } from "n-queens";
import { textbook } from "./baselines.js";
import { megabytes, published, report, seconds } from "./measure.js";

/** The growth in resident memory between the first tenth of `work` and its end. @param {(share: number) => void} work */
function growth(work) {
  work(0.1);
  const before = process.memoryUsage.rss();
  work(1);
  return Math.max(0, process.memoryUsage.rss() - before);
}

await init();

const total = published.total.byN[13];
const plain = await seconds(() => textbook(13), total);
const seek = await seconds(() => new Search(13).seek(Infinity).solutions, total);
report(
  "Seek to the end of N=13",
  `${seek.toFixed(3)} s, ${(plain / seek).toFixed(1)}x the textbook`,
  "2x",
  plain / seek >= 2,
);

const traced = new Search(32);
const { step } = traced.seek(2_800_000_000);
const first = await seconds(() => solve(32).next().value?.length, 32);
report("First solution of N=32", `${first.toFixed(3)} s`, "about 1 s", first < 1.5);

const back = await seconds(
  () => {
    for (let i = 0; i < 10_000; i++) traced.back();
    return traced.state.index;
  },
  (step?.index ?? 0) - 10_000,
  1,
);
report("10,000 steps back, 2.8 billion steps in", `${back.toFixed(3)} s`);

const solutions = solve(16);
let taken = 0;
const solving = growth((share) => {
  for (; taken < share * 1e6; taken++) solutions.next();
});
report(
  "Memory, 100,000 to 1,000,000 solutions",
  `+${megabytes(solving)}`,
  "flat",
  solving < 2 ** 23,
);

const long = new Search(16);
const seeking = growth((share) => long.seek(share * 1e9));
report(
  "Memory, 100 million to 1 billion steps",
  `+${megabytes(seeking)}`,
  "flat",
  seeking < 2 ** 23,
);
