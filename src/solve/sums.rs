//! Proves that a position has no solution because its free diagonals are too far from the centre.
//!
//! Number the diagonals by `col - row` and the antidiagonals by `row + col`. However the open rows
//! are matched with the open columns, each kind of number has the same sum. The squares of both
//! kinds also have the same sum together, since `(c - r)² + (r + c)² = 2r² + 2c²`. If no choice of
//! free lines with the right sums has squares as small as that, there is no solution.

use crate::board::{MAX_SIZE, Position, Puzzle, bits};

/// Larger than any sum of squares, and small enough to add to.
const NO_WAY: u32 = u32::MAX / 4;

/// True only if `position` cannot be completed.
pub fn rule_out(puzzle: &Puzzle, position: &Position) -> bool {
    let open_columns = bits::first(puzzle.n()) & !position.columns;
    let (mut free, mut sums, mut squares) = ([0u64; 2], [0; 2], 0);
    for (row, col) in bits::members(position.open_rows).zip(bits::members(open_columns)) {
        for (kind, first_line) in [MAX_SIZE - 1 - row, row].into_iter().enumerate() {
            free[kind] |= u64::from(puzzle.free(position, row)) << first_line;
            sums[kind] += first_line + col;
            squares += (first_line + col).pow(2) as u32;
        }
    }
    let queens = position.open_rows.count_ones() as usize;
    least_squares(free[0], queens, sums[0]) + least_squares(free[1], queens, sums[1]) > squares
}

/// The least sum of squares of `count` members of `lines` that add up to `sum`.
fn least_squares(lines: u64, count: usize, sum: usize) -> u32 {
    // The same for every smaller count and sum, among the lines so far.
    let mut least = vec![NO_WAY; (count + 1) * (sum + 1)];
    least[0] = 0;
    for line in (0..64.min(sum + 1)).filter(|line| lines >> line & 1 == 1) {
        for taken in (1..=count).rev() {
            let (fewer, with_line) = least.split_at_mut(taken * (sum + 1));
            for (best, rest) in
                with_line[line..].iter_mut().zip(&fewer[(taken - 1) * (sum + 1)..][..=sum - line])
            {
                *best = (rest + line.pow(2) as u32).min(*best);
            }
        }
    }
    least[least.len() - 1]
}
