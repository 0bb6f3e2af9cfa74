//! The numbers that prose states, and what the words around each say that it is.

use super::characters::{LOST, is_letter};
use super::text::{
    Line, Span, Text, digit_runs, find, has_letters, is_made_of, split_digits, stretches, words,
};
use super::vocabulary::{
    MEASURE, PROMPT, SIZE, SOLUTIONS, SOME, TOTAL, UNIQUE, UNIT, is_error, says_none,
};

/// A longer line is no sentence.
const LONGEST_LINE: usize = 500;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// `N = 8`, `8 queens` or `8x8`.
    Size,
    /// `Total: 92`, `92 solutions` or `No solution`.
    Total,
    /// `12 unique solutions`, which may or may not be all of them.
    Unique,
    /// It follows a question. It is what was typed, or else the first thing that was printed.
    Answer,
    /// It has a line to itself.
    Bare,
    /// It has a label that we do not know.
    Unknown,
    /// It stands in the middle of a sentence that we do not know.
    Mention,
}

#[derive(Clone, Copy)]
pub struct Stated {
    pub role: Role,
    pub value: u64,
    pub at: usize,
}

/// Times, counts of calls, the numbers of headings and digits in names are left out.
pub fn numbers_in(text: &Text, span: Span) -> impl Iterator<Item = Stated> {
    let mut above: &[u8] = &[];
    text.lines_in(span).flat_map(move |line| {
        let trimmed = line.bytes.trim_ascii();
        // A label may stand on the line above its number.
        let label = if matches!(above.last(), Some(b':' | b'=' | b'?')) { above } else { &[] };
        above = trimmed;
        read_line(line, label)
    })
}

/// The size that a text names before its first board.
pub fn opening_size(text: &Text, end: usize) -> Option<usize> {
    let is_size = |it: &Stated| matches!(it.role, Role::Size | Role::Answer | Role::Bare);
    numbers_in(text, 0..end).filter(is_size).last().and_then(|it| it.value.try_into().ok())
}

/// Whether a line asks for something to be typed.
pub fn is_question(line: &[u8]) -> bool {
    PROMPT.any_in(line) || line.contains(&b'?')
}

/// Whether a number after this label would be the total.
pub fn names_total(label: &[u8]) -> bool {
    role_of(label, b"", false) == Some(Role::Total)
}

fn read_line(Line { start, bytes }: Line, label_above: &[u8]) -> Vec<Stated> {
    let mut stated = Vec::new();
    // The numbers in an error message are those of lines and signals.
    if bytes.len() > LONGEST_LINE || is_error(bytes) {
        return stated;
    }
    let is_list = digit_runs(bytes).filter(|(_, digits)| digits.len() < 3).count() > 2;
    let (mut label_start, mut end) = (0, 0);
    for (at, _) in digit_runs(bytes) {
        if at < end {
            continue;
        }
        let (value, after) = grouped(&bytes[at..]);
        end = bytes.len() - after.len();
        let before = &bytes[..at];
        let role = match () {
            _ if is_part_of_something(before, after) => None,
            _ if has_letters(bytes) => {
                role_of(&bytes[label_start..at], after, !has_letters(before))
            }
            _ if !is_made_of(bytes, b"0123456789, \t[]#:.%") || is_list => None,
            // R and MATLAB number the line that they print.
            _ if after.starts_with(b"]") && digit_runs(after).next().is_some() => None,
            _ if label_above.is_empty() => Some(Role::Bare),
            // A title such as "Solutions:" is no label, so the number under it stays bare.
            _ => role_of(label_above, b"", false).map(|role| {
                if matches!(role, Role::Size | Role::Answer) { role } else { Role::Bare }
            }),
        };
        // In "Solutions for N=8: 92", the label reaches past the size.
        let unit =
            words(after).next().filter(|it| after.trim_ascii().starts_with(it) && UNIT.any_in(it));
        let next_label = end + unit.map_or(0, |unit| unit.len() + usize::from(after[0] == b' '));
        label_start = if role == Some(Role::Size) { label_start } else { next_label };
        // The 0 of 0x1f is no size.
        let role = role.filter(|&role| role != Role::Size || value > 0 || !after.starts_with(b"x"));
        stated.extend(role.map(|role| Stated { role, value, at: start + at }));
    }
    let is_empty_list = bytes.trim_ascii().ends_with(b"[]") || bytes.trim_ascii() == b"[ ]";
    if is_empty_list && !MEASURE.any_in(bytes) || says_none(bytes) {
        stated.push(Stated { role: Role::Total, value: 0, at: start });
    }
    stated
}

