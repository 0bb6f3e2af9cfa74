//! Local search for huge boards, after Sosic and Gu: keep the queens a permutation, so that only
//! diagonals can clash; place them greedily; then repair the last few by swapping rows.
//!
//! Published links show these boards, so the constants and the use of chance must not change.

use crate::board::Solution;
use crate::random::Random;

/// A row takes a clashing column after this many have been tried.
const PLACING_TRIES: usize = 64;
/// The search starts again after this many swaps in a row have failed, as can happen on small boards.
const SWAP_TRIES: usize = 4096;
const WORK_PER_PIECE: usize = 4096;

#[derive(Clone, Debug)]
pub(crate) struct LocalSearch {
    n: usize,
    random: Random,
    pub columns: Solution,
    /// The queens on each diagonal and on each antidiagonal.
    diagonals: Vec<u8>,
    antidiagonals: Vec<u8>,
    placed: usize,
    /// Rows that were placed with a clash.
    clashing_rows: Vec<usize>,
}

impl LocalSearch {
    /// For `n` from 4.
    pub fn new(n: usize, seed: u32) -> Self {
        Self {
            n,
            random: Random::new(seed),
            columns: Vec::with_capacity(n),
            diagonals: Vec::with_capacity(2 * n),
            antidiagonals: Vec::with_capacity(2 * n),
            placed: 0,
            clashing_rows: Vec::new(),
        }
    }

    /// Does a small piece of the work. True once `columns` is a solution.
    pub fn work(&mut self) -> bool {
        let laid_out = self.columns.len();
        if laid_out < self.n {
            // Even clearing the memory of ten million queens is too long for one piece.
            self.columns.extend(laid_out..self.n.min(laid_out + 16 * WORK_PER_PIECE));
            self.diagonals.resize(2 * self.columns.len(), 0);
            self.antidiagonals.resize(2 * self.columns.len(), 0);
        } else if self.placed < self.n {
            for _ in 0..WORK_PER_PIECE.min(self.n - self.placed) {
                self.place_next();
            }
        } else if let Some(row) = self.clashing_rows.pop() {
            if !self.repair(row) {
                *self = Self { random: self.random.clone(), ..Self::new(self.n, 0) };
            }
        } else {
            return true;
        }
        false
    }

    fn queens_in_line(&self, row: usize, col: usize) -> u8 {
        self.diagonals[self.n + col - row] + self.antidiagonals[row + col]
    }

    /// Adds `change` to the lines of the queen in `row`.
    fn add_to_lines(&mut self, row: usize, change: i8) {
        let col = self.columns[row];
        for line in [&mut self.diagonals[self.n + col - row], &mut self.antidiagonals[row + col]] {
            *line = line.wrapping_add_signed(change);
        }
    }

    fn place_next(&mut self) {
        let row = self.placed;
        let mut other = row;
        let found = (0..PLACING_TRIES).any(|_| {
            other = row + self.random.below(self.n - row);
            self.queens_in_line(row, self.columns[other]) == 0
        });
        self.columns.swap(row, other);
        self.add_to_lines(row, 1);
        self.placed += 1;
        if !found {
            self.clashing_rows.push(row);
        }
    }

    /// A safe queen is alone on both of its lines.
    fn is_safe(&self, row: usize) -> bool {
        self.queens_in_line(row, self.columns[row]) == 2
    }

    fn swap(&mut self, a: usize, b: usize) {
        [a, b].into_iter().for_each(|row| self.add_to_lines(row, -1));
        self.columns.swap(a, b);
        [a, b].into_iter().for_each(|row| self.add_to_lines(row, 1));
    }

    /// Looks for a swap that leaves both queens safe.
    fn repair(&mut self, row: usize) -> bool {
        self.is_safe(row)
            || (0..SWAP_TRIES.min(8 * self.n)).any(|_| {
                let other = (row + 1 + self.random.below(self.n - 1)) % self.n;
                self.swap(row, other);
                let repaired = self.is_safe(row) && self.is_safe(other);
                if !repaired {
                    self.swap(row, other);
                }
                repaired
            })
    }
}
