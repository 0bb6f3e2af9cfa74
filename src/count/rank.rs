//! The eighth symmetry of an even board.
//!
//! A half's rank is made from which of its queens stand left of the centre, whichever way the board
//! is mirrored. A solution's rank by rows is the higher of its halves' ranks. Its rank by columns is
//! that of its transposition, and follows from the job's columns alone. So a job leaves out every half
//! above that rank, and counts a solution twice if both halves are below it.

use super::quarters::{LEFT, rows_of_quarters};
use crate::board::bits;
use std::ops::Range;

/// A rank is the far quarter's class and then the near quarter's. It is kept in the bits of a half
/// that no diagonal reaches. At N=22 there are none, and all ranks are equal.
#[derive(Clone, Copy, Default)]
pub struct Ranks {
    n: usize,
    class_bits: usize,
    first_bit: usize,
}

impl Ranks {
    /// Odd N has no ranks.
    pub fn new(n: usize) -> Self {
        let first_bit = n + n / 2 - 1;
        let room = LEFT + 1 - n / 2 - first_bit;
        let class_bits = if n % 2 == 1 { 0 } else { (room / 2).min(n.div_ceil(4) - 1) };
        Self { n, class_bits, first_bit }
    }

    /// The class of the quarter in `rows`, given which rows have their queen on the left.
    pub fn class(self, on_left: u32, rows: Range<usize>) -> u64 {
        let changes = (on_left ^ on_left >> 1) >> rows.start;
        let class = changes & bits::first((rows.len() - 1).min(self.class_bits));
        u64::from(class) << (self.first_bit + if rows.start > 0 { self.class_bits } else { 0 })
    }

    pub fn mask(self) -> u64 {
        u64::from(bits::first(2 * self.class_bits)) << self.first_bit
    }

    /// The rank by columns of the solutions whose top half has `columns`.
    pub fn of_job(self, columns: u32) -> u64 {
        let rank = |columns: u32| {
            let [near, far] =
                rows_of_quarters(self.n).map(|rows| self.class(columns >> (self.n / 2), rows));
            near | far
        };
        rank(columns).max(rank(bits::mirrored(columns, self.n)))
    }
}
