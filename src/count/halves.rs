//! Stage 1: every way to fill half of the rows with a given set of columns, as pairs of a quarter
//! near the cut and a quarter far from it.

use super::cut::{Cut, Key, near_rows};
use super::far::FarQuarters;
use super::near::{NO_SQUARE, NearQuarters, middle_square};
use super::pairing::{Candidates, Find, Match, Middle, find, take};
use super::quarters::Side;
use super::rank::{self, Rank};
use crate::board::bits;

pub struct Halves {
    side: Side,
    near: NearQuarters,
    far: FarQuarters,
    /// Those that the far quarter puts below the rank, and those where the near one decides.
    candidates: [Candidates; 2],
    matches: Vec<Match>,
    below: Vec<Key>,
    tied: Vec<Key>,
}

impl Halves {
    pub fn new(side: Side) -> Self {
        let (near, far) = (NearQuarters::new(side.n), FarQuarters::new(side.n));
        let (candidates, matches, below, tied) = Default::default();
        Self { side, near, far, candidates, matches, below, tied }
    }

    /// Neighbouring jobs share most of their quarters, which stay in the processor's cache from one
    /// to the next. But a hundred runs or so are needed to predict the time left.
    pub fn run_length(jobs: usize) -> usize {
        (jobs / 100).clamp(1, 128)
    }

    /// The halves over `columns` that are below `rank`, and those at it. For odd N, `middle` may be
    /// the column of the middle row's queen. She then decides the rank, if the halves have ranks.
    pub fn list(&mut self, columns: u32, rank: Rank, middle: Option<usize>) -> [&[Key]; 2] {
        let n = self.side.n;
        // A near quarter with the middle column could not be below this rank, so none is tried.
        let is_middle_far = n % 2 == 1 && rank < rank::of_queen(n, near_rows(n) - 1, n / 2);
        let not_near = if is_middle_far { bits::middle(n) } else { 0 };
        self.split(columns, not_near, rank::far_class(n, rank));

        // Through a pointer, it stays a function of its own, whose loop has the registers to itself.
        let find: Find = match (n / 2 - near_rows(n), middle) {
            (..=4, None) => find::<4, false>,
            (..=4, _) => find::<4, true>,
            _ => find::<5, true>,
        };
        let middle = Middle {
            square: middle.map_or(NO_SQUARE, |col| middle_square(n, col)),
            diagonals: middle.map_or(0, |col| Cut::new(n).queen(-1, col)),
        };
        for (candidates, halves) in self.candidates.iter().zip([&mut self.below, &mut self.tied]) {
            halves.clear();
            // SAFETY: `split` has just taken the candidates from these tables, made for the side's N.
            unsafe {
                find(candidates, &self.near, &self.far.all, middle, &mut self.matches);
                take(&self.near, &mut self.matches, halves);
            }
        }
        self.sort_out(rank);
        self.found()
    }

    /// The last lists again.
    pub fn found(&self) -> [&[Key]; 2] {
        [&self.below, &self.tied]
    }

    /// Lists the candidates for each way to share `columns` between the quarters.
    fn split(&mut self, columns: u32, not_near: u32, class: usize) {
        let Self { side, near, far, candidates: [lower, equal], .. } = self;
        if near.is_full() {
            near.clear();
        }
        lower.clear();
        equal.clear();
        for set in bits::subsets(columns & !not_near, near_rows(side.n)) {
            let [start, middle, end] = far.over(side, columns ^ set, class);
            let mut groups = near.over(side, set);
            while !groups.is_empty() {
                lower.add(start..middle, groups.start);
                equal.add(middle..end, groups.start);
                groups.start += near.group_length();
            }
        }
    }

    /// Of the halves in `tied`, moves those under `rank` to `below` and drops those above it.
    fn sort_out(&mut self, rank: Rank) {
        let (mut below, mut tied) = (self.below.len(), 0);
        self.below.resize(below + self.tied.len(), 0);
        for i in 0..self.tied.len() {
            let half = self.tied[i];
            (self.below[below], self.tied[tied]) = (half, half);
            below += usize::from(rank::of(half) < rank);
            tied += usize::from(rank::of(half) == rank);
        }
        self.below.truncate(below);
        self.tied.truncate(tied);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_table_of_quarters_starts_afresh_and_gives_the_same_halves() {
        let columns = 0b00_1111_1000_0011_1111_0000;
        let mut halves = Halves::new(Side::ranked(22));
        let before = halves.list(columns, rank::ANY, None)[0].to_vec();
        assert!(!before.is_empty());

        let fills_table = |set| {
            let _ = halves.near.over(&halves.side, set);
            halves.near.is_full()
        };
        assert!(bits::subsets(bits::first(22), 6).any(fills_table));

        assert_eq!(halves.list(columns, rank::ANY, None)[0], before);
        assert!(!halves.near.is_full());
    }
}
