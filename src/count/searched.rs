//! Counting by the exact search, which beats the join where few squares are free.

use super::{Jobs, Subtotal};
use crate::board::{Position, Puzzle};
use crate::solve::{Choice, Completions, Stop};

/// Enough jobs to keep many workers busy and to move a progress bar smoothly.
const WANTED_JOBS: usize = 2000;
const QUEENS_PER_PIECE: u32 = 4096;

/// One job for each position a few queens into the search.
pub struct Searched {
    puzzle: Puzzle,
    jobs: Vec<Position>,
    search: Completions,
    total: u64,
}

impl Searched {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut jobs = Vec::from_iter(puzzle.start());
        while jobs.len() < WANTED_JOBS && jobs.first().is_some_and(|job| job.open_rows != 0) {
            for position in std::mem::take(&mut jobs) {
                jobs.extend(
                    Choice::most_constrained(puzzle, &position)
                        .squares()
                        .map(|queen| position.with(queen)),
                );
            }
        }
        Self { puzzle: puzzle.clone(), jobs, search: Completions::new(puzzle, None, 0), total: 0 }
    }
}

impl Jobs for Searched {
    fn len(&self) -> usize {
        self.jobs.len()
    }

    fn start(&mut self, job: usize) {
        self.search = Completions::new(&self.puzzle, Some(self.jobs[job]), 0);
        self.total = 0;
    }

    fn work(&mut self) -> Option<Subtotal> {
        let mut budget = QUEENS_PER_PIECE;
        loop {
            match self.search.advance(&mut budget) {
                Stop::Solution => self.total += 1,
                Stop::OutOfBudget => return None,
                Stop::End => return Some(Subtotal::without_symmetry(self.total)),
            }
        }
    }
}
