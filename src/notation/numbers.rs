//! Finds the numbers that stand together. What stands between two numbers is their gap, whatever it
//! is made of, and a run is the numbers that the commonest gap of their line joins. So `2 4 1 3`,
//! `2 -> 4 -> 1 -> 3` and `[2] [4] [1] [3]` are runs of four, and `{0: 1, 1: 3}` and
//! `row 0, col 1` are runs of two.

use super::Cause;
use super::characters::is_letter;
use super::text::{
    Span, Text, count, has_letters, is_made_of, shape, split_digits, value_of, words,
};
use crate::collect::{commonest, push};

/// A number as it is written, or one of the four constants below.
pub type Entry = i32;
/// A row with no queen, written `_`. `None` and the like are -1, since programs count from 0.
pub const EMPTY: Entry = Entry::MIN;
const FRACTION: Entry = EMPTY + 1;
const DOTS: Entry = EMPTY + 2;
const WORD: Entry = EMPTY + 3;

/// Why some entries cannot be rows and columns, on a board of any size.
pub fn flaw(entries: &[Entry]) -> Option<Cause> {
    entries.iter().zip(1..).find_map(|(&entry, place)| match entry {
        EMPTY | -1.. => None,
        FRACTION => Some(Cause::Fraction),
        DOTS => Some(Cause::Shortened),
        WORD => Some(Cause::Stray { place }),
        _ => Some(Cause::Negative { value: entry.unsigned_abs() as usize }),
    })
}

/// A hash of what stands between two numbers, without spaces, quotes and repeated delimiters.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Gap {
    hash: u16,
    pub has_words: bool,
    /// Whether it has no word and no bracket.
    pub is_plain: bool,
}

impl Gap {
    fn of(text: &[u8]) -> Self {
        let (mut hash, mut last) = (0u16, 0);
        for &byte in text.iter().filter(|byte| !matches!(byte, 0..=b' ' | b'"' | b'\'')) {
            if std::mem::replace(&mut last, byte) != byte || !b",;".contains(&byte) {
                hash = (hash ^ u16::from(byte)).wrapping_mul(0x9e37).rotate_left(5);
            }
        }
        let has_words = has_letters(text);
        Self { hash, has_words, is_plain: !has_words && !text.iter().any(is_bracket) }
    }
}

fn is_bracket(byte: &u8) -> bool {
    matches!(byte, b'[' | b']' | b'(' | b')' | b'{' | b'}')
}

/// Two or more numbers, or one in square brackets. It is kept small, since there may be millions.
#[derive(Clone, Copy)]
pub struct Run {
    start: u32,
    end: u32,
    pub line: u32,
    first: u32,
    pub length: u32,
    pub gap: Gap,
    /// The bracket right before it, or 0.
    pub bracket: u8,
    pub in_prose: bool,
    /// Whether its bracket is left open.
    pub is_unclosed: bool,
}

impl Run {
    pub fn span(&self) -> Span {
        self.start as usize..self.end as usize
    }

    /// A hash of the last word before it on its line, or 0.
    pub fn label(&self, text: &Text) -> u32 {
        let before = &text.bytes[..self.start as usize];
        let near = before.iter().rev().take(80).take_while(|&&byte| byte != b'\n').count();
        words(&before[before.len() - near..]).last().map_or(0, shape)
    }
}

/// The runs of a text, in order.
#[derive(Default)]
pub struct Numbers {
    pub runs: Vec<Run>,
    entries: Vec<Entry>,
}

impl Numbers {
    pub fn of(text: &Text) -> Self {
        let mut numbers = Self::default();
        let (mut start, mut line) = (0, 1);
        while start < text.bytes.len() {
            let bytes = &text.bytes[start..start + length_with_wrapping(&text.bytes[start..])];
            numbers.add_line(bytes, start, line, text.most_squares() * 2);
            line += 1 + count(bytes, b'\n') as u32;
            start += bytes.len() + 1;
        }
        numbers
    }

    pub fn entries(&self, run: &Run) -> &[Entry] {
        &self.entries[run.first as usize..][..run.length as usize]
    }

    /// Keeps only these entries of a run, in this order.
    pub fn select(&mut self, place: usize, columns: &[usize]) {
        let run = self.runs[place];
        let kept: Vec<_> = columns.iter().map(|&column| self.entries(&run)[column]).collect();
        self.entries[run.first as usize..][..kept.len()].copy_from_slice(&kept);
        self.runs[place].length = kept.len() as u32;
    }

    fn add_line(&mut self, bytes: &[u8], offset: usize, line: u32, most: usize) {
        if !bytes.iter().any(|&byte| byte.is_ascii_digit() || byte == b'n') {
            return;
        }
        // Each token, with the gap that comes before it.
        let tokens = || {
            let mut last = None;
            tokens(bytes).take(most).map(move |(span, entry)| {
                let gap = last.replace(span.end).map(|end| Gap::of(&bytes[end..span.start]));
                (span, entry, gap)
            })
        };
        let (mut in_prose, mut end) = (false, 0);
        let gaps = tokens().filter_map(|(span, _, gap)| {
            in_prose |= has_letters(&bytes[std::mem::replace(&mut end, span.end)..span.start]);
            gap
        });
        // Between two gaps that are as common, a colon more likely ends a label.
        let usual = commonest(gaps, |gap| gap.is_plain && gap != Gap::of(b":"));
        in_prose |= has_letters(&bytes[end..]);
        let last_closer = bytes.iter().rposition(|byte| b"])}".contains(byte));
        let mut tokens = tokens().peekable();
        while let Some((Span { start, mut end }, entry, _)) = tokens.next() {
            let first = self.entries.len();
            push(&mut self.entries, entry);
            while let Some((span, entry, _)) = tokens.next_if(|token| token.2 == usual) {
                push(&mut self.entries, entry);
                end = span.end;
            }
            let before = bytes[..start].iter().rfind(|byte| !b" \t\n\"'".contains(byte));
            let bracket = before.copied().filter(|byte| b"[({".contains(byte)).unwrap_or(0);
            let entries = &self.entries[first..];
            let is_alone = bracket == b'[' && bytes[end..].trim_ascii_start().starts_with(b"]");
            if entries.len() == 1 && !is_alone || entries.iter().all(|&entry| entry < -1) {
                self.entries.truncate(first);
                continue;
            }
            let run = Run {
                start: (offset + start) as u32,
                end: (offset + end) as u32,
                line,
                first: first as u32,
                length: entries.len() as u32,
                gap: usual.filter(|_| entries.len() > 1).unwrap_or_default(),
                bracket,
                in_prose,
                is_unclosed: bracket != 0 && last_closer < Some(start),
            };
            push(&mut self.runs, run);
        }
    }
}

