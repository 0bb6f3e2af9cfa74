/** @import { Session } from "../engine/track.js" */

/** At top speed thousands of solutions pass in a frame; only the latest are announced. */
const MOST_SOLUTIONS_A_FRAME = 128;

/** Turns a search's movement into the element's `step`, `solution` and `done` events. */
export class SearchEvents {
  #host;
  /** @type {Session | undefined} */
  #session;
  #index = 0;
  #solutions = 0;

  /** @param {import("../element/mode.js").Host} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * @param {import("../player/player.js").Track} track
   * @param {Session} session the search on that track whose solutions are told
   * @param {boolean} travelled
   */
  report(track, session, travelled) {
    if (session !== this.#session) [this.#session, this.#index, this.#solutions] = [session, 0, 0];
    const { index, done } = track.moment;
    const { solutions, step } = session.moment;
    if (index === this.#index) return;
    const { state } = track;
    this.#host.emit("step", state);

    const landed = step?.kind === "solution" && step.index === index ? 1 : 0;
    const passed = travelled
      ? Math.min(solutions - this.#solutions, MOST_SOLUTIONS_A_FRAME)
      : landed;
    const read = session.reader(4, () => {});
    for (let place = solutions - passed; place < solutions; place++) {
      const found = landed && place === solutions - 1 ? step : read(place);
      if (found) this.#host.emit("solution", { ...found, kind: "solution", number: place + 1 });
    }
    if (done) this.#host.emit("done", state);
    [this.#index, this.#solutions] = [index, solutions];
  }
}
