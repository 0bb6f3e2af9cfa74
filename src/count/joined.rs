//! The half-board join with given queens or blocked squares. They only remove quarters, but they
//! also break the symmetry, so every set of columns is a job.

use super::cut::Cut;
use super::halves::Halves;
use super::join::Join;
use super::quarters::Side;
use super::rank;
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
        let jobs =
            bits::subsets(in_top, n / 2).filter(|columns| only_top & !columns == 0).collect();
        Self {
            n,
            jobs,
            tops: Halves::new(Side::within(n, &halves[0])),
            bottoms: Halves::new(Side::within(n, &halves[1])),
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
        let middle = self.middle_row.map(|_| col);
        let columns = self.columns_left ^ middle.map_or(0, |col| 1 << col);
        let [halves, _] = self.bottoms.list(columns, rank::ANY, middle);
        self.join.set_bottoms(halves, middle.map_or(0, |col| Cut::new(self.n).queen(-1, col)));
    }
}

impl Jobs for Joined {
    fn len(&self) -> usize {
        self.jobs.len()
    }

    fn run_length(&self) -> usize {
        Halves::run_length(self.len())
    }

    fn start(&mut self, job: usize) {
        self.columns_left = bits::first(self.n) ^ self.jobs[job];
        self.total = 0;
        let [halves, _] = self.tops.list(self.jobs[job], rank::ANY, None);
        let middles = self.middle_row.map_or(1, |row| row & self.columns_left);
        self.middles = if halves.is_empty() { 0 } else { middles };
        self.join.set_tops(self.jobs[job], halves, &[]);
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
