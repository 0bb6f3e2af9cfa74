use super::complete::{Completions, Stop};
use super::local_search::LocalSearch;
use crate::board::{MAX_SIZE, Puzzle, Solution};
use crate::error::{Error, check_size};
use crate::random::Random;

/// The largest board that [`find_one`] fills.
pub const MAX_FIND_SIZE: usize = 10_000_000;

const QUEENS_PER_PIECE: u32 = 1024;

/// One solution for an empty board of up to [`MAX_FIND_SIZE`], or `None` where there is none. The
/// same seed always gives the same board.
///
/// ```
/// assert_eq!(n_queens::find_one(1000, 7)?, n_queens::find_one(1000, 7)?);
/// assert_eq!(n_queens::find_one(3, 0)?, None);
/// # Ok::<(), n_queens::Error>(())
/// ```
pub fn find_one(n: usize, seed: u32) -> Result<Option<Solution>, Error> {
    Ok(Finder::new(n, seed)?.finish())
}

/// One solution of `puzzle`. The search is exact, so `None` proves that there is none.
pub fn complete(puzzle: &Puzzle, seed: u32) -> Option<Solution> {
    Finder::exact(puzzle, seed).finish()
}

enum Stage {
    Exact(Box<Completions>),
    Local(LocalSearch),
    Finished(Option<Solution>),
}

/// Looks for one solution, a small piece at a time.
pub struct Finder(Stage);

impl Finder {
    /// Searches exactly where that is possible, and locally above.
    pub fn new(n: usize, seed: u32) -> Result<Self, Error> {
        check_size(n, MAX_FIND_SIZE)?;
        Ok(if n <= MAX_SIZE {
            Self::exact(&Puzzle::new(n)?, seed)
        } else {
            Self(Stage::Local(LocalSearch::new(n, seed)))
        })
    }

    /// Searches exactly.
    pub fn exact(puzzle: &Puzzle, seed: u32) -> Self {
        let rotation = Random::new(seed).below(u32::MAX as usize) as u32;
        Self(Stage::Exact(Box::new(Completions::new(puzzle, puzzle.start(), rotation))))
    }

    /// Does a small piece of the work. True once it is finished.
    pub fn work(&mut self) -> bool {
        let solution = match &mut self.0 {
            Stage::Exact(search) => match search.advance(&mut { QUEENS_PER_PIECE }) {
                Stop::OutOfBudget => return false,
                Stop::Solution => Some(search.solution()),
                Stop::End => None,
            },
            Stage::Local(search) => {
                if !search.work() {
                    return false;
                }
                Some(std::mem::take(&mut search.columns))
            }
            Stage::Finished(_) => return true,
        };
        self.0 = Stage::Finished(solution);
        true
    }

    /// The solution, once one is found.
    pub fn solution(&self) -> Option<&[usize]> {
        if let Stage::Finished(solution) = &self.0 { solution.as_deref() } else { None }
    }

    fn finish(mut self) -> Option<Solution> {
        while !self.work() {}
        if let Stage::Finished(solution) = self.0 { solution } else { None }
    }
}
