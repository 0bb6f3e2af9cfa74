//! Finding solutions, without explaining how.

mod enumerate;

pub use enumerate::{Solutions, solve};
