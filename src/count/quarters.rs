//! The ways to fill a quarter of the rows with a given set of columns, which many jobs share.
//!
//! Rows are numbered by their distance from the cut, so one list serves either side of it.

use crate::board::bits;
use std::ops::Range;

/// The diagonals that some queens hold. For a queen `distance` rows from the cut, bit
/// `col + distance` runs to the right toward the cut, and bit `LEFT + col - distance` to the left.
pub type Diagonals = u64;

/// Leaves room for the ten rows that half of a 22 board reaches back.
pub const LEFT: usize = 42;
const RIGHTWARD: Diagonals = u32::MAX as u64;

/// Fills a list up to whole octets. It clashes with anything.
pub const PADDING: Diagonals = !0;

/// For odd N, a quarter marks which of its first four rows has the middle column's queen, in the
/// bits that no half of a 21 board reaches.
const MIDDLE_MARKS: [u64; 4] = [1 << 30, 1 << 31, 1 << 32, 1 << 63];

/// The table starts afresh at this many quarters (28 MB), which only N=22 reaches. A place in it
/// then fits in 32 bits beside a length, which is at most 720.
pub const MAX_QUARTERS: usize = 3_600_000;
const MAX_ROWS: usize = 6;
const LENGTH_BITS: u32 = 10;

/// The same queens, `rows` further from the cut.
pub fn moved_back(queens: Diagonals, rows: usize) -> Diagonals {
    (queens & RIGHTWARD) << rows | (queens & !RIGHTWARD) >> rows
}

/// The diagonals that become those of `queens` when moved back by `rows`.
pub fn moved_toward(queens: Diagonals, rows: usize) -> Diagonals {
    (queens & RIGHTWARD) >> rows | (queens & !RIGHTWARD) << rows
}

/// The marks of quarters whose middle column's queen is in their first `rows` rows.
pub fn middle_within(rows: usize) -> u64 {
    MIDDLE_MARKS.iter().take(rows).sum()
}

pub struct Quarters {
    n: usize,
    /// The squares that each of its rows may use.
    allowed: Vec<u32>,
    /// For each set of columns, where its quarters are in `all`; 0 until they are listed.
    places: Vec<u32>,
    pub all: Vec<Diagonals>,
    middle_column: u32,
}

impl Quarters {
    /// For any rows of an empty board.
    pub fn new(n: usize) -> Self {
        Self { middle_column: bits::middle(n), ..Self::within(n, &[!0; MAX_ROWS]) }
    }

    /// For rows with only these squares. It marks nothing.
    pub fn within(n: usize, allowed: &[u32]) -> Self {
        Self { n, allowed: allowed.to_vec(), places: Vec::new(), all: Vec::new(), middle_column: 0 }
    }

    /// Makes the table, or empties it if it is over its limit. Call it while no range from `over`
    /// is in use.
    pub fn prepare(&mut self) {
        if self.places.is_empty() {
            self.places = vec![0; 1 << self.n];
        }
        if self.all.len() > MAX_QUARTERS {
            self.all.clear();
            self.places.fill(0);
        }
    }

    /// Where in `all` the quarters over `columns` are.
    pub fn over(&mut self, columns: u32) -> Range<usize> {
        if self.places[columns as usize] == 0 {
            let start = self.all.len();
            self.fill(columns, 0, 0, 0);
            self.places[columns as usize] =
                (start << LENGTH_BITS | (self.all.len() - start)) as u32 + 1;
            self.all.resize(self.all.len().next_multiple_of(8), PADDING);
        }
        let place = self.places[columns as usize] as usize - 1;
        let start = place >> LENGTH_BITS;
        start..start + place % (1 << LENGTH_BITS)
    }

    /// The bits of a quarter that are not diagonals.
    pub fn marks(&self) -> u64 {
        if self.middle_column == 0 { 0 } else { middle_within(MIDDLE_MARKS.len()) }
    }

    /// Plain backtracking over the rows from `distance` on.
    fn fill(&mut self, columns: u32, distance: usize, queens: Diagonals, mark: u64) {
        if columns == 0 {
            return self.all.push(queens | mark);
        }
        let attacked = (queens >> distance | queens >> (LEFT - distance)) as u32;
        for col in bits::members(columns & self.allowed[distance] & !attacked) {
            let queen = moved_back(1 << col | 1 << (LEFT + col), distance);
            let is_middle = self.middle_column == 1 << col;
            let mark = MIDDLE_MARKS.get(distance).filter(|_| is_middle).map_or(mark, |&mark| mark);
            self.fill(columns ^ 1 << col, distance + 1, queens | queen, mark);
        }
    }
}
