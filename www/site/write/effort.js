import { inSlices } from "../../engine/slices.js";
import { SearchTrack } from "../../engine/track.js";

/** Our strategies, each with the largest N that it gets through in about a second. */
const STRATEGIES = { backtracking: 13, "fewest-choices": 12, exhaustive: 8 };

/** One call for the empty board, and one for each queen placed. @param {number} n @param {AbortSignal} signal */
export async function callsOfOurs(n, signal) {
  /** @type {[strategy: string, calls: number][]} */
  const calls = [];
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
