//! Stage 1: every way to fill half of the rows with a given set of columns, as pairs of a quarter
//! near the cut and a quarter far from it.

use super::pairing::{MAX_FAR, MAX_NEAR, Pairing};
use super::quarters::{Diagonals, PADDING, Quarters, middle_within, moved_back, moved_toward};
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
    quarters: Quarters,
    /// For the far quarters, where their rows have other squares.
    far_quarters: Option<Quarters>,
    near_rows: usize,
    middle_column: u32,
    near_columns: Vec<u32>,
    /// The near and the far quarters for each way to share the columns between them.
    splits: Vec<[Range<usize>; 2]>,
    pairing: Box<Pairing>,
    /// Room for the filtered and moved quarters. Only odd boards filter, and their near quarters
    /// have at most five rows too, so `MAX_FAR` is enough for all three.
    scratch: [[Diagonals; MAX_FAR]; 3],
    found: Vec<Diagonals>,
}

impl Halves {
    /// For a half whose rows, from the cut on, have only these squares.
    pub fn within(n: usize, allowed: &[u32]) -> Self {
        let any = Self::new(n);
        let (near, far) = allowed.split_at(any.near_rows);
        let far_quarters = Some(Quarters::within(n, far));
        Self { quarters: Quarters::within(n, near), far_quarters, ..any }
    }

    /// For either half of an empty board.
    pub fn new(n: usize) -> Self {
        Self {
            quarters: Quarters::new(n),
            far_quarters: None,
            near_rows: (n / 2).div_ceil(2),
            middle_column: bits::middle(n),
            near_columns: Vec::new(),
            splits: Vec::new(),
            pairing: Pairing::new(),
            scratch: [[0; _]; _],
            found: Vec::new(),
        }
    }

    pub fn list(&mut self, columns: u32, restriction: Option<Restriction>) -> &[Diagonals] {
        let Restriction { diagonals, middle_rows } =
            restriction.unwrap_or(Restriction { diagonals: 0, middle_rows: 0 });
        self.split(columns, if middle_rows >= self.near_rows { self.middle_column } else { 0 });
        let avoid_near = diagonals | middle_within(middle_rows);
        let avoid_far = moved_toward(diagonals, self.near_rows) & !self.quarters.marks()
            | middle_within(middle_rows.saturating_sub(self.near_rows));
        let unmarked = !self.quarters.marks();
        let [allowed_near, allowed_far, moved_far] = &mut self.scratch;
        let mut count = 0;
        let all = &self.quarters.all;
        let all_far = &self.far_quarters.as_ref().unwrap_or(&self.quarters).all;
        for [near_places, far_places] in &self.splits {
            let mut near = &all[near_places.start..][..near_places.len().next_multiple_of(8)];
            let mut far = &all_far[far_places.clone()];
            if restriction.is_some() {
                let kept =
                    [sieve(near, avoid_near, allowed_near), sieve(far, avoid_far, allowed_far)];
                allowed_near[kept[0]..][..8].fill(PADDING);
                near = &allowed_near[..kept[0].next_multiple_of(8)];
                far = &allowed_far[..kept[1]];
            }
            for (moved, quarter) in moved_far.iter_mut().zip(far) {
                *moved = moved_back(quarter & unmarked, self.near_rows);
            }
            self.found.resize(self.found.len().max(count + near.len() * far.len()), 0);
            for near in near.chunks(MAX_NEAR) {
                count += self.pairing.pair(near, &moved_far[..far.len()], &mut self.found[count..]);
            }
        }
        &self.found[..count]
    }

    /// Looks up all the quarters first, so that the processor can fetch several at a time.
    fn split(&mut self, columns: u32, not_near: u32) {
        self.quarters.prepare();
        self.far_quarters.iter_mut().for_each(Quarters::prepare);
        self.near_columns.clear();
        bits::subsets(columns & !not_near, self.near_rows, &mut self.near_columns);
        self.splits.clear();
        for &near in &self.near_columns {
            let near_places = self.quarters.over(near);
            if !near_places.is_empty() {
                let far = self.far_quarters.as_mut().unwrap_or(&mut self.quarters);
                self.splits.push([near_places, far.over(columns ^ near)]);
            }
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
        let fills_table = |set| halves.quarters.over(set).end > MAX_QUARTERS;
        assert!(sets.into_iter().any(fills_table));

        assert_eq!(halves.list(columns, None), before);
        assert!(halves.quarters.all.len() < MAX_QUARTERS / 10);
    }
}
