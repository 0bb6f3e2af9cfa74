//! Why a search stands where it does, as data that the front end puts into words.

use crate::board::{Conflict, Puzzle, Square, bits};

/// What a strategy knows at one moment, beyond where its queens are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub struct Details {
    /// The queens it has placed, oldest first: its call stack.
    pub path: Vec<Square>,
    /// The row it works on next.
    pub row: Option<usize>,
    /// The squares that have been refused in the rows that it is still working on.
    pub refused: Vec<Square>,
    /// The squares where a queen may go, for a strategy that keeps to them.
    pub free: Vec<Square>,
    /// For each row, how many of `free` are in it; none for a row that has its queen.
    pub choices: Vec<Option<u32>>,
    /// The squares of `row` attacked along columns, diagonals and antidiagonals, then the free ones.
    pub masks: Option<[u32; 4]>,
    /// The flags that are set: by `col`, by `row - col + n - 1` and by `row + col`.
    pub flags: Option<[Vec<usize>; 3]>,
    /// For each square in reading order, how many queens of other rows attack it.
    pub attacks: Option<Vec<u8>>,
    /// The attacks that explain this moment: behind a refusal, or among the given queens.
    pub conflicts: Vec<Conflict>,
    /// Why the last step took a queen back.
    pub removal_reason: Option<RemovalReason>,
    /// Whether the last move was made at random, to leave a cycle.
    pub random: bool,
    /// Why the search has ended, if it has.
    pub ending: Option<Ending>,
}

pub(crate) fn flags_of(n: usize, queens: &[Square]) -> [Vec<usize>; 3] {
    let mut flags: [Vec<usize>; 3] = Default::default();
    for queen in queens {
        for (set, line) in flags.iter_mut().zip(queen.lines(n)) {
            set.push(line);
        }
    }
    flags
}

/// Why a queen was taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(tag = "kind", content = "row", rename_all = "camelCase"))]
pub enum RemovalReason {
    /// It completed a solution.
    Solved,
    /// It left this row with no square to take.
    DeadEnd(usize),
    /// Every choice in this row has been followed up.
    Explored(usize),
}

/// Why a search has no step left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(tag = "kind", content = "row", rename_all = "camelCase"))]
pub enum Ending {
    /// Given queens attack each other, or stand on a blocked square.
    GivenQueensBreakRules,
    /// This row has no square for a queen, before any is placed.
    NoFreeSquare(usize),
    /// Local search stopped without a solution, which proves nothing.
    GaveUp,
    /// Local search found the one solution that it looks for.
    FoundOne,
    /// Every choice has been tried on an empty board of up to 3, which has a reason of its own.
    TinyBoard,
    /// Every choice has been tried.
    AllTried,
}

impl Ending {
    /// The ending of a search of `puzzle` that has taken all its `steps`.
    pub(crate) fn of(puzzle: &Puzzle, finds_all: bool, steps: u64, solutions: u64) -> Self {
        let Some(start) = puzzle.start() else { return Self::GivenQueensBreakRules };
        let dead_row = bits::members(start.open_rows).find(|&row| puzzle.free(&start, row) == 0);
        match dead_row {
            Some(row) if steps == 0 => Self::NoFreeSquare(row),
            _ if !finds_all && solutions == 0 => Self::GaveUp,
            _ if puzzle.is_empty() && puzzle.n() <= 3 => Self::TinyBoard,
            _ if !finds_all => Self::FoundOne,
            _ => Self::AllTried,
        }
    }
}
