// What a JavaScript programmer would write. Self-contained, so that a browser can be sent them too.

/** The textbook recursion, which checks each square against every queen above it. @param {number} n */
export function textbook(n) {
  const board = new Array(n).fill(0);
  /** @param {number} row @param {number} col */
  function safe(row, col) {
    for (let r = 0; r < row; r++) {
      if (board[r] === col || Math.abs(board[r] - col) === row - r) return false;
    }
    return true;
  }
  /** @param {number} row @returns {number} */
  function solve(row) {
    if (row === n) return 1;
    let solutions = 0;
    for (let col = 0; col < n; col++) {
      if (safe(row, col)) {
        board[row] = col;
        solutions += solve(row + 1);
      }
    }
    return solutions;
  }
  return solve(0);
}

/** Three masks, the lowest free bit first, and the first row halved by its mirror. @param {number} n */
export function baseline(n) {
  const all = (1 << n) - 1;
  /** @param {number} columns @param {number} left @param {number} right @returns {number} */
  function solve(columns, left, right) {
    if (columns === all) return 1;
    let solutions = 0;
    for (let free = all & ~(columns | left | right); free !== 0; ) {
      const bit = free & -free;
      free ^= bit;
      solutions += solve(columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return solutions;
  }
  let total = 0;
  for (let col = 0; 2 * col < n; col++) {
    const bit = 1 << col;
    total += (2 * col + 1 === n ? 1 : 2) * solve(bit, bit << 1, bit >> 1);
  }
  return total;
}
