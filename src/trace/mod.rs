//! The verdict on a learner's program, from what it printed and which calls it made at each size.
//!
//! A runner supplies a [`Run`] for each size, and an [`Outline`] of the source. From the runs,
//! `infer` works out which variable is the choice, and `search` builds the tree of choices.
//! `answer` checks the output, `first_wrong` finds where a search first breaks the rules, `roles`
//! says which lines did that, and `verdict` puts it all together. No language is named here.

// The tests leave out the bindings, which read the rest of each verdict.
#![cfg_attr(test, allow(dead_code))]

mod answer;
mod first_wrong;
mod infer;
mod judge;
mod marks;
mod moments;
mod outline;
mod program;
mod replay;
mod roles;
mod run;
mod search;
#[cfg(test)]
mod tests;
mod tree;
mod verdict;

#[cfg(not(test))]
pub use {judge::Judge, outline::Outline, replay::Frame, run::Run, run::Stop, verdict::Verdict};
