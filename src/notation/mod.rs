//! Boards as programs, judges and people write them.
//!
//! A text is reduced to plain characters, and its runs of numbers are found. Then each notation's
//! reader makes what it can of it, and `choose` has the one rule that picks among their readings.

mod arrays;
mod base;
mod characters;
mod chess;
mod choose;
mod error;
mod essence;
mod fen;
mod gather;
mod list;
mod log;
mod numbers;
mod pairs;
mod picture;
mod prose;
mod reading;
mod singles;
mod squares;
pub(crate) mod stated;
mod table;
pub(crate) mod text;
pub(crate) mod vocabulary;
mod write;

pub(crate) use characters::LOST;
pub(crate) use choose::Input;
pub use error::{Cause, ParseError};
pub use reading::{Form, ReadOptions};
pub(crate) use reading::{LEAST_TELLING, Reading};
pub use squares::{NamedSquares, read_squares, write_squares};
pub use write::{Unwritable, format, write_as_shown};

use crate::Square;

/// The longest text that is read or written.
pub const MAX_TEXT_BYTES: usize = 32 << 20;

/// A way to write a board. The examples are all of one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "lowercase"))]
pub enum Notation {
    /// `[ 1 3 0 2 ]`
    List,
    /// `2413`, for boards of up to 10
    Digits,
    /// `(0, 1) (1, 3) (2, 0) (3, 2)`
    Pairs,
    /// `. Q . .` and so on, a line a row
    Grid,
    /// `0 1 0 0` and so on, a line a row
    Matrix,
    /// `[".Q..","...Q","Q...","..Q."]`
    LeetCode,
    /// `b4 d3 a2 c1`, for boards of up to 52
    Chess,
    /// `1Q2/3Q/Q3/2Q1`
    Fen,
}

impl Notation {
    /// Every notation.
    pub const ALL: [Self; 8] = [
        Self::List,
        Self::Digits,
        Self::Pairs,
        Self::Grid,
        Self::Matrix,
        Self::LeetCode,
        Self::Chess,
        Self::Fen,
    ];

    /// The largest board that it has digits or letters for, if it can run out of them.
    pub(crate) fn largest(self) -> Option<usize> {
        match self {
            Self::Digits => Some(10),
            Self::Chess => Some(squares::MAX_FILES),
            _ => None,
        }
    }

    /// Whether it draws every square.
    fn is_picture(self) -> bool {
        matches!(self, Self::Grid | Self::Matrix | Self::LeetCode | Self::Fen)
    }

    /// Its name in JavaScript.
    pub fn name(self) -> &'static str {
        ["list", "digits", "pairs", "grid", "matrix", "leetcode", "chess", "fen"][self as usize]
    }
}

/// What the text may not be able to say for itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ParseOptions {
    /// Whether numbers count from 0 or from 1. Left out, it is told from the numbers.
    pub base: Option<usize>,
    /// Whether a list gives each column's row, and a pair its column first.
    pub by_column: bool,
    /// The size of the board, for notations that name only some squares.
    pub size: Option<usize>,
    /// The only notation to read. Left out, it is told from the text.
    pub notation: Option<Notation>,
}

/// A board as it was written. It need not be full, or right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct Board {
    /// Its size.
    pub n: usize,
    /// Its queens, in reading order.
    pub queens: Vec<Square>,
    /// Its blocked squares, in reading order.
    pub blocked: Vec<Square>,
    /// The line of the text that it starts on, from 1.
    pub line: usize,
}

impl Board {
    fn new(n: usize, mut queens: Vec<Square>, line: u32) -> Self {
        queens.sort_unstable();
        queens.dedup();
        Self { n, queens, blocked: Vec::new(), line: line as usize }
    }
}

/// The boards in a text, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct Parsed {
    /// At least one.
    pub boards: Vec<Board>,
    /// The notation they were read in.
    pub notation: Notation,
    /// What its numbers count from; none for a notation that leaves no choice.
    #[cfg_attr(feature = "bindings", tsify(type = "0 | 1 | null"))]
    pub base: Option<usize>,
}

/// Reads one board or a program's whole output, in any [`Notation`].
///
/// ```
/// use n_queens::{Notation, ParseOptions, Square, parse};
///
/// let parsed = parse("Solution 1: 2 4 1 3\nSolution 2: 3 1 4 2\n", ParseOptions::default())?;
/// assert_eq!((parsed.notation, parsed.base), (Notation::List, Some(1)));
/// assert_eq!(parsed.boards[1].queens[0], Square::new(0, 2));
/// # Ok::<(), n_queens::ParseError>(())
/// ```
pub fn parse(text: &str, options: ParseOptions) -> Result<Parsed, ParseError> {
    let mut boards = Vec::new();
    let Form { notation, base, .. } =
        for_each_board(text, options.into(), &mut |board| boards.push(board.clone()))?;
    Ok(Parsed { boards, notation, base })
}

/// Visits every board of a text, or none if the text is refused.
pub fn for_each_board(
    text: &str,
    options: ReadOptions,
    visit: &mut dyn FnMut(&Board),
) -> Result<Form, ParseError> {
    let input = Input::new(text)?;
    let reading = input.read(options)?;
    if let Some(error) = reading.first_error(&input.text) {
        return Err(error);
    }
    (reading.for_each)(&mut |_, found| found.iter().for_each(&mut *visit));
    Ok(reading.form)
}
