import type { Picture, Sprite } from "./picture.ts";

const keyOf = ({ row, col }: Sprite) => `${row} ${col}`;

/** Derives motion from one picture and the next: queens land, lift off or slide along their row. */
export class Motion {
  #before: Picture | undefined;
  #after: Picture | undefined;
  #start = 0;
  moving = false;

  /**
   * `picture` as it looks at `now`.
   * @param millis how long a change takes
   * @param slides whether a queen that changes column is the same queen
   */
  at(picture: Picture, now: number, millis: number, slides: boolean): Picture {
    if (`${picture.queens.map(keyOf)}` !== `${this.#after?.queens.map(keyOf)}`) {
      this.#before = this.#after;
      this.#start = now;
    }
    this.#after = picture;
    const before = this.#before;
    this.moving = before?.n === picture.n && now - this.#start < millis;
    if (!before || !this.moving) return picture;

    const done = 1 - (1 - (now - this.#start) / millis) ** 3;
    const had = new Set(before.queens.map(keyOf));
    const has = new Set(picture.queens.map(keyOf));
    const gone = new Set(before.queens.filter((queen) => !has.has(keyOf(queen))));
    const queens = picture.queens.map((queen) => {
      if (had.has(keyOf(queen))) return queen;
      const origin = slides && [...gone].find(({ row }) => row === queen.row);
      if (!origin) return { ...queen, presence: done };
      gone.delete(origin);
      return { ...queen, col: origin.col + (queen.col - origin.col) * done };
    });
    const leaving = [...gone].map((queen) => ({ ...queen, presence: 1 - done }));
    const rowsDown = picture.queens.length - before.queens.length;
    const masks = picture.masks && {
      ...picture.masks,
      shift: Math.abs(rowsDown) === 1 ? rowsDown * (1 - done) : 0,
    };
    return { ...picture, queens: [...leaving, ...queens], masks };
  }
}
