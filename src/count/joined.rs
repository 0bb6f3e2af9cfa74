//! The half-board join with given queens or blocked squares. They only remove quarters, but they
//! also break the symmetry, so every set of columns is a job.

use super::cut::middle_queen;
use super::halves::{Halves, Restriction};
use super::join::Join;
use super::{Jobs, Subtotal};
use crate::board::{Puzzle, bits};

/// The squares of the top and of the bottom half, each from the cut on, and of the middle row.
/// Even N has no middle row.
pub struct Rows {
    pub halves: [Vec<u32>; 2],
    pub middle: Option<u32>,
}

impl Rows {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (n, rows) = (puzzle.n(), puzzle.squares_left());
        let top = rows[..n / 2].iter().rev().copied().collect();
        Self {
            halves: [top, rows[n.div_ceil(2)..n].to_vec()],
            middle: (n % 2 == 1).then(|| rows[n / 2]),
        }
    }
}

pub struct Joined {
    n: usize,
    jobs: Vec<u32>,
    tops: Halves,
    bottoms: Halves,
    middle_row: Option<u32>,
    join: Join,
    /// The running job's columns that the top half leaves.
    columns_left: u32,
    /// The columns that the middle row has yet to try, or one bit for even N's single pass.
    middles: u32,
    total: u64,
}

impl Joined {
    /// For N from 4.
    pub fn new(puzzle: &Puzzle) -> Self {
        let n = puzzle.n();
        let Rows { halves, middle } = Rows::of(puzzle);
        let [in_top, in_bottom] =
            halves.each_ref().map(|rows| rows.iter().fold(0, |all, row| all | row));
        let only_top = bits::first(n) & !in_bottom & !middle.unwrap_or(0);
        let mut jobs = Vec::new();
        bits::subsets(in_top, n / 2, &mut jobs);
        jobs.retain(|columns| only_top & !columns == 0);
        Self {
            n,
            jobs,
            tops: Halves::within(n, &halves[0]),
            bottoms: Halves::within(n, &halves[1]),
            middle_row: middle,
            join: Join::new(n),
            columns_left: 0,
            middles: 0,
            total: 0,
        }
    }

    fn list_bottoms(&mut self) {
        let col = bits::lowest(self.middles);
        self.middles ^= 1 << col;
        let restriction =
            self.middle_row.map(|_| Restriction { diagonals: middle_queen(col), middle_rows: 0 });
        let columns = self.columns_left ^ u32::from(restriction.is_some()) << col;
        let halves = self.bottoms.list(columns, restriction);
        self.join.set_bottoms(halves, restriction.map_or(0, |restriction| restriction.diagonals));
    }
}

impl Jobs for Joined {
    fn len(&self) -> usize {
        self.jobs.len()
    }

    fn start(&mut self, job: usize) {
        self.columns_left = bits::first(self.n) ^ self.jobs[job];
        self.total = 0;
        let halves = self.tops.list(self.jobs[job], None);
        let middles = self.middle_row.map_or(1, |row| row & self.columns_left);
        self.middles = if halves.is_empty() { 0 } else { middles };
        self.join.set_tops(halves, &[]);
    }

    fn work(&mut self) -> Option<Subtotal> {
        if let Some([pairs, _]) = self.join.next_block() {
            self.total += pairs;
        } else if self.middles != 0 {
            self.list_bottoms();
        } else {
            return Some(Subtotal::without_symmetry(self.total));
        }
        None
    }
}
