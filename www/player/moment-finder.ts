import { SearchTrack } from "../engine/track.ts";
import type { SearchView } from "./host.ts";
import { ANY_DEPTH, type Track } from "./player.ts";

/**
 * Gives the step once it is there, null if the search has none, and undefined to be called again.
 */
export type Attempt = (millis: number) => number | null | undefined;

const end =
  (track: Track): Attempt =>
  (millis) =>
    track.go(Infinity, {}, millis) ? track.state.index : undefined;

const solution =
  (track: Track, wanted: number): Attempt =>
  (millis) => {
    track.go(Infinity, { solution: true }, millis);
    const { solutions, index, done } = track.state;
    if (solutions === wanted) return index;
    return done ? null : undefined;
  };

/** A dead end is the step before a queen is taken back because the next row had no square. */
function deadend(track: Track, wanted: number): Attempt {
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
  readonly name;
  #track;
  #attempt;

  /** @param open makes all that the mode plays */
  constructor(name: string, view: SearchView, open: () => Track) {
    const [kind, number] = name.split(":");
    this.name = name;
    this.#track = kind === "end" ? open() : new SearchTrack(view);
    const attempts = { end, solution, deadend };
    this.#attempt = attempts[kind as keyof typeof attempts](this.#track, Number(number));
  }

  work(millis: number) {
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