/// The length of the first line, with the lines that a list in brackets wraps onto.
fn length_with_wrapping(text: &[u8]) -> usize {
    let line_end = |from: usize| from + text[from..].iter().take_while(|&&it| it != b'\n').count();
    let mut end = line_end(0);
    let mut start = 0;
    while let Some(open) = text[start..end].iter().rposition(is_bracket).map(|at| start + at)
        && matches!(text[open], b'[' | b'{')
        && let Some(length) = text[open + 1..].iter().position(is_bracket)
        && let (inner, [b']' | b'}', ..]) = text[open + 1..].split_at(length)
        && is_made_of(inner, b"0123456789 \t\n,.-:")
    {
        start = open + 1 + length;
        end = line_end(start);
    }
    end
}

/// The numbers of a line, and what stands in for one.
fn tokens(line: &[u8]) -> impl Iterator<Item = (Span, Entry)> {
    let (mut at, mut is_in_brackets) = (0, false);
    std::iter::from_fn(move || {
        while let Some(byte) = line.get(at) {
            is_in_brackets = if is_bracket(byte) { b"[({".contains(byte) } else { is_in_brackets };
            let start = at;
            let (length, entry) = token(&line[..at], &line[at..], is_in_brackets);
            at += length;
            if let Some(entry) = entry {
                return Some((start..at, entry));
            }
        }
        None
    })
}

/// The length of what `rest` starts with, and its entry if it is one.
fn token(before: &[u8], rest: &[u8], is_in_brackets: bool) -> (usize, Option<Entry>) {
    let is_free =
        !before.last().is_some_and(|&it| it.is_ascii_alphanumeric() || b"-_".contains(&it));
    let span = |is_wanted: fn(u8) -> bool| rest.iter().take_while(|&&it| is_wanted(it)).count();
    match rest {
        [b'0'..=b'9', ..] => number(rest),
        [b'-', b'0'..=b'9', ..] if is_free => {
            let (length, entry) = number(&rest[1..]);
            (length + 1, entry.map(|entry| if entry < 0 { entry } else { -entry.min(1 << 30) }))
        }
        // This is the number of a board, and not part of one.
        [b'#', b'0'..=b'9', ..] => (1 + split_digits(&rest[1..]).0.len(), None),
        // Spreadsheets write errors such as #REF! where they have no number.
        [b'#', b'a'..=b'z', ..] => {
            let length = span(|byte| byte.is_ascii_alphanumeric() || b"#/!?".contains(&byte));
            (length, Some(-1))
        }
        [b'n', b'/', b'a', ..] => (3, Some(-1)),
        // NumPy shows a number in a list as np.int64(3).
        [b'n', b'p', b'.', b'i', b'n', b't', _, _, b'(', inner @ ..] => {
            let (length, entry) = number(inner);
            (rest.len() - inner.len() + inner.len().min(length + 1), entry)
        }
        [b'.', b'.', ..] => (span(|byte| byte == b'.'), is_in_brackets.then_some(DOTS)),
        [b'_', ..] => {
            let length = span(|byte| byte == b'_' || is_letter(byte));
            (length, (length == 1 && is_free).then_some(EMPTY))
        }
        _ => {
            let (word, after) = rest.split_at(span(is_letter));
            let is_item = || {
                before.trim_ascii_end().ends_with(b",")
                    && matches!(after.trim_ascii_start(), [b',' | b']', ..])
            };
            let entry = match word {
                b"none" | b"null" | b"nil" | b"nan" | b"inf" | b"undefined" => Some(-1),
                [_, ..] if is_in_brackets && is_item() => Some(WORD),
                _ => None,
            };
            (word.len().max(1), entry)
        }
    }
}

/// Spreadsheets and NumPy write a whole number as 3.0, or as 3.000e+00.
pub fn number(text: &[u8]) -> (usize, Option<Entry>) {
    let (whole, rest) = split_digits(text);
    let (fraction, rest) = match rest {
        [b'.', after @ ..] if after.first().is_some_and(u8::is_ascii_digit) => split_digits(after),
        _ => (&[][..], rest),
    };
    let (exponent, rest) = match rest {
        [b'e', b'+', after @ ..] => split_digits(after),
        [b'e', b'0', ..] => split_digits(&rest[1..]),
        _ => (&[][..], rest),
    };
    let shift = value_of(exponent).min(10) as usize;
    let (moved, left) = fraction.split_at(shift.min(fraction.len()));
    let value = match shift {
        0 => value_of(whole),
        _ => value_of(&[whole, moved, &[b'0'; 10][moved.len()..shift]].concat()),
    };
    let entry = if is_made_of(left, b"0") { value } else { FRACTION };
    (text.len() - rest.len(), (!whole.is_empty()).then_some(entry))
}
