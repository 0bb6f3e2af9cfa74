//! Finding solutions, without explaining how.

mod complete;
mod enumerate;
mod find;
mod local_search;
mod prices;
mod sums;

pub(crate) use complete::{Choice, Completions, PATIENCE, Stop};
pub use enumerate::{Solutions, solve};
pub use find::{Finder, MAX_FIND_SIZE, complete, find_one};
