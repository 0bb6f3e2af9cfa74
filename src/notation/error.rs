use std::fmt;

/// Why a text could not be read, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct ParseError {
    /// The line at fault, from 1; 0 for the text as a whole.
    pub line: usize,
    /// What is wrong there.
    pub cause: Cause,
}

/// What is wrong with a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(tag = "kind", rename_all = "camelCase"))]
pub enum Cause {
    /// It is longer than [`MAX_TEXT_BYTES`](super::MAX_TEXT_BYTES).
    TooLong,
    /// Nothing in it is a board.
    NoBoard,
    /// Its numbers make a board whether they count from 0 or from 1.
    AmbiguousBase,
    /// Its first number could be the board's size or the first queen.
    AmbiguousSize,
    /// It ends inside a bracket.
    Unclosed,
    /// A number does not fit the board.
    OffBoard {
        /// The number, as written.
        value: usize,
        /// The size of the board.
        n: usize,
    },
    /// A row is not as long as the others.
    Ragged {
        /// Its place in the board, from 1.
        row: usize,
        /// Its length.
        length: usize,
        /// The others' length.
        n: usize,
    },
    /// A list is not as long as the first.
    Length {
        /// Its length.
        length: usize,
        /// The first one's length.
        n: usize,
    },
    /// A picture of a board is not square.
    RowCount {
        /// How many rows it has.
        rows: usize,
        /// How wide they are.
        n: usize,
    },
}

impl Cause {
    pub(super) fn at(self, line: u32) -> ParseError {
        ParseError { line: line as usize, cause: self }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.line > 0 {
            write!(f, "line {}: ", self.line)?;
        }
        match self.cause {
            Cause::TooLong => write!(f, "the text is over {} MB", super::MAX_TEXT_BYTES >> 20),
            Cause::NoBoard => write!(f, "no board found"),
            Cause::AmbiguousBase => write!(f, "the numbers could be 0-based or 1-based"),
            Cause::AmbiguousSize => write!(f, "the first number could be the size or a queen"),
            Cause::Unclosed => write!(f, "a bracket is never closed"),
            Cause::OffBoard { value, n } => write!(f, "{value} is off a board of {n}"),
            Cause::Ragged { row, length, n } => {
                write!(f, "row {row} is {}", if length < n { "short" } else { "long" })
            }
            Cause::Length { length, n } => {
                write!(f, "{length} numbers where the first board has {n}")
            }
            Cause::RowCount { rows, n } => write!(f, "a board {n} wide has {rows} rows"),
        }
    }
}

impl std::error::Error for ParseError {}
