//! What is remembered of a search, in a bounded space however long it runs.

use super::stepper::{Counters, Stepper};
use crate::{Puzzle, Symmetry};

const MAX_CHECKPOINTS: usize = 512;
const FIRST_STRIDE: u64 = 1024;
const CACHED_SOLUTIONS: u64 = 1024;

/// A search at one moment.
pub(crate) struct Cursor {
    pub stepper: Box<dyn Stepper>,
    pub counters: Counters,
    /// How many of its solutions so far belong in the list.
    pub listed: u64,
}

impl Clone for Cursor {
    fn clone(&self) -> Self {
        Self { stepper: self.stepper.boxed_clone(), ..*self }
    }
}

/// A solution in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct ListedSolution {
    /// Its place in the list, from 0.
    #[cfg_attr(feature = "bindings", serde(skip))]
    pub place: u64,
    /// The step that found it.
    pub index: u64,
    /// The solution.
    pub solution: Vec<usize>,
}

/// What is known of the whole search, from the furthest point any cursor has reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub struct Summary {
    /// The furthest step.
    pub steps: u64,
    /// The squares tried up to it.
    pub tried: u64,
    /// The solutions up to it.
    pub solutions: u64,
    /// How many of those are in the list.
    pub listed: u64,
    /// The step of the first solution.
    pub first_solution: Option<u64>,
    /// Whether the furthest step is the last.
    pub complete: bool,
}

pub(crate) struct History {
    pub puzzle: Puzzle,
    /// Lists only the least solution of each symmetry class.
    unique: bool,
    /// One every `stride` steps. When they fill up, every other one goes.
    checkpoints: Vec<Cursor>,
    stride: u64,
    /// Solutions passed lately, each at its place modulo the capacity.
    cache: Vec<ListedSolution>,
    pub summary: Summary,
}

impl History {
    pub fn new(puzzle: &Puzzle, start: &Cursor, unique: bool) -> Self {
        Self {
            puzzle: puzzle.clone(),
            unique,
            checkpoints: vec![start.clone()],
            stride: FIRST_STRIDE,
            cache: Vec::new(),
            summary: Summary { complete: start.stepper.is_done(), ..Summary::default() },
        }
    }

    /// [`Stepper::advance`], keeping records on the way. It may return early for their sake.
    pub fn advance(&mut self, cursor: &mut Cursor, limit: u64, floor: usize) -> bool {
        let next_checkpoint = self.checkpoints.len() as u64 * self.stride;
        let solutions = cursor.counters.solutions;
        let below_floor =
            cursor.stepper.advance(&mut cursor.counters, limit.min(next_checkpoint), floor);
        if cursor.counters.solutions > solutions {
            self.note_solution(cursor);
        }
        let Counters { index, tried, solutions, .. } = cursor.counters;
        if index > self.summary.steps {
            let listed = cursor.listed;
            let complete = cursor.stepper.is_done();
            self.summary =
                Summary { steps: index, tried, solutions, listed, complete, ..self.summary };
        }
        if index == next_checkpoint {
            self.add_checkpoint(cursor);
        }
        below_floor
    }

    fn note_solution(&mut self, cursor: &mut Cursor) {
        let index = cursor.counters.index;
        self.summary.first_solution.get_or_insert(index);
        let solution = cursor.stepper.columns();
        if self.unique && !Symmetry::is_least(&self.puzzle, &solution) {
            return;
        }
        let found = ListedSolution { place: cursor.listed, index, solution };
        match self.cache.get_mut((cursor.listed % CACHED_SOLUTIONS) as usize) {
            Some(slot) => *slot = found,
            None => self.cache.push(found),
        }
        cursor.listed += 1;
    }

    fn add_checkpoint(&mut self, cursor: &Cursor) {
        self.checkpoints.push(cursor.clone());
        if self.checkpoints.len() > MAX_CHECKPOINTS {
            self.stride *= 2;
            let stride = self.stride;
            self.checkpoints.retain(|checkpoint| checkpoint.counters.index % stride == 0);
        }
    }

    /// The latest checkpoint at or before step `index`.
    pub fn at_step(&self, index: u64) -> &Cursor {
        &self.checkpoints[(index / self.stride).min(self.checkpoints.len() as u64 - 1) as usize]
    }

    /// The latest checkpoint before the listed solution at `place`.
    pub fn before_solution(&self, place: u64) -> &Cursor {
        &self.checkpoints[self.checkpoints.partition_point(|cursor| cursor.listed <= place) - 1]
    }

    pub fn cached(&self, place: u64) -> Option<&ListedSolution> {
        self.cache.get((place % CACHED_SOLUTIONS) as usize).filter(|found| found.place == place)
    }

    /// The steps of the solutions found: each one while they are few, else to within a stride.
    pub fn solution_marks(&self) -> Vec<u64> {
        if self.summary.listed <= CACHED_SOLUTIONS {
            return self.cache.iter().map(|found| found.index).collect();
        }
        let with_solutions =
            self.checkpoints.windows(2).filter(|pair| pair[0].listed < pair[1].listed);
        with_solutions.map(|pair| pair[1].counters.index).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Strategy;

    #[test]
    fn records_stay_bounded_over_millions_of_steps() {
        let puzzle = Puzzle::new(12).unwrap();
        let stepper = Strategy::Backtracking.start(&puzzle, 0);
        let mut cursor = Cursor { stepper, counters: Counters::default(), listed: 0 };
        let mut history = History::new(&puzzle, &cursor, false);
        while !cursor.stepper.is_done() {
            history.advance(&mut cursor, u64::MAX, 0);
            assert!(history.checkpoints.len() <= MAX_CHECKPOINTS);
            assert!(history.cache.len() as u64 <= CACHED_SOLUTIONS);
        }
        assert!(cursor.counters.index > 10_000_000);
    }
}
