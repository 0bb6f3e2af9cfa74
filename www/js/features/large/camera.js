/** At its closest, the view is this many squares across. */
const CLOSEST = 8;

/** The part of a huge board that is in view: a square of `span` squares, from `row` and `col`. */
export class Camera {
  row = 0;
  col = 0;

  /** @param {Uint32Array} solution */
  constructor(solution) {
    this.solution = solution;
    this.span = solution.length;
  }

  get canZoomIn() {
    return this.span > CLOSEST;
  }

  get canZoomOut() {
    return this.span < this.solution.length;
  }

  /** @param {number} down @param {number} across both in views */
  pan(down, across) {
    const inside = (/** @type {number} */ start) =>
      Math.max(0, Math.min(start, this.solution.length - this.span));
    this.row = inside(this.row + down * this.span);
    this.col = inside(this.col + across * this.span);
  }

  /**
   * Zooms about a point of the view. A huge board is nearly all empty squares, so zooming in
   * closes on the queen nearest to that point.
   * @param {number} factor
   */
  zoom(factor, down = 0.5, across = 0.5) {
    const pointed = [this.row + down * this.span, this.col + across * this.span];
    const [row, col] = factor > 1 ? this.#nearestQueen(pointed[0], pointed[1]) : pointed;
    this.span = Math.max(CLOSEST, Math.min(this.span / factor, this.solution.length));
    this.row = row;
    this.col = col;
    this.pan(-down, -across);
  }

  /** Centres on the queen `by` rows from the middle one. @param {number} by */
  visit(by) {
    const [middle] = this.#nearestQueen(this.row + this.span / 2, this.col + this.span / 2);
    const row = Math.floor(middle + by + this.solution.length) % this.solution.length;
    this.row = row + 0.5;
    this.col = this.solution[row] + 0.5;
    this.pan(-0.5, -0.5);
  }

  /** The centre of its square. @param {number} row @param {number} col */
  #nearestQueen(row, col) {
    let nearest = [row, col];
    let distance = Infinity;
    for (let apart = 0; apart - 1 < distance; apart++) {
      for (const candidate of [Math.floor(row) - apart, Math.floor(row) + apart]) {
        const centre = [candidate + 0.5, this.solution[candidate] + 0.5];
        // Past the edge of the board this is NaN, which is never nearer.
        const away = Math.hypot(centre[0] - row, centre[1] - col);
        if (away < distance) {
          nearest = centre;
          distance = away;
        }
      }
    }
    return nearest;
  }
}
