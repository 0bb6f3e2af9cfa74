//! What a run of characters between separators is.

use super::characters::FIRST_SYMBOL;

#[derive(Clone, Copy, PartialEq)]
pub enum Atom {
    /// A whole number with this many digits.
    Number(usize),
    /// A whole number whose digits are not written out.
    Value(u32),
    /// Numbers joined by hyphens.
    Chain,
    /// A row with no queen: -1, None or null.
    Missing,
    Negative,
    Fraction,
    /// One or more squares of a picture.
    Marks,
    Word,
}

pub fn is_separator(byte: u8) -> bool {
    let is_bracket = matches!(byte, b'[' | b']' | b'(' | b')' | b'{' | b'}' | b'<' | b'>');
    let is_delimiter = matches!(byte, b'\t' | b',' | b';' | b'|' | b':' | b'=' | b'/' | b'\\');
    is_bracket || is_delimiter || matches!(byte, b' ' | b'\n' | b'"' | b'\'' | b'`')
}

/// The atom that `text` starts with. A question mark ends one, as it ends a prompt.
pub fn first_atom(text: &[u8]) -> &[u8] {
    let end = text.iter().position(|&byte| is_separator(byte) || byte == b'?');
    &text[..end.map_or(text.len(), |end| end + usize::from(text[end] == b'?'))]
}

pub fn atoms(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(|&byte| is_separator(byte)).filter(|atom| !atom.is_empty())
}

/// Whether a character can draw a square.
pub fn is_mark(byte: u8) -> bool {
    let is_shape = matches!(byte, b'*' | b'#' | b'@' | b'%' | b'+' | b'~' | FIRST_SYMBOL..);
    is_shape || matches!(byte, b'q' | b'.' | b'-' | b'_' | b'x' | b'o')
}

/// The mark of one square that is drawn with a few characters, such as `###` or `/Q/`.
pub fn one_square(drawn: &[u8]) -> Option<u8> {
    let is_fill = |byte: u8| is_mark(byte) || matches!(byte, b'/' | b'\\' | b':' | b' ');
    let drawn = drawn.trim_ascii();
    if drawn.len() > 7 || !drawn.iter().all(|&byte| is_fill(byte)) {
        return None;
    }
    let Some(&fill) = drawn.first() else { return Some(b' ') };
    let middle = drawn.len() / 2;
    let is_filled = |part: &[u8]| is_made_of(part, &[fill, b' ']);
    let is_framed =
        drawn.len() % 2 == 1 && is_filled(&drawn[..middle]) && is_filled(&drawn[middle + 1..]);
    match drawn {
        [b'q', _] | [_, b'q'] => Some(b'q'),
        _ if is_filled(drawn) => Some(fill),
        _ => is_framed.then_some(drawn[middle]),
    }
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

/// Each run of digits in `text`, with its place.
pub fn digit_runs(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let start = next + text[next..].iter().position(u8::is_ascii_digit)?;
        let digits = split_digits(&text[start..]).0;
        next = start + digits.len();
        Some((start, digits))
    })
}

pub fn is_made_of(text: &[u8], characters: &[u8]) -> bool {
    text.iter().all(|byte| characters.iter().any(|character| character == byte))
}

fn is_digits(text: &[u8]) -> bool {
    !text.is_empty() && text.iter().all(u8::is_ascii_digit)
}

pub fn classify(atom: &[u8]) -> Atom {
    match split_digits(atom) {
        (digits, []) => Atom::Number(digits.len()),
        ([], b"true" | b"false") => Atom::Value((atom == b"true").into()),
        ([], b"-1" | b"-1." | b"-1.0" | b"none" | b"null" | b"nil") => Atom::Missing,
        // What a spreadsheet or a program prints for a number it does not have.
        ([], b"nan" | b"inf" | b"infinity" | b"undefined" | [b'#', .., b'!' | b'?']) => {
            Atom::Missing
        }
        ([], [b'-', digits @ ..]) if is_digits(digits) => Atom::Negative,
        // Spreadsheets and NumPy write whole numbers as 3.0 and 3.
        (digits @ [_, ..], [b'.', zeros @ ..]) if is_made_of(zeros, b"0") => {
            Atom::Number(digits.len())
        }
        ([_, ..], [b'.', digits @ ..]) if is_digits(digits) => Atom::Fraction,
        ([first], rest) if exponent_of(rest).is_some() => {
            scientific(*first, rest).map_or(Atom::Fraction, Atom::Value)
        }
        // A size, such as 10x10.
        ([_, ..], [b'x', side @ ..]) if is_digits(side) && 2 * side.len() + 1 == atom.len() => {
            Atom::Word
        }
        _ if atom
            .iter()
            .all(|&byte| is_mark(byte) || atom.len() > 3 && matches!(byte, b'0' | b'1')) =>
        {
            if is_chain(atom) {
                Atom::Chain
            } else {
                Atom::Marks
            }
        }
        _ if is_chain(atom) => Atom::Chain,
        _ => Atom::Word,
    }
}

/// A year makes it a date.
fn is_chain(atom: &[u8]) -> bool {
    let parts = || atom.split(|&byte| byte == b'-');
    parts().all(|part| is_digits(part) && part.len() < 4) && parts().count() > 2
}

/// The fraction and the exponent of what follows the first digit of 1.10e+01.
fn exponent_of(rest: &[u8]) -> Option<(&[u8], u32)> {
    let (fraction, after) = rest.strip_prefix(b".").map_or((&[][..], rest), split_digits);
    let exponent = after.strip_prefix(b"e+").or(after.strip_prefix(b"e"))?;
    is_digits(exponent).then(|| (fraction, value_of(exponent)))
}

/// Its value, if that is whole and fits.
fn scientific(first: u8, rest: &[u8]) -> Option<u32> {
    let (fraction, exponent) = exponent_of(rest).filter(|&(_, exponent)| exponent < 8)?;
    let (whole, zeros) = fraction.split_at(fraction.len().min(exponent as usize));
    let scaled = value_of(whole) * 10u32.pow(exponent - whole.len() as u32);
    is_made_of(zeros, b"0").then(|| value_of(&[first]) * 10u32.pow(exponent) + scaled)
}
