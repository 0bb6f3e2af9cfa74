use super::{MAX_TEXT_BYTES, Notation, ParseOptions, parse};
use crate::{Square, Symmetry};
use std::fmt;

/// Why a board cannot be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unwritable {
    /// The notation has no room for a board this large.
    TooLarge,
    /// A column is off the board, or columns repeat so that the text would be read as another board.
    Misread,
}

impl fmt::Display for Unwritable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLarge => "the board is too large for this notation",
            Self::Misread => "this board would not be read back in this notation",
        })
    }
}

impl std::error::Error for Unwritable {}

/// Writes `solution[row] = col` as text that [`parse`] reads back.
///
/// ```
/// use n_queens::{Notation, format};
///
/// assert_eq!(format(&[1, 3, 0, 2], Notation::List)?, "[ 1 3 0 2 ]");
/// assert_eq!(format(&[1, 3, 0, 2], Notation::Fen)?, "1Q2/3Q/Q3/2Q1");
/// # Ok::<(), n_queens::Unwritable>(())
/// ```
pub fn format(solution: &[usize], notation: Notation) -> Result<String, Unwritable> {
    // Digits count from 1 where that fits, so that a spreadsheet has no leading 0 to drop.
    let base = usize::from(notation == Notation::Digits && solution.len() < 10);
    let text = write(solution, notation, base)?;
    let is_same = |queens: &[Square]| {
        queens.iter().map(|queen| (queen.row, queen.col)).eq(solution.iter().copied().enumerate())
    };
    let reads_back = super::base::is_permutation(solution.iter().copied(), 0)
        || parse(&text, ParseOptions::default())
            .is_ok_and(|parsed| parsed.boards.len() == 1 && is_same(&parsed.boards[0].queens));
    if reads_back { Ok(text) } else { Err(Unwritable::Misread) }
}

/// A solution as a reader sees it: with numbers from `base`, and perhaps with its queens placed by
/// column, so that `solution[col] = row`. A list is then still the array that is shown.
pub fn write_as_shown(
    solution: &[usize],
    notation: Notation,
    base: usize,
    by_column: bool,
) -> Result<String, Unwritable> {
    let is_array = matches!(notation, Notation::List | Notation::Digits);
    let transposed = (by_column && !is_array).then(|| Symmetry::TRANSPOSITION.apply(solution));
    write(transposed.as_deref().unwrap_or(solution), notation, base)
}

fn write(solution: &[usize], notation: Notation, base: usize) -> Result<String, Unwritable> {
    let n = solution.len();
    // Only a list can show a board with no squares.
    if n == 0 {
        return Ok("[ ]".into());
    }
    let [open, between, close] = match notation {
        Notation::List => ["[ ", " ", " ]"],
        Notation::Digits => ["", "", ""],
        Notation::Pairs => ["(", ") (", ")"],
        Notation::Grid | Notation::Matrix => ["", "\n", ""],
        Notation::LeetCode => ["[\"", "\",\"", "\"]"],
        Notation::Chess => ["", " ", ""],
        Notation::Fen => ["", "/", ""],
    };
    let highest = if notation == Notation::Digits { n + base } else { n };
    if notation.largest().is_some_and(|largest| highest > largest) {
        return Err(Unwritable::TooLarge);
    }
    let mut text = String::new();
    for (row, &col) in solution.iter().enumerate() {
        if col >= n {
            return Err(Unwritable::Misread);
        }
        text += if row == 0 { open } else { between };
        text += &write_row(notation, n, Square::new(row, col), base);
        if text.len() + close.len() > MAX_TEXT_BYTES {
            return Err(Unwritable::TooLarge);
        }
    }
    Ok(text + close)
}

fn write_row(notation: Notation, n: usize, queen: Square, base: usize) -> String {
    let Square { row, col } = queen;
    let after = n - 1 - col;
    // The square before the queen, the queen and the square after her, each with its spacing.
    let draw = |left: &str, queen, right: &str| left.repeat(col) + queen + &right.repeat(after);
    let run = |length: usize| if length == 0 { String::new() } else { length.to_string() };
    match notation {
        Notation::List | Notation::Digits => (col + base).to_string(),
        Notation::Pairs => (row + base).to_string() + ", " + &(col + base).to_string(),
        Notation::Grid => draw(". ", "Q", " ."),
        Notation::Matrix => draw("0 ", "1", " 0"),
        Notation::LeetCode => draw(".", "Q", "."),
        Notation::Chess => super::squares::name(n, queen),
        Notation::Fen => run(col) + "Q" + &run(after),
    }
}
