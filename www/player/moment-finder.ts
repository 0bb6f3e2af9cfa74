import { SearchTrack } from "../engine/track.ts";
import type { SearchView } from "./host.ts";
import type { Track } from "./player.ts";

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

function deadend(track: SearchTrack, wanted: number): Attempt {
  let seen = 0;
  return (millis) => {
    const step = track.nextDeadEnd(millis);
    return typeof step === "number" && ++seen < wanted ? undefined : step;
  };
}

/** Finds the step of a named moment, on a search of its own. */
export class MomentFinder {
  readonly name;
  #track: Track;
  #attempt;

  /** @param open makes all that the mode plays */
  constructor(name: string, view: SearchView, open: () => Track) {
    const [kind, number] = name.split(":");
    this.name = name;
    if (kind === "end") {
      this.#track = open();
      this.#attempt = end(this.#track);
    } else {
      const track = new SearchTrack(view);
      this.#track = track;
      this.#attempt = (kind === "solution" ? solution : deadend)(track, Number(number));
    }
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
