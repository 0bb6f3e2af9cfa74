const MOST_MOVES = 1000;

/** Undo and redo. @template T */
export class History {
  /** @type {T[]} */
  #states;
  #now = 0;

  /** @param {T} first */
  constructor(first) {
    this.#states = [first];
  }

  /** The state `by` moves from this one, if there is one. @param {number} by @returns {T | undefined} */
  peek(by) {
    return this.#states[this.#now + by];
  }

  /** @param {number} by */
  go(by) {
    const state = this.peek(by);
    if (state !== undefined) this.#now += by;
    return state;
  }

  /** Notes a state, unless it is the one that undo or redo has just gone to. @param {T} state */
  note(state) {
    if (JSON.stringify(state) === JSON.stringify(this.peek(0))) return;
    this.#states = [...this.#states.slice(0, this.#now + 1), state].slice(-MOST_MOVES);
    this.#now = this.#states.length - 1;
  }
}
