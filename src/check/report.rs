use crate::{Board, Conflict, Notation};

/// All findings are counted; this many of each kind are listed.
pub(super) const MOST_LISTED: usize = 20;

/// The verdict on a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct Report {
    /// How many boards it has.
    pub boards: usize,
    /// The first of them.
    pub first: Board,
    /// The notation they were read in.
    pub notation: Notation,
    /// What its numbers count from; none for a notation that leaves no choice.
    #[cfg_attr(feature = "bindings", tsify(type = "0 | 1 | null"))]
    pub base: Option<usize>,
    /// The boards that are not solutions.
    pub invalid: Findings<Finding>,
    /// The solutions that have come before.
    pub repeated: Findings<Finding>,
    /// The solutions of the first board's size that it lacks.
    pub missing: Missing,
}

/// How many things of one kind were found, and the first few.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct Findings<T> {
    /// All of them.
    pub count: u64,
    /// The first few.
    pub listed: Vec<T>,
}

impl<T> Findings<T> {
    pub(super) const NONE: Self = Self { count: 0, listed: Vec::new() };

    pub(super) fn add(&mut self, finding: impl FnOnce() -> T) {
        self.count += 1;
        if self.listed.len() < MOST_LISTED {
            self.listed.push(finding());
        }
    }
}

/// A board that should not be in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct Finding {
    /// Its number in the text, from 1.
    pub number: usize,
    /// The board.
    pub board: Board,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(tag = "kind", rename_all = "camelCase"))]
pub enum Fault {
    /// Two of its queens attack each other.
    Attack {
        /// The first such pair.
        conflict: Conflict,
    },
    /// It has too few queens.
    Incomplete,
    /// It is the same as an earlier board.
    Repeat {
        /// That board's number.
        original: usize,
    },
}

/// The solutions that a text lacks, or why they were not looked for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(tag = "kind", rename_all = "camelCase"))]
pub enum Missing {
    /// One board, or a board with blocked squares, does not claim to be all solutions.
    NotAsked,
    /// The board has too many solutions.
    TooLarge {
        /// The largest size at which they are looked for.
        largest: usize,
    },
    /// They were looked for.
    Found {
        /// Each as the column of each row's queen.
        solutions: Findings<Vec<usize>>,
    },
}
