import { SearchTrack } from "../engine/track.js";
import { ANY_DEPTH } from "./player.js";

/** @import { Track } from "./player.js" */
/** Gives the step once it is there, null if the search has none, and undefined to be called again. @typedef {(millis: number) => number | null | undefined} Attempt */

/** @param {Track} track @returns {Attempt} */
const end = (track) => (millis) => (track.go(Infinity, {}, millis) ? track.state.index : undefined);

/** @param {Track} track @param {number} wanted @returns {Attempt} */
const solution = (track, wanted) => (millis) => {
  track.go(Infinity, { solution: true }, millis);
  const { solutions, index, done } = track.state;
  if (solutions === wanted) return index;
  return done ? null : undefined;
};

/** A dead end is the step before a queen is taken back because the next row had no square. @param {Track} track @param {number} wanted @returns {Attempt} */
function deadend(track, wanted) {
  let seen = 0;
  return (millis) => {
    if (!track.go(Infinity, { floor: ANY_DEPTH }, millis)) return undefined;
    const { removalReason, index, done } = track.moment;
    if (removalReason?.kind === "deadEnd" && ++seen === wanted) return index - 1;
    return done ? null : undefined;
  };
}

/** Finds the step of a named moment, on a search of its own. */
export class MomentFinder {
  #track;
  #attempt;

  /** @param {string} name @param {import("../element/view.js").View} view @param {() => Track} open makes all that the mode plays */
  constructor(name, view, open) {
    const [kind, number] = name.split(":");
    this.name = name;
    this.#track = kind === "end" ? open() : new SearchTrack(view);
    const attempts = { end, solution, deadend };
    this.#attempt = attempts[/** @type {keyof typeof attempts} */ (kind)](
      this.#track,
      Number(number),
    );
  }

  /** @type {Attempt} */
  work(millis) {
    const deadline = performance.now() + millis;
    for (let left = millis; left > 0; left = deadline - performance.now()) {
      const step = this.#attempt(left);
      if (step !== undefined) return step;
    }
    return undefined;
  }

  close() {
    this.#track.close();
  }
}
