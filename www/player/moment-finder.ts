import { SearchTrack } from "../engine/track.ts";
import { readSquares } from "../engine/writing.ts";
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

/** @param next finds one more each time */
function counting(next: Attempt, wanted: number): Attempt {
  let seen = 0;
  return (millis) => {
    const step = next(millis);
    return typeof step === "number" && ++seen < wanted ? undefined : step;
  };
}

function attemptAt(name: string, track: SearchTrack, n: number): Attempt {
  const [kind, detail, number = 1] = name.split(":");
  if (kind === "solution") return solution(track, Number(detail));
  if (kind === "deadend") return counting((millis) => track.nextDeadEnd(millis), Number(detail));
  const named = readSquares(detail, n);
  if (named?.kind !== "squares") return () => null;
  const next: Attempt = (millis) => track.nextOn(kind as "place", named.squares[0], millis);
  return counting(next, Number(number));
}

/** Finds the step of a named moment, on a search of its own. */
export class MomentFinder {
  readonly name;
  #track: Track;
  #attempt;

  /** @param open makes all that the mode plays */
  constructor(name: string, view: SearchView, open: () => Track) {
    this.name = name;
    if (name === "end") {
      this.#track = open();
      this.#attempt = end(this.#track);
    } else {
      const track = new SearchTrack(view);
      this.#track = track;
      this.#attempt = attemptAt(name, track, view.n);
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
