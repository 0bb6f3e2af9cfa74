/** @import { Session, Until } from "../../engine/track.js" */

/** Two searches on one clock. The one that ends first waits at its end. */
export class Lockstep {
  /** @param {Session} left @param {Session} right */
  constructor(left, right) {
    this.sessions = [left, right];
  }

  /** The search that the clock shows: the one behind, or the last to end. */
  get #timekeeper() {
    const [left, right] = this.sessions;
    const [a, b] = [left.moment, right.moment];
    if (a.done !== b.done) return a.done ? right : left;
    return a.index < b.index === a.done ? right : left;
  }

  /** @param {number} target @param {Until} _until @param {number} millis */
  go(target, _until, millis) {
    const leader = this.#timekeeper;
    const follower = this.sessions[leader === this.sessions[0] ? 1 : 0];
    const arrived = leader.go(target, {}, millis / 2);
    const goal = arrived ? target : leader.moment.index;
    return follower.go(goal, {}, millis / 2) && arrived;
  }

  get state() {
    return this.#timekeeper.state;
  }

  get moment() {
    return this.#timekeeper.moment;
  }

  /** The longer search's length, and the later of the first solutions. */
  survey(millis = 0) {
    const [a, b] = this.sessions.map((session) => session.survey(millis / 2));
    const [first, second] = [a, b].map(
      (one) => one.firstSolution ?? (one.complete ? one.steps : null),
    );
    return {
      ...(a.steps > b.steps ? a : b),
      complete: a.complete && b.complete,
      firstSolution: first === null || second === null ? null : Math.max(first, second),
    };
  }

  marks() {
    return this.sessions.flatMap((session) => session.marks());
  }

  close() {
    for (const session of this.sessions) session.close();
  }
}
