//! The middle of the board: the line between two rows or, for odd N, the middle row. A top and a
//! bottom half over different columns can clash only on diagonals that cross it.

use super::quarters::{Diagonals, LEFT};
use crate::board::bits;

/// The first leftward diagonal that reaches the cut.
pub const FIRST_LEFTWARD: usize = LEFT + 1;

#[derive(Clone, Copy)]
pub struct Cut {
    /// How many diagonals cross it in each direction.
    crossings: usize,
    /// Rightward diagonal `i` of one half is leftward diagonal `i + offset` of the other.
    offset: usize,
}

impl Cut {
    pub fn new(n: usize) -> Self {
        Self { crossings: n - 1 - n % 2, offset: FIRST_LEFTWARD + n % 2 }
    }

    /// The bit that the other half has for the diagonal at `bit`, if that diagonal crosses.
    pub fn opposite(self, bit: usize) -> Option<usize> {
        if bit < self.crossings {
            Some(bit + self.offset)
        } else {
            bit.checked_sub(self.offset).filter(|&bit| bit < self.crossings)
        }
    }

    /// Whether a half and its own half turn make a solution.
    pub fn survives_half_turn(self, half: Diagonals) -> bool {
        [half, half >> self.offset].into_iter().all(|diagonals| {
            let crossing = diagonals as u32 & bits::first(self.crossings);
            crossing & bits::mirrored(crossing, self.crossings) == 0
        })
    }
}

/// The diagonals of the middle row's queen, as either half holds them.
pub fn middle_queen(col: usize) -> Diagonals {
    1 << col >> 1 | 1 << (FIRST_LEFTWARD + col)
}
