import { count } from "../engine/count.js";
import { findOne } from "../engine/find.js";
import { attackedSquares, conflicts } from "../engine/notation.js";
import { includes, squaresIn } from "../engine/squares.js";

/** @import { Position } from "../element/position.js" */
/** @import { Solution, Square } from "../engine/types.js" */

/** After this long, a count gives way to whether there is any solution at all. */
const COUNT_MILLIS = 500;
const LARGEST_QUICK_EMPTY_BOARD = 16;
/** Counting for every free square visits each solution once for each empty row. */
const MOST_SOLUTIONS_TO_SHARE_OUT = 20_000;

/** What is known of one position. It is worked out in slices, and dropped with the position. */
export class Analysis {
  /** A solution that contains the position; null if there is none; undefined until known. @type {Solution | null | undefined} */
  solution;
  /** How many do; null if that is too slow to count; undefined until known. @type {number | null | undefined} */
  total;
  /** For free squares, the solutions through each, or only whether there are any. @type {{ square: Square, solutions: number | boolean }[]} */
  shares = [];

  #stopper = new AbortController();
  #position;
  #onChange;
  #counted;
  #isSharing = false;

  /** @param {Position} position @param {() => void} onChange */
  constructor({ n, queens, blocked }, onChange) {
    this.#position = { n, queens, blocked, signal: this.#stopper.signal };
    this.#onChange = onChange;
    const attacked = attackedSquares(n, queens);
    const isOpen = (/** @type {Square} */ square) =>
      !includes(queens, square) && !includes(blocked, square);
    this.pairs = conflicts(queens);
    this.onBlocked = queens.find((queen) => includes(blocked, queen));
    this.shaded = squaresIn(attacked).filter(isOpen);
    this.free = squaresIn(attacked.map((mask) => ~mask)).filter(isOpen);
    this.isSolved = queens.length === n && this.pairs.length === 0 && !this.onBlocked;
    this.#counted = this.#unlessDropped(() => this.#count());
  }

  /** @template T @param {() => Promise<T>} work */
  async #unlessDropped(work) {
    try {
      const result = await work();
      this.#stopper.signal.throwIfAborted();
      this.#onChange();
      return result;
    } catch (error) {
      if (!this.#stopper.signal.aborted) throw error;
    }
  }

  /** @param {Square[]} queens */
  #find(queens) {
    return findOne(this.#position.n, { ...this.#position, queens });
  }

  async #count() {
    const { n, queens, blocked, signal } = this.#position;
    this.solution = await this.#find(queens);
    if (!this.solution) {
      this.total = 0;
      return;
    }
    this.#onChange();
    const patience = new AbortController();
    const giveUp = () => patience.abort();
    const timer = setTimeout(giveUp, COUNT_MILLIS);
    signal.addEventListener("abort", giveUp);
    if (signal.aborted || (queens.length + blocked.length === 0 && n > LARGEST_QUICK_EMPTY_BOARD))
      giveUp();
    const counted = await count(n, { queens, blocked, workers: 0, signal: patience.signal }).catch(
      () => null,
    );
    clearTimeout(timer);
    this.total = counted ? counted.total : null;
  }

  /** Starts filling in `shares`. */
  shareOut() {
    if (this.#isSharing) return;
    this.#isSharing = true;
    this.#unlessDropped(async () => {
      await this.#counted;
      const { n, queens } = this.#position;
      for (const square of this.free) {
        const tried = { ...this.#position, queens: [...queens, square], workers: 0 };
        const countable = (this.total ?? Infinity) <= MOST_SOLUTIONS_TO_SHARE_OUT;
        const solutions = countable
          ? this.total && (await count(n, tried)).total
          : !!(await findOne(n, tried));
        this.shares.push({ square, solutions: solutions ?? 0 });
        this.#onChange();
      }
    });
  }

  /** A solution that contains the position, once that is known. */
  complete() {
    return this.#unlessDropped(async () =>
      this.solution === undefined ? this.#find(this.#position.queens) : this.solution,
    );
  }

  /**
   * A queen to place; or one to take back, and whether that is enough; or null if even the empty
   * board has no solution.
   * @param {Square | undefined} latest the queen to suspect first
   * @returns {Promise<{ kind: "place" | "takeBack" | "takeBackFirst", square: Square } | null | undefined>}
   */
  hint(latest) {
    return this.#unlessDropped(async () => {
      const { queens } = this.#position;
      const solution = await this.#find(queens);
      if (solution) {
        const row = solution.findIndex((col, row) => !includes(queens, [row, col]));
        return { kind: "place", square: [row, solution[row]] };
      }
      if (!(await this.#find([]))) return null;
      const suspects = [...queens]
        .reverse()
        .sort((a, b) => Number(`${b}` === `${latest}`) - Number(`${a}` === `${latest}`));
      for (const square of suspects) {
        if (await this.#find(queens.filter((queen) => queen !== square)))
          return { kind: "takeBack", square };
      }
      // No one queen is to blame: name the first that does not fit with those before it.
      let kept = 0;
      while (await this.#find(queens.slice(0, kept + 1))) kept++;
      return { kind: "takeBackFirst", square: queens[kept] };
    });
  }

  drop() {
    this.#stopper.abort();
  }
}
