//! Ranks, by which a job leaves out the halves that a transposition accounts for.
//!
//! On an even board, a half's rank is made from which of its queens stand left of the centre,
//! whichever way the board is mirrored. A solution's rank by rows is the higher of its halves' ranks.
//! Its rank by columns is that of its transposition, and follows from the job's columns alone. So a job
//! leaves out every half above that rank, and counts a solution twice if both halves are below it.
//!
//! On an odd board, a half's rank is how near the cut the middle column's queen is.
//!
//! A half's rank is the XOR of its queens' ranks.

use super::cut::{Key, RANK_SHIFT, near_rows};
use crate::board::bits;

pub type Rank = u32;

/// Above every half's rank.
pub const ANY: Rank = 1 << 10;

/// A bit for each row of a half whose queen is not on the same side as the next row's.
fn changes(n: usize, on_left: u32) -> Rank {
    (on_left ^ on_left >> 1) & bits::first(n / 2 - 1)
}

fn nearness(n: usize, distance: usize) -> Rank {
    ((n / 2 - distance) << near_rows(n)) as Rank
}

pub fn of(key: Key) -> Rank {
    (key >> RANK_SHIFT) as Rank
}

pub fn of_queen(n: usize, distance: usize, col: usize) -> Rank {
    match n % 2 {
        0 if col < n / 2 => changes(n, 1 << distance),
        1 if col == n / 2 => nearness(n, distance),
        _ => 0,
    }
}

/// For even N, the rank by columns of the solutions whose top half has `columns`.
pub fn of_job(n: usize, columns: u32) -> Rank {
    changes(n, columns >> (n / 2)).max(changes(n, bits::mirrored(columns, n) >> (n / 2)))
}

/// For odd N with the middle row's queen in `col`, the halves below this rank have the middle column's
/// queen further from the centre than she is.
pub fn beside_middle(n: usize, col: usize) -> Rank {
    nearness(n, col.abs_diff(n / 2)) + 1
}

/// The high bits of a rank. For even N the far quarter alone decides them. For odd N a near quarter may
/// raise them, but then the set for the middle row's square leaves it out.
pub fn far_class(n: usize, rank: Rank) -> usize {
    (rank >> near_rows(n)) as usize
}
