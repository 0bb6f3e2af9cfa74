//! Checks a program's whole output: which boards are wrong, which repeat, and which are missing.

mod checker;
mod report;

pub use checker::Checker;
pub use report::{Fault, Finding, Findings, Missing, Report};
