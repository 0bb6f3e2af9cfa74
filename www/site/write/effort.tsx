import { useEffect, useState } from "preact/hooks";
import { inSlices } from "../../engine/slices.ts";
import { SearchTrack } from "../../engine/track.ts";
import { strategyName } from "../../player/strategy-names.ts";
import { useElement } from "../../ui/context.ts";
import { grouped } from "../../ui/numbers.ts";
import { words } from "./words.ts";

/** Our strategies, each with the largest N that it gets through in about a second. */
const STRATEGIES = { backtracking: 13, "fewest-choices": 12, exhaustive: 8 };

/** One call for the empty board, and one for each queen placed. */
async function callsOfOurs(n: number, signal: AbortSignal) {
  const calls: [strategy: string, calls: number][] = [];
  for (const [strategy] of Object.entries(STRATEGIES).filter(([, largest]) => n <= largest)) {
    const track = new SearchTrack({ n, strategy });
    try {
      await inSlices((millis) => track.go(Number.MAX_SAFE_INTEGER, {}, millis), signal);
      calls.push([strategy, track.state.placed + 1]);
    } finally {
      track.close();
    }
  }
  return calls;
}

/** A right program's number of calls, beside those of our strategies. */
export function Effort({ n, calls }: { n: number; calls: number }) {
  const { lang } = useElement();
  const [ours, setOurs] = useState<[string, number][]>([]);
  useEffect(() => {
    const wanted = new AbortController();
    setOurs([]);
    callsOfOurs(n, wanted.signal).then(setOurs, () => {});
    return () => wanted.abort();
  }, [n]);
  const say = words(lang);
  const rows = [
    [say.yours, calls],
    ...ours.map(([name, count]) => [strategyName(lang, name), count]),
  ];
  return (
    <div class="effort">
      <p class="note">{say.calls}</p>
      <dl>
        {rows.map(([name, count]) => (
          <div>
            <dt>{name}</dt>
            <dd>{grouped(Number(count))}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
