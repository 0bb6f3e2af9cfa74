//! Facts about boards and queens, with no search in them.

pub(crate) mod bits;
mod conflict;
mod position;
mod puzzle;
mod square;
mod symmetry;
mod verify;

pub(crate) use conflict::adjacent_conflicts;
pub use conflict::{Conflict, Conflicts, Line, conflicts};
pub(crate) use position::Position;
pub use puzzle::{MAX_SIZE, Puzzle};
pub use square::Square;
pub use symmetry::{Pose, Symmetry, poses};
pub use verify::Verifier;

/// One queen a row: `solution[row] = col`.
pub type Solution = Vec<usize>;
