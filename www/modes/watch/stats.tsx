import type { State } from "../../engine/types.ts";
import { useElement } from "../../ui/context.ts";
import { grouped } from "../../ui/numbers.ts";
import { words } from "./words.ts";

/** Where the line is too short for them all, the last ones are left out. */
const COUNTERS = ["solutions", "tried", "placed", "index"] as const;

export function Stats({ state }: { state: State }) {
  const { stats } = words(useElement().lang);
  return (
    <p class="counters">
      {COUNTERS.map((name) => {
        const [before, after] = stats[name].split("#");
        return (
          <span>
            {before}
            <span data-counter={name}>{grouped(state[name])}</span>
            {after}
          </span>
        );
      })}
    </p>
  );
}
