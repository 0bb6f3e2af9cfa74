//! The middle of the board: the line between two rows or, for odd N, the middle row. A top and a
//! bottom half over different columns can clash only on diagonals that cross it.
//!
//! Rows are numbered by their distance from the cut, so a half can serve on either side of it.

/// Some queens on one side, as the diagonals they hold across the cut and their rank. Queens that do
/// not clash are joined by XOR.
///
/// The diagonals come in chunks. Chunk `k` starts at bit [`CHUNK_SHIFT`] of byte `k`, so that a load
/// and a mask make it an offset into a table. Bits 0 and 1 are the two diagonals that end in the
/// middle row, and the rank starts at [`RANK_SHIFT`].
pub type Key = u64;

pub const CHUNK_SHIFT: usize = 4;
pub const RANK_SHIFT: usize = 53;

/// How many of a chunk's diagonals can clash in one job.
const CHUNK_BITS: usize = 7;
/// Each of the first two chunks ends with the two diagonals that cross at an edge of the board. On one
/// side, each of those has a single square, in the edge column. Only one half has that column, so only
/// one of the two can clash.
pub const EDGE_BIT: usize = CHUNK_BITS - 1;

/// How many of a half's rows are in the quarter next to the cut. The far quarter has the rest.
pub fn near_rows(n: usize) -> usize {
    (n / 2).div_ceil(2)
}

#[derive(Clone, Copy)]
pub struct Cut {
    /// How many diagonals cross it in each direction.
    crossings: usize,
    /// How many rows apart the halves' first rows are.
    gap: usize,
}

impl Cut {
    pub fn new(n: usize) -> Self {
        let gap = 1 + n % 2;
        Self { crossings: n - gap, gap }
    }

    /// The bit of a diagonal that runs to the left toward the cut or to the right, by where it crosses.
    fn bit(self, is_leftward: bool, crossing: usize) -> usize {
        let (chunk, bit) = if crossing == 0 {
            (0, EDGE_BIT + usize::from(is_leftward))
        } else if crossing == self.crossings - 1 {
            (1, EDGE_BIT + usize::from(!is_leftward))
        } else {
            match crossing - 1 + usize::from(is_leftward) * (self.crossings - 2) {
                inner if inner < 2 * EDGE_BIT => (inner / EDGE_BIT, inner % EDGE_BIT),
                inner => ((inner + 2) / CHUNK_BITS, (inner + 2) % CHUNK_BITS),
            }
        };
        CHUNK_SHIFT + 8 * chunk + bit
    }

    /// Each crossing diagonal's bit in one half and in the other, where it runs the other way.
    pub fn opposites(self) -> impl Iterator<Item = [usize; 2]> {
        (0..2 * self.crossings).map(move |i| [0, 1].map(|side| self.bit(i % 2 == side, i / 2)))
    }

    /// The diagonals of a queen. The middle row's distance is -1.
    pub fn queen(self, distance: isize, col: usize) -> Key {
        let crossings = self.crossings as isize;
        let rightward = match col as isize + distance {
            diagonal if (0..crossings).contains(&diagonal) => {
                1 << self.bit(false, diagonal as usize)
            }
            diagonal => Key::from(diagonal == crossings),
        };
        let leftward = match col as isize - distance - self.gap as isize {
            diagonal if (0..crossings).contains(&diagonal) => {
                1 << self.bit(true, diagonal as usize)
            }
            diagonal => Key::from(diagonal == -1) << 1,
        };
        rightward | leftward
    }

    /// How many of `halves` make a solution with their own half turn.
    pub fn half_turn_solutions(self, halves: &[Key]) -> u64 {
        let mut left = halves.to_vec();
        // The turn mirrors each direction's diagonals. Those in the middle rule out the most.
        for i in (0..self.crossings.div_ceil(2)).rev() {
            for is_leftward in [false, true] {
                let both = 1 << self.bit(is_leftward, i)
                    | 1 << self.bit(is_leftward, self.crossings - 1 - i);
                let mut kept = 0;
                for place in 0..left.len() {
                    let half = left[place];
                    left[kept] = half;
                    kept += usize::from(half & both != both);
                }
                left.truncate(kept);
            }
        }
        left.len() as u64
    }
}
