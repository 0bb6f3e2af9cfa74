//! The ways to fill a quarter of the rows with a given set of columns, which many jobs share.
//!
//! Rows are numbered by their distance from the cut, so one list serves either side of it.

use super::rank::Ranks;
use crate::board::bits;
use std::ops::Range;

/// The diagonals that some queens hold. For a queen `distance` rows from the cut, bit
/// `col + distance` runs to the right toward the cut, and bit `LEFT + col - distance` to the left.
pub type Diagonals = u64;

/// Leaves room for the ten rows that half of a 22 board reaches back.
pub const LEFT: usize = 42;

/// Fills a list up to whole octets. It clashes with anything.
pub const PADDING: Diagonals = !0;

/// For odd N, a quarter marks which of its first four rows has the middle column's queen, in the
/// bits that no half of a 21 board reaches.
const MIDDLE_MARKS: [u64; 4] = [1 << 30, 1 << 31, 1 << 32, 1 << 63];

/// The table starts afresh at this many quarters (28 MB), which only N=22 reaches. A place in it
/// then fits in 32 bits beside a length, which is at most 720.
pub const MAX_QUARTERS: usize = 3_600_000;
const LENGTH_BITS: u32 = 10;

/// The rows of a half's near quarter and of its far quarter.
pub fn rows_of_quarters(n: usize) -> [Range<usize>; 2] {
    let near = (n / 2).div_ceil(2);
    [0..near, near..n / 2]
}

/// The marks of quarters whose middle column's queen is in their first `rows` rows.
pub fn middle_within(rows: usize) -> u64 {
    MIDDLE_MARKS.iter().take(rows).sum()
}

pub struct Quarters {
    n: usize,
    rows: Range<usize>,
    /// The squares that each row of the half may use.
    allowed: Vec<u32>,
    /// For each set of columns, where its quarters are in `all`; 0 until they are listed.
    places: Vec<u32>,
    /// Those of one set are in the order of their classes.
    pub all: Vec<Diagonals>,
    middle_column: u32,
    ranks: Ranks,
}

impl Quarters {
    /// For an empty board.
    pub fn new(n: usize, rows: Range<usize>) -> Self {
        let any = Self::within(n, rows, &vec![!0; n / 2]);
        Self { middle_column: bits::middle(n), ranks: Ranks::new(n), ..any }
    }

    /// For a half with only some squares. These quarters have no marks and no classes.
    pub fn within(n: usize, rows: Range<usize>, allowed: &[u32]) -> Self {
        let (places, all, ranks) = Default::default();
        Self { n, rows, allowed: allowed.to_vec(), places, all, middle_column: 0, ranks }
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
    #[inline]
    pub fn over(&mut self, columns: u32) -> Range<usize> {
        if self.places[columns as usize] == 0 {
            self.list(columns);
        }
        let place = self.places[columns as usize] as usize - 1;
        let start = place >> LENGTH_BITS;
        start..start + place % (1 << LENGTH_BITS)
    }

    #[cold]
    fn list(&mut self, columns: u32) {
        let start = self.all.len();
        self.fill(start, columns, self.rows.start, 0, 0);
        self.places[columns as usize] =
            (start << LENGTH_BITS | (self.all.len() - start)) as u32 + 1;
        self.all.resize(self.all.len().next_multiple_of(8), PADDING);
    }

    /// Plain backtracking over the rows from `distance` on, for a list that begins at `start`.
    fn fill(
        &mut self,
        start: usize,
        columns: u32,
        distance: usize,
        queens: Diagonals,
        on_left: u32,
    ) {
        if columns == 0 {
            let class = self.ranks.class(on_left, self.rows.clone());
            let place = up_to_rank(&self.all[start..], self.ranks.mask(), class).len();
            return self.all.insert(start + place, queens | class);
        }
        let held =
            queens & !if self.middle_column == 0 { 0 } else { middle_within(MIDDLE_MARKS.len()) };
        let attacked = (held >> distance | held >> (LEFT - distance)) as u32;
        for col in bits::members(columns & self.allowed[distance] & !attacked) {
            let mark = MIDDLE_MARKS
                .get(distance - self.rows.start)
                .filter(|_| self.middle_column == 1 << col);
            let queen = 1 << (col + distance) | 1 << (LEFT + col - distance) | mark.unwrap_or(&0);
            let on_left = on_left | u32::from(2 * col < self.n) << distance;
            self.fill(start, columns ^ 1 << col, distance + 1, queens | queen, on_left);
        }
    }
}

/// The first of one set's `quarters`: those whose bits in `mask` are at most `rank`.
pub fn up_to_rank(quarters: &[Diagonals], mask: u64, rank: u64) -> &[Diagonals] {
    &quarters[..quarters.partition_point(|quarter| quarter & mask <= rank)]
}
