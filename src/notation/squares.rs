//! Squares by name, as links and attributes hold them: `b4 d3`. This needs none of the readers,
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
    let rank = digits.iter().try_fold(0, |rank, &digit| {
        Some(10 * rank + char::from(digit).to_digit(10)? as usize).filter(|&rank| rank <= MAX_FILES)
    })?;
    Some((file.into(), rank.checked_sub(1)?))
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

/// Reads what [`write_squares`] writes, as the board's size and its squares in reading order.
/// Without a `size`, the board is the smallest that holds them. Any other text gives `None`.
pub fn read_squares(text: &str, size: Option<usize>) -> Option<(usize, Vec<Square>)> {
    let names = text.as_bytes().split(|&byte| byte == b' ').filter(|name| !name.is_empty());
    let places: Vec<_> = names.map(file_and_rank).collect::<Option<_>>()?;
    let extent = places.iter().map(|&(file, rank)| file.max(rank) + 1).max()?;
    let n = Some(size.unwrap_or(extent)).filter(|n| (extent..=MAX_SIZE).contains(n))?;
    let squares = places.iter().map(|&(file, rank)| (n - 1 - rank, file));
    Some((n, Puzzle::new(n).ok()?.with_queens(squares).ok()?.queens()))
}