/// The value of the number that `text` starts with, which may be grouped as 14,200, and the rest.
fn grouped(text: &[u8]) -> (u64, &[u8]) {
    let add =
        |value: u64, digit: &u8| value.saturating_mul(10).saturating_add((digit - b'0').into());
    let (digits, mut rest) = split_digits(text);
    let mut value = digits.iter().fold(0, add);
    while let [b',', next @ ..] = rest
        && let (group @ [_, _, _], after) = split_digits(next)
    {
        (value, rest) = (group.iter().fold(value, add), after);
    }
    // A count that was divided by two comes out as 92.0.
    (value, rest.strip_prefix(b".0").filter(|it| split_digits(it).0.is_empty()).unwrap_or(rest))
}

/// Whether digits belong to a name, a path, a range, a time, a decimal, a menu or a heading.
fn is_part_of_something(before: &[u8], after: &[u8]) -> bool {
    let is_name = match before {
        [.., b'0'..=b'9', b':'] | [.., b'#' | b'/' | b'\\' | b'_' | b'~' | b'<'] => true,
        [.., b'.', _, b':'] | [.., b'.', _, _, b':'] | [.., b'.', _, _, _, b':'] => true,
        [.., b'-'] => true,
        [.., joined, b'.'] => joined.is_ascii_alphanumeric(),
        [.., letter] => letter.is_ascii_lowercase(),
        [] => matches!(after, [b'.' | b')', b' ', ..]),
    };
    is_name || matches!(after, [b'.' | b':' | b'-' | b'~' | b'/', b'0'..=b'9', ..])
}

fn role_of(label: &[u8], after: &[u8], starts_line: bool) -> Option<Role> {
    let sign = label.iter().rfind(|byte| !b" \t[".contains(byte));
    let label = last_clause(label);
    let length = after.iter().take_while(|it| is_letter(**it) || b" -".contains(it)).count();
    let (phrase, rest) = after.split_at(length);
    let is_number = |text: &[u8]| text.trim_ascii().first().is_some_and(u8::is_ascii_digit);
    // In "solutions=92 nodes=2057", the word after a number is the label of the next.
    let is_label = matches!(rest, [b':' | b'=', next @ ..] if is_number(next));
    let is_label = is_label && words(phrase).count() == 1 && !SIZE.any_in(phrase);
    let phrase = if is_label { &[] } else { phrase };
    let next = words(phrase).next().unwrap_or_default();
    let two_words = stretches(phrase, is_letter).take(2).last();
    let noun = &phrase[..two_words.map_or(0, |(start, word)| start + word.len())];
    let last = words(label).last().unwrap_or_default();
    let is_labelled = matches!(sign, Some(b':' | b'=' | b'?' | b'>'));
    let names_size = SIZE.any_in(last) && !label.iter().rev().take(4).any(u8::is_ascii_digit);
    let is_assigned = sign.is_some_and(|&it| it == b'=' || is_letter(it));
    let is_asked = is_question(label);
    let is_heading = matches!(last, b"solution" | b"answer" | b"number" | b"no") && !is_labelled
        || after.starts_with(b":") && !label.is_empty()
        || next.starts_with("번".as_bytes()) && !TOTAL.any_in(last);
    let total =
        if UNIQUE.any_in(label) || UNIQUE.any_in(noun) { Role::Unique } else { Role::Total };
    let is_lost = find(label, LOST.as_bytes()).is_some();
    let is_counter = next.starts_with("개".as_bytes());
    let is_side = matches!(phrase.trim_ascii(), b"x" | b"by") && is_number(rest);
    let is_in_sentence = has_letters(after) || !SOLUTIONS.any_in(label);
    Some(match () {
        _ if is_side || matches!(last, b"x" | b"by") => Role::Size,
        _ if SIZE.any_in(if is_counter { noun } else { next }) => Role::Size,
        _ if names_size && !is_asked && is_assigned => Role::Size,
        _ if MEASURE.any_in(next) || UNIT.any_in(next) => return None,
        _ if SOME.any_in(last) || SOME.any_in(next) => return None,
        _ if SOLUTIONS.any_in(noun) && last != b"of" => total,
        _ if MEASURE.any_in(label) || is_heading => return None,
        _ if is_asked || names_size && !SOLUTIONS.any_in(label) => Role::Answer,
        _ if is_counter || TOTAL.any_in(last) => total,
        _ if is_lost && !is_labelled => Role::Unknown,
        _ if !is_labelled && !starts_line && is_in_sentence => Role::Mention,
        _ if SIZE.any_in(label) && !SOLUTIONS.any_in(label) => Role::Answer,
        _ if SOLUTIONS.any_in(label) || TOTAL.any_in(label) || total == Role::Unique => total,
        _ => Role::Unknown,
    })
}

/// The label that is nearest to its number. A prompt, or another figure's unit, may come before it.
pub fn last_clause(label: &[u8]) -> &[u8] {
    let last_letter = label.iter().rposition(|&byte| is_letter(byte)).unwrap_or(0);
    let start = label[..last_letter].iter().rposition(|byte| b":?,;|]".contains(byte));
    let clause = label[start.map_or(0, |start| start + 1)..].trim_ascii();
    if has_letters(clause) { clause } else { &[] }
}
