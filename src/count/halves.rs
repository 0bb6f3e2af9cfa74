//! Stage 1: every way to fill half of the rows with a given set of columns, as pairs of a quarter
//! near the cut and a quarter far from it.

use super::pairing::{Found, MAX_FAR, MAX_NEAR, Pairing};
use super::quarters::{Diagonals, PADDING, Quarters, middle_within, rows_of_quarters, up_to_rank};
use super::rank::Ranks;
use super::sieve::sieve;
use crate::board::bits;
use std::ops::Range;

/// What the middle row's queen rules out, for odd N.
#[derive(Clone, Copy)]
pub struct Restriction {
    pub diagonals: Diagonals,
    /// The middle column's queen may not stand in this many rows next to the cut.
    pub middle_rows: usize,
}

pub struct Halves {
    near: Quarters,
    far: Quarters,
    near_rows: usize,
    middle_column: u32,
    rank_mask: u64,
    near_columns: Vec<u32>,
    /// The near and the far quarters for each way to share the columns between them.
    splits: Vec<[Range<usize>; 2]>,
    pairing: Box<Pairing>,
    /// Room for the filtered quarters. Only odd boards filter, and their near quarters have at most
    /// five rows too, so `MAX_FAR` is enough for both.
    scratch: [[Diagonals; MAX_FAR]; 2],
    found: Found,
}

impl Halves {
    /// For either half of an empty board.
    pub fn new(n: usize) -> Self {
        Self::of(n, rows_of_quarters(n).map(|rows| Quarters::new(n, rows)))
    }

    /// For a half whose rows, from the cut on, have only these squares.
    pub fn within(n: usize, allowed: &[u32]) -> Self {
        Self::of(n, rows_of_quarters(n).map(|rows| Quarters::within(n, rows, allowed)))
    }

    fn of(n: usize, [near, far]: [Quarters; 2]) -> Self {
        Self {
            near,
            far,
            near_rows: rows_of_quarters(n)[0].len(),
            middle_column: bits::middle(n),
            rank_mask: Ranks::new(n).mask(),
            near_columns: Vec::new(),
            splits: Vec::new(),
            pairing: Pairing::new(),
            scratch: [[0; _]; _],
            found: Found::default(),
        }
    }

    pub fn list(&mut self, columns: u32, restriction: Option<Restriction>) -> &[Diagonals] {
        let Restriction { diagonals, middle_rows } =
            restriction.unwrap_or(Restriction { diagonals: 0, middle_rows: 0 });
        self.split(columns, if middle_rows >= self.near_rows { self.middle_column } else { 0 });
        let avoid_near = diagonals | middle_within(middle_rows);
        let avoid_far = diagonals | middle_within(middle_rows.saturating_sub(self.near_rows));
        let [allowed_near, allowed_far] = &mut self.scratch;
        for [near_places, far_places] in &self.splits {
            let mut near =
                &self.near.all[near_places.start..][..near_places.len().next_multiple_of(8)];
            let mut far = &self.far.all[far_places.clone()];
            if restriction.is_some() {
                let kept =
                    [sieve(near, avoid_near, allowed_near), sieve(far, avoid_far, allowed_far)];
                allowed_near[kept[0]..][..8].fill(PADDING);
                near = &allowed_near[..kept[0].next_multiple_of(8)];
                far = &allowed_far[..kept[1]];
            }
            for near in near.chunks(MAX_NEAR) {
                self.pairing.pair::<false>(near, far, [0; 2], &mut self.found);
            }
        }
        self.found()[0]
    }

    /// For even N, the halves below `rank` and those at it.
    pub fn list_up_to(&mut self, columns: u32, rank: u64) -> [&[Diagonals]; 2] {
        self.split(columns, 0);
        for [near_places, far_places] in &self.splits {
            let near = &self.near.all[near_places.start..][..near_places.len().next_multiple_of(8)];
            let far = up_to_rank(&self.far.all[far_places.clone()], self.rank_mask, rank);
            for near in near.chunks(MAX_NEAR) {
                self.pairing.pair::<true>(near, far, [self.rank_mask, rank], &mut self.found);
            }
        }
        self.found()
    }

    /// The last lists again.
    pub fn found(&self) -> [&[Diagonals]; 2] {
        [&self.found.halves[..self.found.count], &self.found.tied]
    }

    /// Looks up all the quarters first, so that the processor can fetch several at a time.
    fn split(&mut self, columns: u32, not_near: u32) {
        self.near.prepare();
        self.far.prepare();
        self.found.count = 0;
        self.found.tied.clear();
        self.near_columns.clear();
        bits::subsets(columns & !not_near, self.near_rows, &mut self.near_columns);
        self.splits.clear();
        for &near in &self.near_columns {
            self.splits.push([self.near.over(near), self.far.over(columns ^ near)]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::quarters::MAX_QUARTERS;
    use super::*;

    #[test]
    fn a_full_table_of_quarters_starts_afresh_and_gives_the_same_halves() {
        let columns = 0b00_1111_1000_0011_1111_0000;
        let mut halves = Halves::new(22);
        let before = halves.list(columns, None).to_vec();
        assert!(!before.is_empty());

        let mut sets = Vec::new();
        bits::subsets(bits::first(22), 6, &mut sets);
        let fills_table = |set| halves.near.over(set).end > MAX_QUARTERS;
        assert!(sets.into_iter().any(fills_table));

        assert_eq!(halves.list(columns, None), before);
        assert!(halves.near.all.len() < MAX_QUARTERS / 10);
    }
}
