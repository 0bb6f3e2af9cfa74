//! Squares by name, as links and attributes hold them: `b4 d3`, or `r1c2 r2c4`. This needs none of the readers,
//! so a page that shows given queens does not have to fetch them.

use crate::{MAX_SIZE, Puzzle, Square};

/// Files run from a to z, and then from aa to az.
pub const MAX_FILES: usize = 52;

/// The chess name of a square on a board of `n`, up to [`MAX_FILES`].
pub(super) fn name(n: usize, Square { row, col }: Square) -> String {
    let prefix = if col < 26 { "" } else { "a" };
    let mut name = String::from(prefix);
    name.push(char::from(b'a' + (col % 26) as u8));
    name + &(n - row).to_string()
}

/// The file and the rank, both from 0, of a name in lower case. A leading Q names the piece.
pub(super) fn file_and_rank(name: &[u8]) -> Option<(usize, usize)> {
    let (letters, digits) = name.split_at(name.iter().position(u8::is_ascii_digit)?);
    let file = match *letters {
        [file @ b'a'..=b'z'] | [b'q', file @ b'a'..=b'z'] => file - b'a',
        [b'a', file @ b'a'..=b'z'] => 26 + file - b'a',
        _ => return None,
    };
    let rank = number(digits).filter(|rank| (1..=MAX_FILES).contains(rank))?;
    Some((file.into(), rank - 1))
}

fn number(digits: &[u8]) -> Option<usize> {
    let add_digit = |number: usize, &digit: &u8| {
        number.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)? as usize)
    };
    digits.iter().try_fold(0, add_digit).filter(|_| !digits.is_empty())
}

/// Writes squares of a board of `n` by their chess names.
pub fn write_squares(n: usize, squares: &[Square]) -> String {
    let mut text = String::new();
    for &square in squares {
        text += if text.is_empty() { "" } else { " " };
        text += &name(n, square);
    }
    text
}

/// What a list of square names comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(tag = "kind", rename_all = "camelCase"))]
pub enum NamedSquares {
    /// They are all on the board.
    Squares {
        /// The size of the board.
        n: usize,
        /// The squares, in reading order.
        squares: Vec<Square>,
    },
    /// One is not.
    OffBoard {
        /// The size of the board.
        n: usize,
        /// The first such name.
        name: String,
    },
}

/// A square as it is named, before the size of its board is known. Both numbers count from 1.
struct Name {
    col: usize,
    row: usize,
    /// Chess counts its ranks from the bottom.
    is_rank: bool,
}

impl Name {
    fn read(name: &str) -> Option<Self> {
        if let Some((file, rank)) = file_and_rank(name.as_bytes()) {
            return Some(Self { col: file + 1, row: rank + 1, is_rank: true });
        }
        let (row, col) = name.strip_prefix('r')?.split_once('c')?;
        Some(Self { col: number(col.as_bytes())?, row: number(row.as_bytes())?, is_rank: false })
    }

    fn on(&self, n: usize) -> Option<(usize, usize)> {
        let is_on_board = (1..=n).contains(&self.row) && (1..=n).contains(&self.col);
        is_on_board.then(|| (if self.is_rank { n - self.row } else { self.row - 1 }, self.col - 1))
    }
}

/// Reads square names that are set apart by white space. Without a `size`, the board is the smallest
/// that holds them, up to [`MAX_SIZE`]. Any other text, or a larger `size`, gives `None`.
pub fn read_squares(text: &str, size: Option<usize>) -> Option<NamedSquares> {
    let words: Vec<_> = text.split_ascii_whitespace().collect();
    let names: Vec<_> = words.iter().map(|word| Name::read(word)).collect::<Option<_>>()?;
    let extent = names.iter().map(|name| name.row.max(name.col)).max()?;
    let n = size.unwrap_or(extent.min(MAX_SIZE));
    let puzzle = Puzzle::new(n).ok()?;
    if let Some(place) = names.iter().position(|name| name.on(n).is_none()) {
        return Some(NamedSquares::OffBoard { n, name: words[place].into() });
    }
    let squares = puzzle.with_queens(names.iter().filter_map(|name| name.on(n))).ok()?.queens();
    Some(NamedSquares::Squares { n, squares })
}
