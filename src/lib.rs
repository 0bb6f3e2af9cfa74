//! The N-Queens puzzle: put N queens on an N×N board so that no two share a row, a column or a
//! diagonal. Rows and columns count from 0, with row 0 at the top.
//!
//! [`solve`] lists solutions lazily, each as `solution[row] = col`:
//!
//! ```
//! // . Q . .     . . Q .
//! // . . . Q     Q . . .
//! // Q . . .     . . . Q
//! // . . Q .     . Q . .
//! let solutions: Vec<_> = n_queens::solve(4)?.collect();
//! assert_eq!(solutions, [[1, 3, 0, 2], [2, 0, 3, 1]]);
//! assert_eq!(n_queens::solve(8)?.unique().count(), 12);
//! # Ok::<(), n_queens::Error>(())
//! ```
//!
//! A [`Search`] shows the work one [`Step`] at a time, and goes back as easily as forward:
//!
//! ```
//! use n_queens::{Action, Line, Search, Square};
//!
//! let mut search = Search::new(4)?;
//! assert_eq!(search.step().unwrap().action, Action::Place(Square::new(0, 0)));
//!
//! let Action::Reject(_, conflict) = search.step().unwrap().action else { unreachable!() };
//! assert_eq!(conflict.line, Line::Column);
//!
//! assert_eq!(search.seek(u64::MAX).tried, 60);
//! assert_eq!(search.back().index, 77);
//! # Ok::<(), n_queens::Error>(())
//! ```
//!
//! [`count`] counts solutions without visiting them, and [`find_one`] fills a huge board:
//!
//! ```
//! use n_queens::{Puzzle, count, find_one};
//!
//! assert_eq!(count(&Puzzle::new(14)?)?.total, 365_596);
//! assert_eq!(find_one(100_000, 0)?.unwrap().len(), 100_000);
//! # Ok::<(), n_queens::Error>(())
//! ```

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ApiPage;

mod board;
mod check;
mod collect;
mod count;
mod error;
mod notation;
mod play;
mod random;
mod search;
mod solve;
#[cfg(any(test, all(feature = "wasm-trace", target_arch = "wasm32")))]
mod trace;
#[cfg(all(feature = "bindings", target_arch = "wasm32"))]
mod wasm;

pub use board::{Conflict, Line, MAX_SIZE, Puzzle, Solution, Square, Symmetry, conflicts};
pub use count::{Count, MAX_COUNT_SIZE, count};
pub use error::Error;
pub use notation::{
    Board, Cause, MAX_TEXT_BYTES, Notation, ParseError, ParseOptions, Parsed, Unwritable, format,
    parse,
};
pub use search::{Action, Search, State, Step, Strategy};
pub use solve::{MAX_FIND_SIZE, Solutions, complete, find_one, solve};

/// What the web front end needs beyond the public interface. It may change in any release.
#[doc(hidden)]
pub mod frontend {
    pub use crate::board::{Conflicts, Pose, Verifier, poses};
    pub use crate::check::{
        CheckOptions, Checker, Example, Fault, Finding, Mistake, Pattern, Report, SizeReport,
        Standing,
    };
    pub use crate::count::{Counter, Subtotal};
    pub use crate::notation::{
        Form, NamedSquares, ReadOptions, for_each_board, read_squares, write_as_shown,
        write_squares,
    };
    pub use crate::play::{
        Analysis, Assessment, Exercise, Hint, HintSearch, Move, Objection, Prediction, Question,
        SquareCount, SymmetryClass, Verdict, questions,
    };
    pub use crate::search::{
        Capabilities, Details, Ending, ListedSolution, Node, Outcome, RemovalReason, Summary,
        Timeline, Until,
    };
    pub use crate::solve::Finder;
}
