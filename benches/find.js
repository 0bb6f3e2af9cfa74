import { findOne, init } from "n-queens";
import { verify } from "../www/engine/find.ts";
import { init as initSource } from "../www/engine/wasm.ts";
import { report, seconds } from "./measure.js";

await Promise.all([init(), initSource()]);

let previous = 0;
for (const n of [100_000, 1_000_000, 10_000_000]) {
  /** @type {number[] | null} */
  let solution = null;
  const time = await seconds(async () => {
    solution = await findOne(n);
    return solution?.length;
  }, n);
  await seconds(() => verify(Uint32Array.from(solution ?? [])), true, 1);
  report(
    `findOne(${n.toLocaleString("en")})`,
    `${time.toFixed(3)} s`,
    n === 1e6 ? "0.5 s" : undefined,
    time < 0.5,
  );
  const growth = time / previous;
  if (n === 1e7)
    report("Ten million against one", `${growth.toFixed(0)} times`, "15", growth <= 15);
  previous = time;
}
