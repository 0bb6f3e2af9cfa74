use crate::{Board, Cause, Conflict, Line, Notation, Square};

/// All findings are counted; this many of each kind are listed at a time.
pub(super) const MOST_LISTED: u64 = 100;

/// The verdict on a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub struct Report {
    /// Whether it has every solution, once each, of every size in it; or the right count.
    pub correct: bool,
    /// The same, with an output that is valid but incomplete told apart from a wrong one.
    pub standing: Standing,
    /// What it has of each size, smallest first.
    pub sizes: Vec<SizeReport>,
    /// The known mistake that the output singles out, if there is one.
    pub mistakes: Vec<Mistake>,
    /// The names of all known mistakes that would give exactly this output.
    pub candidates: Vec<&'static str>,
    /// The size at which those give the most different counts, where there are several.
    pub telling_size: Option<usize>,
    /// What the faults have in common, where no mistake is named.
    pub patterns: Vec<Pattern>,
    /// The notation it was read in; none for a count.
    pub notation: Option<Notation>,
    /// What its numbers count from; none for a notation that leaves no choice.
    #[cfg_attr(feature = "bindings", tsify(type = "0 | 1 | null"))]
    pub base: Option<usize>,
    /// Whether its lists give each column's row, and its pairs the column first.
    pub by_column: bool,
    /// The total that it states beside its boards.
    pub stated_total: Option<u64>,
    /// Its first board, if that is small enough to draw.
    pub first: Option<Board>,
    /// How many pages it takes to list all findings.
    pub pages: u64,
    /// Some of the boards that are not solutions.
    pub invalid: Vec<Finding>,
    /// Some of the solutions that have come before.
    pub repeated: Vec<Finding>,
    /// Some of the solutions that it lacks, each as the column of each row's queen.
    pub missing: Vec<Vec<usize>>,
}

/// How a text stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub enum Standing {
    /// It has every solution or the right count, and nothing that is wrong.
    Correct,
    /// Its boards are different solutions, but not all of them.
    Partial,
    /// A board, or the count, is wrong.
    #[default]
    Wrong,
}

/// What a text has of one size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct SizeReport {
    /// The size.
    pub n: usize,
    /// How many boards it has, or the count that it gives.
    pub found: u64,
    /// How many solutions there are; none where they are too many to count at once.
    pub expected: Option<u64>,
    /// Boards that are not solutions.
    pub invalid: u64,
    /// Solutions that have come before.
    pub repeated: u64,
    /// Solutions that it lacks.
    pub missing: Option<u64>,
}

impl SizeReport {
    /// Whether it has boards, and each is a solution that has not come before.
    pub(super) fn is_valid(&self) -> bool {
        self.found > 0 && self.invalid + self.repeated == 0
    }

    pub(super) fn is_correct(&self) -> bool {
        Some(self.found) == self.expected && self.invalid + self.repeated == 0
    }
}

/// A board that should not be in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct Finding {
    /// Its number in the text, from 1.
    pub number: usize,
    /// The line that it starts on.
    pub line: usize,
    /// The board, unless it is malformed or too large to draw.
    pub board: Option<Board>,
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
    Incomplete {
        /// How many it has.
        queens: usize,
        /// How many it needs.
        n: usize,
    },
    /// It is the same as an earlier board.
    Repeat {
        /// That board's number.
        original: usize,
    },
    /// It cannot be read.
    Malformed {
        /// Why not.
        cause: Cause,
    },
}

/// A known mistake that would give the output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct Mistake {
    /// Such as `one-diagonal`.
    pub name: &'static str,
    /// The size whose output it explains.
    pub n: usize,
    /// One board that shows it.
    pub example: Option<Example>,
}

/// A board that a faulty search gets wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(tag = "kind", rename_all = "camelCase"))]
pub enum Example {
    /// It takes this for a solution.
    LetThrough {
        /// The queens.
        queens: Vec<Square>,
        /// Two that attack each other.
        conflict: Conflict,
    },
    /// It never finds this solution.
    Lost {
        /// The queens.
        queens: Vec<Square>,
        /// The first of them that it does not place, if it would not.
        square: Option<Square>,
    },
    /// It counts this solution twice.
    Doubled {
        /// The queens.
        queens: Vec<Square>,
    },
}

/// Something that is true of all the faults of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(tag = "kind", rename_all = "camelCase"))]
pub enum Pattern {
    /// Every board is the same.
    AllSame,
    /// Every clash is along this kind of line.
    OneLine {
        /// The kind.
        line: Line,
    },
    /// Every clash involves the queen of this row.
    OneRow {
        /// The row.
        row: usize,
    },
    /// Every missing solution, and none that is there, has a queen on this square.
    MissingShare {
        /// The square.
        square: Square,
        /// The size of the board.
        n: usize,
    },
    /// The count is twice the right one, or N times.
    Multiple {
        /// How many times.
        times: u64,
    },
    /// The count is the right one for another size.
    OtherSize {
        /// That size.
        n: usize,
    },
}
