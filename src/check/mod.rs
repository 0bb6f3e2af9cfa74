//! Checks a program's whole output: which boards are wrong, which repeat, which are missing, and
//! what mistake would explain that.

mod checker;
mod clashes;
mod count;
mod diagnosis;
mod faulty;
mod headings;
mod judge;
mod pattern;
mod report;
mod source;
mod totals;

pub use checker::Checker;
pub use report::{Example, Fault, Finding, Mistake, Pattern, Report, SizeReport, Standing};
pub use source::CheckOptions;
