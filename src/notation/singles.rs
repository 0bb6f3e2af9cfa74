//! Numbers that stand alone: digit strings, or the rows of a board with one on each line.

use super::arrays::{self, Array, is_whole};
use super::base::is_permutation;
use super::numbers::Entry;
use super::reading::{LEAST_TELLING, ReadOptions, Reading};
use super::text::{Span, Text, digit_runs, has_letters, is_digits, is_made_of, value_of};
use super::vocabulary::MEASURE;
use super::{Cause, Notation};
use crate::collect::commonest;

/// No digit string is longer than this and right, but a wrong one is still reported.
const LONGEST_STRING: usize = 64;

fn entries_of(digits: &[u8]) -> Vec<Entry> {
    digits.iter().take(LONGEST_STRING + 1).map(|digit| (digit - b'0').into()).collect()
}

/// A number that could be a digit string, its line's number, and whether that line has words.
type DigitString = (Span, u32, bool);

/// In a sentence, only the last number can be a digit string.
fn strings(text: &Text) -> impl Iterator<Item = DigitString> {
    let is_one_number = is_digits(text.bytes.trim_ascii());
    text.lines().flat_map(move |(number, line)| {
        let in_prose = has_letters(line.bytes);
        digit_runs(line.bytes).filter_map(move |(at, digits)| {
            let (before, after) = (&line.bytes[..at], &line.bytes[at + digits.len()..]);
            let is_apart = before.last().is_none_or(|byte| b" \t,;:=['\"".contains(byte))
                && !matches!(after, [b'.' | b'-' | b':' | b'/', b'0'..=b'9', ..] | [b')', ..]);
            let is_last = || is_made_of(after, b" \t.]'\"") && !MEASURE.any_in(before);
            let is_string = digits.len() >= 3 && is_apart && (!in_prose || is_last());
            let span = line.start + at..line.start + at + digits.len();
            (is_string || is_one_number).then_some((span, number, in_prose))
        })
    })
}

pub fn read_digits(text: &Text, options: ReadOptions) -> Option<Reading<'_>> {
    let is_alone = strings(text).nth(1).is_none();
    let is_telling =
        |span: &Span| span.len() >= LEAST_TELLING || span.len() == text.bytes.trim_ascii().len();
    let spans = strings(text).map(|(span, ..)| span).filter(is_telling);
    let kinds = spans.map(|span| (span.len(), is_whole(&entries_of(&text.bytes[span]))));
    let (length, _) = commonest(kinds, |(_, is_whole)| is_whole)?;
    let source = move |visit: &mut dyn FnMut(Array)| {
        for (count, (span, line, in_prose)) in (0..).zip(strings(text)) {
            let digits = &text.bytes[span.clone()];
            let entries = entries_of(digits);
            let is_total = count > 0 && value_of(digits) == count || in_prose && is_alone;
            let is_alike = digits.len().abs_diff(length) <= 1 && !is_total;
            if is_alike || digits.len() >= LEAST_TELLING && is_whole(&entries) {
                let flaw = (digits.len() > LONGEST_STRING).then_some(Cause::Crowded);
                visit(Array { entries: &entries, span, line, flaw });
            }
        }
    };
    arrays::read(text, source, Notation::Digits, options)
}

/// The entry that a line holds and nothing else.
fn lone_entry(line: &[u8]) -> Option<Entry> {
    let mut items = line.split(|byte| b" \t,;\"".contains(byte)).filter(|item| !item.is_empty());
    match (items.next()?, items.next()) {
        (b"-1" | b"none" | b"null" | b"_", None) => Some(-1),
        (digits, None) => is_digits(digits).then(|| value_of(digits)),
        _ => None,
    }
}

/// Visits each stretch of lone numbers. A stretch goes on past a blank line until it is whole.
fn for_each_column(text: &Text, visit: &mut dyn FnMut(Array)) {
    let mut entries = Vec::new();
    let (mut span, mut first_line, mut is_after_break) = (0..0, 0, false);
    for (number, line) in text.lines() {
        let Some(entry) = lone_entry(line.bytes) else {
            is_after_break = true;
            continue;
        };
        // A solution can start with a smaller one, so the next number must be one that it has used.
        let is_over = |entries: &[Entry]| {
            (LEAST_TELLING..=LONGEST_STRING).contains(&entries.len())
                && (is_whole(entries) && entries.contains(&entry)
                    || has_letters(&text.bytes[span.end..line.start]))
        };
        if std::mem::take(&mut is_after_break) && is_over(&entries) {
            visit(Array { entries: &entries, span: span.clone(), line: first_line, flaw: None });
            entries.clear();
        }
        if entries.is_empty() {
            (span.start, first_line) = (line.start, number);
        }
        span.end = line.span().end;
        entries.extend((entries.len() <= text.most_squares()).then_some(entry));
    }
    if entries.len() >= LEAST_TELLING {
        let flaw = (entries.len() > text.most_squares()).then_some(Cause::Crowded);
        visit(Array { entries: &entries, span, line: first_line, flaw });
    }
}

pub fn read_column(text: &Text, options: ReadOptions) -> Option<Reading<'_>> {
    let source = move |visit: &mut dyn FnMut(Array)| {
        for_each_column(text, &mut |array| {
            visit(match *array.entries {
                [size @ (2..), ref rest @ ..] if size as usize == rest.len() => {
                    if is_permutation(rest.iter().map(|&entry| entry as usize), 0) {
                        Array { flaw: Some(Cause::AmbiguousSize), ..array }
                    } else if rest.contains(&(size + 1)) {
                        array
                    } else {
                        Array { entries: rest, ..array }
                    }
                }
                _ => array,
            });
        });
    };
    let mut reading = arrays::read(text, source, Notation::List, options)?;
    // Nothing but whole boards shows where one ends, and where a size or a total has crept in.
    let mut are_whole = reading.tally.faults == 0;
    source(&mut |array| are_whole &= is_whole(array.entries));
    if options.is_output && !are_whole {
        reading.refusal = Some(Cause::Unread);
    }
    Some(reading)
}
