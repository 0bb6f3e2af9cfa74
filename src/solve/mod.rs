//! Finding solutions, without explaining how.

mod bound;
mod complete;
mod enumerate;
mod find;
mod local_search;

pub(crate) use complete::{Choice, Completions, PATIENCE, Stop};
pub use enumerate::{Solutions, solve};
pub use find::{Finder, MAX_FIND_SIZE, complete, find_one};
