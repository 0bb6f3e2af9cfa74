//! Facts about boards and queens, with no search in them.

pub(crate) mod bits;
mod conflict;
mod position;
mod puzzle;
mod square;
mod symmetry;

pub(crate) use conflict::adjacent_conflicts;
pub use conflict::{Conflict, Conflicts, Line, attacked, conflicts};
pub(crate) use position::Position;
pub use puzzle::{MAX_SIZE, Puzzle};
pub use square::Square;
pub use symmetry::Symmetry;

/// One queen a row: `solution[row] = col`.
pub type Solution = Vec<usize>;
