//! What to tell someone who places the queens themselves. The position is a `Puzzle` whose given
//! queens are theirs.

mod analysis;
mod exercise;
mod hint;
mod predict;
mod questions;
mod verdict;
mod visit;

pub use analysis::{Analysis, Assessment, SquareCount};
pub use exercise::Exercise;
pub use hint::{Hint, HintSearch};
pub use predict::{Move, Objection, Prediction};
pub use questions::{Question, questions};
pub use verdict::{SymmetryClass, Verdict};
