//! The explainable engine: every step is data, and any step can be returned to.
//!
//! A strategy supplies a `Stepper`, which only ever goes forward. The `Timeline` adds going back,
//! once for all of them, by replaying from the copies that a `History` keeps.

mod capabilities;
mod details;
mod history;
mod step;
mod stepper;
mod strategies;
mod timeline;
mod tree;
mod walk;

pub use capabilities::Capabilities;
pub use details::{Details, Ending, RemovalReason};
pub use history::{ListedSolution, Summary};
pub use step::{Action, State, Step};
#[cfg(any(test, all(feature = "wasm-trace", target_arch = "wasm32")))]
pub(crate) use stepper::{Counters, Stepper};
pub use strategies::Strategy;
pub use timeline::{Timeline, Until};
pub use tree::{Node, Outcome};

use crate::{Error, Puzzle};

/// A search that can be stepped, rewound and sent to any step, in bounded memory.
///
/// ```
/// use n_queens::{Puzzle, Search, Strategy};
///
/// let mut search = Search::with_strategy(&Puzzle::new(8)?, Strategy::Bitmask, 0);
/// let end = search.seek(u64::MAX);
/// assert_eq!((end.index, end.tried, end.solutions), (4204, 2056, 92));
/// # Ok::<(), n_queens::Error>(())
/// ```
pub struct Search(Timeline);

impl Search {
    /// Backtracking on an empty board of `n`, standing before its first step.
    pub fn new(n: usize) -> Result<Self, Error> {
        Ok(Self::with_strategy(&Puzzle::new(n)?, Strategy::default(), 0))
    }

    /// Any strategy on any puzzle. Only [`Strategy::MinConflicts`] reads `seed`.
    pub fn with_strategy(puzzle: &Puzzle, strategy: Strategy, seed: u32) -> Self {
        Self(Timeline::new(puzzle, strategy, seed, false))
    }

    /// Takes the next step, or gives `None` at the end.
    pub fn step(&mut self) -> Option<Step> {
        self.0.step()
    }

    /// Undoes the last step, if there is one.
    pub fn back(&mut self) -> State {
        self.seek(self.0.index().saturating_sub(1))
    }

    /// Goes to the moment after step `index`, or to the end if that comes first.
    pub fn seek(&mut self, index: u64) -> State {
        self.0.go(index, Until::Target, u64::MAX);
        self.state()
    }

    /// Where the search stands.
    pub fn state(&self) -> State {
        self.0.state()
    }
}

impl std::fmt::Debug for Search {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Search").field(&self.state()).finish()
    }
}
