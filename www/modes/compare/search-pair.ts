import type { SearchTrack, Until } from "../../engine/track.ts";

/** Two searches on one clock. The one that ends first waits at its end. */
export class SearchPair {
  readonly tracks;

  /** @param tracks the left and the right */
  constructor(tracks: SearchTrack[]) {
    this.tracks = tracks;
  }

  /** The search that the clock shows: the one behind, or the last to end. */
  get #shown() {
    const [left, right] = this.tracks;
    const a = left.moment;
    const b = right.moment;
    if (a.done !== b.done) return a.done ? right : left;
    return a.index < b.index === a.done ? right : left;
  }

  go(target: number, _until: Until, millis: number) {
    const leader = this.#shown;
    const follower = this.tracks[leader === this.tracks[0] ? 1 : 0];
    const arrived = leader.go(target, {}, millis / 2);
    const goal = arrived ? target : leader.moment.index;
    return follower.go(goal, {}, millis / 2) && arrived;
  }

  get state() {
    return this.#shown.state;
  }

  get moment() {
    return this.#shown.moment;
  }

  /** The longer search's length, and the later of the first solutions. */
  get summary() {
    const [a, b] = this.tracks.map((track) => track.summary);
    const first = a.firstSolution ?? (a.complete ? a.steps : null);
    const second = b.firstSolution ?? (b.complete ? b.steps : null);
    return {
      ...(a.steps > b.steps ? a : b),
      complete: a.complete && b.complete,
      firstSolution: first === null || second === null ? null : Math.max(first, second),
    };
  }

  lookAhead(millis: number) {
    for (const track of this.tracks) track.lookAhead(millis / 2);
    return this.summary;
  }

  marks() {
    return this.tracks.flatMap((track) => track.marks());
  }

  close() {
    for (const track of this.tracks) track.close();
  }
}
