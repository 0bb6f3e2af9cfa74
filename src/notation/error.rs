use super::Notation;
use super::text::MOST_SQUARES;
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
    /// A list is not as long as the others.
    Length {
        /// Its length.
        length: usize,
        /// The others' length.
        n: usize,
    },
    /// A picture of a board is not square.
    RowCount {
        /// How many rows it has.
        rows: usize,
        /// How wide they are.
        n: usize,
    },
    /// A number is below 0, and is not the -1 of an empty row.
    Negative {
        /// The number, without its sign.
        value: usize,
    },
    /// A number is not whole.
    Fraction,
    /// A list is cut short with dots.
    Shortened,
    /// Something among the numbers or squares is neither.
    Stray {
        /// Its place among them, from 1.
        place: usize,
    },
    /// Among pairs, one has more or fewer numbers.
    NotAPair {
        /// How many.
        length: usize,
    },
    /// A picture has a mark that is no queen, no blocked square and no shading.
    UnknownMark,
    /// The numbers beside a picture do not count its rows.
    RowNumbers,
    /// A picture has its queens, and nothing but spaces for the other squares.
    BlankSquares,
    /// Its stars could be queens or blocked squares.
    AmbiguousStars,
    /// A list has a cell with nothing in it.
    EmptyCell,
    /// Its lists start with a 0 that could be a queen or an unused slot.
    UnusedSlot {
        /// The size of the board, if it is a queen.
        n: usize,
    },
    /// A line is not prose, and no reader explains it.
    Unread,
    /// Characters were lost when its bytes were turned into text.
    Undecoded,
    /// It is an error message, and has no answer.
    ErrorMessage,
    /// It has a judge's expected output beside the program's own.
    ExpectedOutput,
    /// A board that would be a fault stands under a heading of its own.
    UnclearBoard,
    /// A number may or may not be the total.
    UnclearNumber {
        /// The number.
        value: u64,
    },
    /// Its total is negative, not whole or no number.
    NotACount,
    /// It has no board of a size that it names, or that it is checked for.
    OtherSize {
        /// That size.
        n: u64,
    },
    /// A board has far more queens or blocked squares than a solution could.
    Crowded,
    /// It is a program, and not what one printed.
    SourceCode,
    /// It is a log of moves, and not a board.
    Log,
    /// Its two columns may be sizes and counts.
    CountTable,
    /// It lists some queens, and nothing gives the size of their board.
    UnknownSize,
    /// Its rows make boards both along the lines and down them.
    TwoLayouts,
    /// It has different boards in two notations.
    TwoNotations {
        /// One notation.
        first: Notation,
        /// The other.
        second: Notation,
    },
    /// Nothing in it is a board in the notation that was asked for.
    NotIn {
        /// That notation.
        notation: Notation,
    },
    /// It is only a count, and nothing gives the size.
    CountWithoutSize,
    /// More than one of its numbers could be the count.
    TwoCounts,
    /// It is a count for a board that takes too long to count.
    CountTooLarge {
        /// The largest size whose count is checked.
        largest: usize,
    },
    /// Its boards have too many different sizes for one report.
    TooManySizes {
        /// The most that a report has.
        most: usize,
    },
}

impl Cause {
    pub(crate) fn at(self, line: u32) -> ParseError {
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
            Cause::Length { length, n } => write!(f, "{length} numbers where the others have {n}"),
            Cause::RowCount { rows, n } => write!(f, "a board {n} wide has {rows} rows"),
            Cause::Negative { value } => write!(f, "-{value} is negative, and so off the board"),
            Cause::Fraction => write!(f, "a number is not whole"),
            Cause::Shortened => write!(f, "a list is cut short with dots"),
            Cause::Stray { place } => write!(f, "item {place} is not a row, a column or a square"),
            Cause::NotAPair { length } => write!(f, "a pair has 2 numbers, and this has {length}"),
            Cause::UnknownMark => write!(f, "a mark is neither a queen nor an empty square"),
            Cause::RowNumbers => write!(f, "the numbers beside the rows are not in order"),
            Cause::BlankSquares => write!(f, "the empty squares are not drawn"),
            Cause::AmbiguousStars => write!(f, "the marks could be queens or blocked squares"),
            Cause::EmptyCell => write!(f, "a list has an empty cell"),
            Cause::UnusedSlot { .. } => write!(f, "the first 0 could be a queen or an unused slot"),
            Cause::Unread => write!(f, "this could be a board, but it cannot be read"),
            Cause::Undecoded => write!(f, "some characters did not survive decoding"),
            Cause::ErrorMessage => write!(f, "this is an error message, not an answer"),
            Cause::ExpectedOutput => write!(f, "the text also has the expected output"),
            Cause::UnclearBoard => write!(f, "this board may not be meant as a solution"),
            Cause::UnclearNumber { value } => write!(f, "{value} may or may not be the total"),
            Cause::NotACount => write!(f, "the total is not a count"),
            Cause::OtherSize { n } => write!(f, "no board has the size N={n}"),
            Cause::Crowded => write!(f, "a board has over {MOST_SQUARES} marks and is no solution"),
            Cause::SourceCode => write!(f, "this is source code, not its output"),
            Cause::Log => write!(f, "this is a log of moves, not a board"),
            Cause::CountTable => write!(f, "this looks like a table of counts, not a board"),
            Cause::UnknownSize => write!(f, "nothing gives the size of the board"),
            Cause::TwoLayouts => write!(f, "the boards could be one a line or side by side"),
            Cause::TwoNotations { first, second } => {
                write!(f, "it could be read as {} or as {}", first.name(), second.name())
            }
            Cause::NotIn { notation } => {
                write!(f, "no board found in the {} notation", notation.name())
            }
            Cause::CountWithoutSize => write!(f, "a count can be checked only with N"),
            Cause::TwoCounts => write!(f, "several numbers could be the count"),
            Cause::CountTooLarge { largest } => write!(f, "counts are checked up to N={largest}"),
            Cause::TooManySizes { most } => write!(f, "the boards have more than {most} sizes"),
        }
    }
}

impl std::error::Error for ParseError {}
