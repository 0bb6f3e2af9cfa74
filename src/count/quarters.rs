//! The ways to fill a quarter of the rows with a given set of columns. Many jobs share them, so
//! `near.rs` and `far.rs` keep them in tables.

use super::cut::{Cut, Key, RANK_SHIFT};
use super::rank;
use crate::board::{Position, Square, bits};

/// A quarter of the largest board has this many rows, or one fewer if it is the far one.
pub const MAX_ROWS: usize = 6;

#[derive(Clone, Copy, Default)]
pub struct Quarter {
    pub key: Key,
    /// The column of each of its rows.
    pub columns: [u8; MAX_ROWS],
}

/// The squares of one half.
pub struct Side {
    pub n: usize,
    /// The squares that each row may use, from the cut on.
    allowed: Vec<u32>,
    /// The key of a queen on each square, row by row.
    keys: Vec<Key>,
}

impl Side {
    /// Either half of an empty board.
    pub fn ranked(n: usize) -> Self {
        let mut side = Self::within(n, &vec![!0; n / 2]);
        for (i, key) in side.keys.iter_mut().enumerate() {
            *key |= Key::from(rank::of_queen(n, i / n, i % n)) << RANK_SHIFT;
        }
        side
    }

    /// A half with only some squares, and so without ranks.
    pub fn within(n: usize, allowed: &[u32]) -> Self {
        let keys = (0..n / 2 * n).map(|i| Cut::new(n).queen((i / n) as isize, i % n)).collect();
        Self { n, allowed: allowed.to_vec(), keys }
    }

    /// Every way to give `columns` to the rows from `first_row` on.
    pub fn quarters(&self, first_row: usize, columns: u32) -> Vec<Quarter> {
        let mut all = Vec::with_capacity(32);
        self.fill([first_row; 2], columns, Position::empty(self.n), Quarter::default(), &mut all);
        all
    }

    fn fill(
        &self,
        [first_row, row]: [usize; 2],
        columns: u32,
        position: Position,
        quarter: Quarter,
        all: &mut Vec<Quarter>,
    ) {
        if position.columns == columns {
            return all.push(quarter);
        }
        for col in bits::members(columns & self.allowed[row] & position.safe(row)) {
            let mut longer = quarter;
            longer.key ^= self.keys[row * self.n + col];
            longer.columns[row - first_row] = col as u8;
            let position = position.with(Square::new(row, col));
            self.fill([first_row, row + 1], columns, position, longer, all);
        }
    }
}
