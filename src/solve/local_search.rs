//! Local search for huge boards, after Sosic and Gu: keep the queens a permutation, so that only
//! diagonals can clash; place them greedily; then repair the last few by swapping rows.
//!
//! Published links show these boards, so the constants and the use of chance must not change.

use crate::board::Solution;
use crate::random::Random;
use std::hint::black_box;

/// A row takes a clashing column after this many have been tried.
const PLACING_TRIES: usize = 64;
/// The search starts again after this many swaps in a row have failed, as can happen on small boards.
const SWAP_TRIES: usize = 4096;
const WORK_PER_PIECE: usize = 4096;

/// The draws whose columns are fetched together.
const BATCH: usize = 32;

/// The queens on each diagonal and antidiagonal. A bit a line keeps them in the processor's cache.
#[derive(Clone, Debug, Default)]
struct Lines {
    taken: Vec<u32>,
    /// A line once for each queen after its first. There are only ever a few.
    shared: Vec<usize>,
}

impl Lines {
    fn is_taken(&self, line: usize) -> bool {
        self.taken[line / 32] >> (line % 32) & 1 == 1
    }

    fn take(&mut self, line: usize) {
        self.taken[line / 32] |= 1 << (line % 32);
    }

    fn add(&mut self, line: usize) {
        if self.is_taken(line) {
            self.shared.push(line);
        }
        self.take(line);
    }

    fn remove(&mut self, line: usize) {
        match self.shared.iter().position(|&shared| shared == line) {
            Some(place) => _ = self.shared.swap_remove(place),
            None => self.taken[line / 32] &= !(1 << (line % 32)),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct LocalSearch {
    n: usize,
    random: Random,
    pub columns: Solution,
    lines: Lines,
    /// The columns that the next row has drawn and refused.
    refused: usize,
    /// A running mean of the queens that a batch places, times `BATCH`.
    pace: usize,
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
            lines: Lines { taken: vec![0; (4 * n).div_ceil(32)], shared: Vec::new() },
            refused: 0,
            pace: 0,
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
        } else if self.placed < self.n {
            let end = self.n.min(self.placed + WORK_PER_PIECE);
            while self.placed < end {
                self.place_batch();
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

    fn lines_through(&self, row: usize, col: usize) -> [usize; 2] {
        [self.n + col - row, 2 * self.n + row + col]
    }

    fn lines_of(&self, row: usize) -> [usize; 2] {
        self.lines_through(row, self.columns[row])
    }

    /// Each draw misses the cache, and the next would wait for it. The draws to come are known, and
    /// so nearly are their rows; reading them together lets the misses overlap.
    fn fetch_batch(&self) {
        let mut random = self.random.clone();
        let mut places = [0; BATCH];
        for (draw, place) in places.iter_mut().enumerate() {
            let ahead = (draw * self.pace / BATCH + BATCH / 2) / BATCH;
            let row = (self.placed + ahead).min(self.n - 1);
            *place = row + random.below(self.n - row);
        }
        // With nothing else in their loop, the processor has room for many reads at once.
        black_box(black_box(&places).iter().fold(0, |sum, &place| sum ^ self.columns[place]));
    }

    fn place_batch(&mut self) {
        self.fetch_batch();
        let (mut random, mut row, mut refused) = (self.random.clone(), self.placed, self.refused);
        for _ in 0..BATCH {
            if row == self.n {
                break;
            }
            let other = row + random.below(self.n - row);
            let lines = self.lines_through(row, self.columns[other]);
            if self.lines.is_taken(lines[0]) | self.lines.is_taken(lines[1]) {
                refused += 1;
                if refused < PLACING_TRIES {
                    continue;
                }
                self.clashing_rows.push(row);
                lines.into_iter().for_each(|line| self.lines.add(line));
            } else {
                lines.into_iter().for_each(|line| self.lines.take(line));
            }
            self.columns.swap(row, other);
            (row, refused) = (row + 1, 0);
        }
        self.pace = self.pace - (self.pace + BATCH / 2) / BATCH + (row - self.placed);
        (self.random, self.placed, self.refused) = (random, row, refused);
    }

    /// A safe queen is alone on both of its lines.
    fn is_safe(&self, row: usize) -> bool {
        self.lines_of(row).iter().all(|line| !self.lines.shared.contains(line))
    }

    fn swap(&mut self, a: usize, b: usize) {
        for &line in [a, b].map(|row| self.lines_of(row)).as_flattened() {
            self.lines.remove(line);
        }
        self.columns.swap(a, b);
        for &line in [a, b].map(|row| self.lines_of(row)).as_flattened() {
            self.lines.add(line);
        }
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
