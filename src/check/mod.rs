//! Checks a program's whole output: which boards are wrong, which repeat, which are missing, and
//! what mistake would explain that.

#[cfg(any(test, all(feature = "wasm-trace", target_arch = "wasm32")))]
mod across;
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

#[cfg(any(test, all(feature = "wasm-trace", target_arch = "wasm32")))]
pub(crate) use across::mistake_fitting;
pub use checker::Checker;
pub use report::{Example, Fault, Finding, Mistake, Pattern, Report, SizeReport, Standing};
pub use source::CheckOptions;
