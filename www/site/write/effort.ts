import { inSlices } from "../../engine/slices.ts";
import { SearchTrack } from "../../engine/track.ts";

/** Our strategies, each with the largest N that it gets through in about a second. */
const STRATEGIES = { backtracking: 13, "fewest-choices": 12, exhaustive: 8 };

/** One call for the empty board, and one for each queen placed. */
export async function callsOfOurs(n: number, signal: AbortSignal) {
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
