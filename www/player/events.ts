import type { SearchTrack } from "../engine/track.ts";
import type { PlayerHost } from "./host.ts";
import type { Track } from "./player.ts";

/** At top speed thousands of solutions pass in a frame; only the latest are announced. */
const MOST_SOLUTIONS_A_FRAME = 128;

/** Turns a search's movement into the element's `step`, `solution` and `done` events. */
export class SearchEvents {
  #host;
  #track: SearchTrack | undefined;
  #index = 0;
  #solutions = 0;

  constructor(host: PlayerHost) {
    this.#host = host;
  }

  /**
   * @param played what the player drives
   * @param track the search in it whose solutions are told
   * @param wasPlayed whether the steps since the last report were played through
   */
  report(played: Track, track: SearchTrack, wasPlayed: boolean) {
    if (track !== this.#track) {
      this.#track = track;
      this.#index = 0;
      this.#solutions = 0;
    }
    const { index, done } = played.moment;
    const { solutions, step } = track.moment;
    if (index === this.#index) return;
    const { state } = played;
    this.#host.emit("step", state);

    const landed = step?.kind === "solution" && step.index === index ? 1 : 0;
    const passed = wasPlayed
      ? Math.min(solutions - this.#solutions, MOST_SOLUTIONS_A_FRAME)
      : landed;
    const read = track.reader(4, () => {});
    for (let place = solutions - passed; place < solutions; place++) {
      const found = landed && place === solutions - 1 ? step : read(place);
      if (found) this.#host.emit("solution", { ...found, kind: "solution", number: place + 1 });
    }
    if (done) this.#host.emit("done", state);
    this.#index = index;
    this.#solutions = solutions;
  }
}
