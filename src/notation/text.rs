//! A text as the readers see it, and the small tools that they all cut it with.

use super::characters::{self, is_letter};
use super::{Cause, MAX_TEXT_BYTES, ParseError};
use std::ops::Range;

/// Any board may have this many queens or blocked squares.
pub const MOST_SQUARES: usize = 100_000;

/// Overwrites what is known to be no answer: commands, logs and the headers of tables.
pub const ASIDE: u8 = 0x7f;

/// Some of the bytes of a text.
pub type Span = Range<usize>;

pub struct Text {
    pub bytes: Vec<u8>,
}

/// A line, or the part of one that lies in some span.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub start: usize,
    pub bytes: &'a [u8],
}

impl Line<'_> {
    pub fn span(&self) -> Span {
        self.start..self.start + self.bytes.len()
    }
}

impl Text {
    pub fn new(text: &str) -> Result<Self, ParseError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(Cause::TooLong.at(0));
        }
        if text.contains('\0') {
            return Err(Cause::Undecoded.at(0));
        }
        let mut bytes = characters::plain(text);
        for line in bytes.split_mut(|&byte| byte == b'\n') {
            if let Some(start) = command_in(line) {
                line[start..].fill(ASIDE);
            }
            // A notebook puts the cell's number before its value.
            if line.starts_with(b"out[") {
                let length = find(line, b"]:").map_or(0, |end| end + 2);
                line[..length].fill(b' ');
            }
            // `cat -e` shows the ends of lines.
            let kept = line.strip_suffix(b"$").unwrap_or(line);
            let end = kept.strip_suffix(b"^m").unwrap_or(kept).len();
            line[end..].fill(b' ');
        }
        Ok(Self { bytes })
    }

    pub fn all(&self) -> Span {
        0..self.bytes.len()
    }

    pub fn lines_in(&self, span: Span) -> impl Iterator<Item = Line<'_>> {
        let mut next = span.start;
        self.bytes[span].split(|&byte| byte == b'\n').map(move |bytes| {
            let start = next;
            next += bytes.len() + 1;
            Line { start, bytes }
        })
    }

    /// Each line with its number, from 1.
    pub fn lines(&self) -> impl Iterator<Item = (u32, Line<'_>)> {
        (1..).zip(self.lines_in(0..self.bytes.len() - 1))
    }

    /// The whole line that holds a byte.
    pub fn line_at(&self, at: usize) -> Line<'_> {
        let is_end = |&byte: &u8| byte == b'\n';
        let start = self.bytes[..at].iter().rposition(is_end).map_or(0, |end| end + 1);
        let end = self.bytes[at..].iter().position(is_end).map_or(at, |end| at + end);
        Line { start, bytes: &self.bytes[start..end] }
    }

    pub fn line_number(&self, at: usize) -> u32 {
        1 + count(&self.bytes[..at], b'\n') as u32
    }

    /// The error for the line that holds a byte.
    pub fn refuse(&self, cause: Cause, at: usize) -> ParseError {
        cause.at(self.line_number(at))
    }

    /// The most queens or blocked squares that one board may have. A larger solution needs six
    /// characters for each queen, so this refuses none, and keeps memory in step with the text.
    pub fn most_squares(&self) -> usize {
        MOST_SQUARES.max(self.bytes.len() / 6)
    }
}

/// Where a shell's or an interpreter's prompt starts. What follows it was typed, not printed.
fn command_in(line: &[u8]) -> Option<usize> {
    let prompts: [&[u8]; 7] = [b"$ ", b"% ", b">>> ", b"?- ", b"| ?- ", b"in [", b"ps "];
    // A program that prints no last line end leaves its count in front of the next prompt.
    let (count, rest) = split_digits(line);
    let is_unix = |at: usize| {
        let has_user = rest[..at].last().is_some_and(u8::is_ascii_alphanumeric);
        has_user && digit_runs(&rest[..at]).count() < 3 && rest.iter().any(|it| b"$%#".contains(it))
    };
    let is_prompt = prompts.iter().any(|prompt| line.starts_with(prompt))
        || matches!(rest, [_, b':', b'\\', ..]) && rest.contains(&b'>')
        || rest.iter().position(|&byte| byte == b'@').is_some_and(is_unix);
    let has_words = || rest.iter().any(|&byte| is_letter(byte) && !characters::is_mark(byte));
    (is_prompt && has_words()).then_some(count.len())
}

pub fn find(text: &[u8], part: &[u8]) -> Option<usize> {
    text.windows(part.len()).position(|window| window[0] == part[0] && window == part)
}

pub fn count(text: &[u8], wanted: u8) -> usize {
    text.iter().filter(|&&byte| byte == wanted).count()
}

pub fn is_made_of(text: &[u8], characters: &[u8]) -> bool {
    text.iter().all(|byte| characters.iter().any(|character| character == byte))
}

pub fn is_digits(text: &[u8]) -> bool {
    !text.is_empty() && text.iter().all(u8::is_ascii_digit)
}

pub fn has_letters(text: &[u8]) -> bool {
    text.iter().any(|&byte| is_letter(byte) || byte == ASIDE)
}

/// Each longest stretch of the bytes that `is_wanted` takes, with its place.
pub fn stretches(
    text: &[u8],
    is_wanted: impl Fn(u8) -> bool,
) -> impl Iterator<Item = (usize, &[u8])> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let start = next + text[next..].iter().position(|&byte| is_wanted(byte))?;
        next = start + text[start..].iter().take_while(|&&byte| is_wanted(byte)).count();
        Some((start, &text[start..next]))
    })
}

pub fn digit_runs(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    stretches(text, |byte| byte.is_ascii_digit())
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    stretches(text, is_letter).map(|(_, word)| word)
}

/// The leading digits, and the rest.
pub fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count())
}

/// Saturates, far past the size of any board.
pub fn value_of(digits: &[u8]) -> i32 {
    let add =
        |value: i32, digit: &u8| value.saturating_mul(10).saturating_add((digit - b'0').into());
    digits.iter().fold(0, add)
}

/// A hash of a text without its digits and spaces. All that one `print` writes has the same shape.
pub fn shape(text: &[u8]) -> u32 {
    let kept = text.iter().filter(|byte| !byte.is_ascii_digit() && !byte.is_ascii_whitespace());
    kept.fold(0, |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
