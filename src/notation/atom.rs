//! What a run of characters between separators is.

use super::characters::LETTER;
use super::squares::file_and_rank;

/// Whether a character can draw a square.
fn is_cell(byte: &u8) -> bool {
    matches!(byte, b'q' | b'.' | b'-' | b'_' | b'*' | b'#' | b'@' | b'x' | b'o')
}

pub enum Atom<'a> {
    /// Its digits.
    Number(&'a [u8]),
    /// A number whose digits are not written out.
    Value(u32),
    /// A number with a word joined to it, as Korean writes them.
    Counted(&'a [u8]),
    /// Numbers joined by hyphens.
    Chain,
    /// A row with no queen: -1, None or null.
    Missing,
    /// One or more squares of a picture.
    Cells,
    Chess {
        file: u8,
        rank: u32,
    },
    Word,
}

/// Saturates, far past the size of any board.
pub fn value_of(digits: &[u8]) -> u32 {
    digits
        .iter()
        .fold(0, |value: u32, digit| value.saturating_mul(10).saturating_add((digit - b'0').into()))
}

/// The leading digits, and the rest.
pub fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count())
}

pub fn is_made_of(text: &[u8], characters: &[u8]) -> bool {
    text.iter().all(|byte| characters.iter().any(|character| character == byte))
}

pub fn classify(atom: &[u8]) -> Atom<'_> {
    match split_digits(atom) {
        ([], _) if atom.iter().all(is_cell) => Atom::Cells,
        // Plus signs also draw rules, so they are squares only alone or beside a queen.
        ([], _) if atom == b"+" || is_made_of(atom, b"+q") && !is_made_of(atom, b"+") => {
            Atom::Cells
        }
        ([], b"true" | b"false") => Atom::Value((atom == b"true").into()),
        ([], b"-1" | b"-1." | b"-1.0" | b"none" | b"null" | b"nil") => Atom::Missing,
        // What a spreadsheet or a program prints for a number it does not have.
        ([], b"nan" | b"inf" | b"infinity" | b"undefined" | [b'#', .., b'!' | b'?']) => {
            Atom::Missing
        }
        ([], _) => chess_square(atom).unwrap_or(Atom::Word),
        // Spreadsheets and NumPy write whole numbers as 3.0 and 3.
        (digits, rest) if rest.is_empty() || (rest[0] == b'.' && is_made_of(&rest[1..], b"0")) => {
            Atom::Number(digits)
        }
        ([first], [b'.', rest @ ..])
            if rest.len() > 4 && rest[rest.len() - 4..].starts_with(b"e+0") =>
        {
            scientific(*first, rest).map_or(Atom::Word, Atom::Value)
        }
        // A year starts a date, not a list.
        (digits, rest)
            if digits.len() < 4 && rest.len() > 4 && is_made_of(rest, b"-0123456789") =>
        {
            Atom::Chain
        }
        (digits, rest) if is_made_of(rest, &[LETTER]) => Atom::Counted(digits),
        _ => Atom::Word,
    }
}

/// A whole number written as 1.10e+01, given what follows its point.
fn scientific(first: u8, rest: &[u8]) -> Option<u32> {
    let (fraction, [_, _, _, exponent @ b'0'..=b'7']) = split_digits(rest) else { return None };
    let (whole, zeros) = fraction.split_at_checked((exponent - b'0').into())?;
    is_made_of(zeros, b"0")
        .then(|| value_of(&[first]) * 10u32.pow(whole.len() as u32) + value_of(whole))
}

/// A square may end a sentence.
fn chess_square(atom: &[u8]) -> Option<Atom<'_>> {
    let (file, rank) = file_and_rank(atom.strip_suffix(b".").unwrap_or(atom))?;
    Some(Atom::Chess { file: file as u8, rank: rank as u32 + 1 })
}

/// Whether a word is a FEN position: ranks of queens and run lengths, between slashes.
pub fn is_fen(word: &[u8]) -> bool {
    let slashes = word.iter().filter(|&&byte| byte == b'/').count();
    // Without a queen, only an empty board tells it from a date or a fraction.
    let is_empty_board = || {
        value_of(split_digits(word).0) as usize == slashes + 1
            && word.len() == (slashes + 1) * (split_digits(word).0.len() + 1) - 1
    };
    slashes > 0
        && is_made_of(word, b"0123456789q*/")
        && (!is_made_of(word, b"0123456789/") || (slashes > 2 && is_empty_board()))
}
