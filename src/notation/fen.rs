//! FEN: ranks of queens and run lengths, between slashes.

use super::reading::{Form, Reading};
use super::text::{Text, is_made_of, split_digits, stretches, value_of};
use super::{Board, Cause, Notation, ParseError};
use crate::Square;

fn is_fen(word: &[u8]) -> bool {
    if !is_made_of(word, b"0123456789q*/") || word.starts_with(b"/") {
        return false;
    }
    let ranks = || word.split(|&byte| byte == b'/');
    let n = ranks().count();
    // Without a queen, only an empty board tells it from a date or a fraction.
    let is_empty_board = || n > 3 && ranks().all(|rank| value_of(rank) as usize == n);
    n > 1
        && word.iter().any(u8::is_ascii_digit)
        && (!is_made_of(word, b"0123456789/") || is_empty_board())
}

/// Visits each mark of a rank with its column, and gives the rank's length.
fn read_rank(mut rank: &[u8], visit: &mut dyn FnMut(u8, usize)) -> usize {
    let mut col = 0usize;
    while let [mark, after_mark @ ..] = rank {
        let (digits, after_run) = split_digits(rank);
        if digits.is_empty() {
            visit(*mark, col);
        }
        col = col.saturating_add(if digits.is_empty() { 1 } else { value_of(digits) as usize });
        rank = if digits.is_empty() { after_mark } else { after_run };
    }
    col
}

fn board(word: &[u8], line: u32, most_squares: usize) -> Result<Board, ParseError> {
    if word.iter().filter(|byte| b"q*".contains(byte)).count() > most_squares {
        return Err(Cause::Crowded.at(line));
    }
    let ranks = || word.split(|&byte| byte == b'/');
    let rows = ranks().count();
    let lengths = || ranks().map(|rank| read_rank(rank, &mut |_, _| {}));
    let n = lengths().find(|&length| length == rows).or(lengths().next()).unwrap_or(0);
    let mut board = Board::new(n, Vec::new(), line);
    for (row, rank) in ranks().enumerate() {
        let length = read_rank(rank, &mut |mark, col| {
            let squares = if mark == b'q' { &mut board.queens } else { &mut board.blocked };
            squares.push(Square::new(row, col));
        });
        if length != n {
            return Err(Cause::Ragged { row: row + 1, length, n }.at(line));
        }
    }
    if rows == n { Ok(board) } else { Err(Cause::RowCount { rows, n }.at(line)) }
}

pub fn read(text: &Text) -> Option<Reading<'_>> {
    text.bytes.iter().find(|&&byte| byte == b'/')?;
    let form = Form { notation: Notation::Fen, base: None, by_column: false };
    let is_in_word = |byte: u8| byte.is_ascii_alphanumeric() || b"/*".contains(&byte);
    Reading::new(text, form, move |visit| {
        for (number, line) in text.lines() {
            for (at, word) in stretches(line.bytes, is_in_word).filter(|(_, word)| is_fen(word)) {
                // A whole record goes on with whose move it is, and so on.
                let has_fields =
                    matches!(line.bytes[at + word.len()..], [b' ', b'w' | b'b', b' ', ..]);
                let end = if has_fields { line.bytes.len() } else { at + word.len() };
                visit(line.start + at..line.start + end, board(word, number, text.most_squares()));
            }
        }
    })
}
