//! The searches that learners write by mistake. Each is a rule for the squares that it lets a row
//! have, so its output can be computed at any size. A search that never takes a queen back, or that
//! skips a column, is not here: it finds one board at most, and so does a stub.

use crate::board::{Solution, bits};

#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    NoColumnCheck,
    NoDiagonalCheck,
    NoRightwardCheck,
    NoLeftwardCheck,
    /// The loop over earlier queens returns on its first pass, going up or going down.
    PreviousRowOnly,
    FirstRowOnly,
    /// `abs(row - col)` numbers a diagonal.
    AbsoluteDifference,
    /// `row - col` indexes an array of N from its end, where it is negative.
    WrappedDiagonal,
    LastRowUnchecked,
    /// Half of the first row is tried and doubled, with the middle column or without it.
    MiddleDoubled,
    MiddleLeftOut,
}

pub const RULES: [(Rule, &str); 11] = [
    (Rule::NoColumnCheck, "no-column-check"),
    (Rule::NoDiagonalCheck, "no-diagonal-check"),
    (Rule::NoRightwardCheck, "one-diagonal"),
    (Rule::NoLeftwardCheck, "one-diagonal"),
    (Rule::PreviousRowOnly, "previous-row-only"),
    (Rule::FirstRowOnly, "first-row-only"),
    (Rule::AbsoluteDifference, "absolute-difference"),
    (Rule::WrappedDiagonal, "wrapped-diagonal"),
    (Rule::LastRowUnchecked, "last-row-unchecked"),
    (Rule::MiddleDoubled, "mirror-middle-doubled"),
    (Rule::MiddleLeftOut, "mirror-middle-left-out"),
];

impl Rule {
    /// The columns that the next row may have, under the queens in `above`.
    pub fn allows(self, n: usize, above: &[usize]) -> u32 {
        let row = above.len();
        let seen = match self {
            Self::PreviousRowOnly => row.saturating_sub(1)..row,
            Self::FirstRowOnly => 0..row.min(1),
            Self::LastRowUnchecked if row + 1 == n => 0..0,
            _ => 0..row,
        };
        let mut attacked = 0;
        for earlier in seen {
            let (col, distance) = (above[earlier], row - earlier);
            let [column, rightward, leftward] =
                [1u32 << col, 1 << col << distance, 1 << col >> distance];
            attacked |= match self {
                Self::NoColumnCheck => rightward | leftward,
                Self::NoDiagonalCheck => column,
                Self::NoRightwardCheck => column | leftward,
                Self::NoLeftwardCheck => column | rightward,
                Self::AbsoluteDifference => {
                    let difference = earlier.abs_diff(col);
                    column | leftward | 1 << row << difference | 1 << row >> difference
                }
                Self::WrappedDiagonal => column | leftward | rightward | rightward >> n,
                _ => column | rightward | leftward,
            };
        }
        let free = bits::first(n) & !attacked;
        match self {
            Self::MiddleLeftOut if row == 0 => free & !bits::middle(n),
            _ => free,
        }
    }

    /// How many times it counts a board whose first queen is in `col`.
    pub fn weight(self, n: usize, col: usize) -> u64 {
        1 + u64::from(self == Self::MiddleDoubled && bits::middle(n) == 1 << col)
    }
}

/// Runs a faulty search for a board of 1 to 16, one queen at a time.
pub struct FaultySearch {
    pub rule: Rule,
    pub n: usize,
    above: Solution,
    untried: Vec<u32>,
    /// What it has counted so far.
    pub count: u64,
}

pub enum Progress<'a> {
    Searching,
    /// The queens above the last row, and the columns that each complete a board there.
    Boards(&'a [usize], u32),
    Finished,
}

impl FaultySearch {
    pub fn new(rule: Rule, n: usize) -> Self {
        Self { rule, n, above: Vec::new(), untried: vec![rule.allows(n, &[])], count: 0 }
    }

    pub fn advance(&mut self) -> Progress<'_> {
        let Some(untried) = self.untried.last_mut() else { return Progress::Finished };
        if *untried == 0 {
            self.untried.pop();
            self.above.pop();
        } else if self.above.len() + 1 == self.n {
            let columns = std::mem::take(untried);
            let weight = self.rule.weight(self.n, self.above.first().copied().unwrap_or(0));
            self.count += weight * u64::from(columns.count_ones());
            return Progress::Boards(&self.above, columns);
        } else {
            self.above.push(bits::lowest(*untried));
            *untried &= *untried - 1;
            self.untried.push(self.rule.allows(self.n, &self.above));
        }
        Progress::Searching
    }

    /// Runs to the end, which is quick only for a small board.
    pub fn total(mut self) -> u64 {
        while !matches!(self.advance(), Progress::Finished) {}
        self.count
    }
}
