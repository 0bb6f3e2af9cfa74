const MOST_MOVES = 1000;

/** Undo and redo. */
export class History<T> {
  #states: T[];
  #now = 0;

  constructor(first: T) {
    this.#states = [first];
  }

  /** The state `by` moves from this one, if there is one. */
  peek(by: number): T | undefined {
    return this.#states[this.#now + by];
  }

  go(by: number) {
    const state = this.peek(by);
    if (state !== undefined) this.#now += by;
    return state;
  }

  /** Notes a state, unless it is the one that undo or redo has just gone to. */
  note(state: T) {
    if (JSON.stringify(state) === JSON.stringify(this.peek(0))) return;
    this.#states = [...this.#states.slice(0, this.#now + 1), state].slice(-MOST_MOVES);
    this.#now = this.#states.length - 1;
  }
}
