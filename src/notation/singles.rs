//! Numbers that stand alone: digit strings, or the rows of a board with one on each line.

use super::arrays::{self, Array, MINUS_ONE, is_whole};
use super::base::is_permutation;
use super::lexer::for_each_run;
use super::reading::{LEAST_TELLING, ReadOptions, Reading};
use super::run::{Kind, Run};
use super::text::Text;
use super::{Cause, Notation};

/// No digit string is longer than this and right, but a wrong one is still reported.
const LONGEST_STRING: usize = 64;

fn digits_of(characters: &[u8]) -> Vec<u32> {
    characters.iter().take(LONGEST_STRING + 1).map(|digit| (digit - b'0').into()).collect()
}

/// Visits each number that is no part of a list, as its digits.
fn for_each_string(text: &Text, visit: &mut dyn FnMut(&Run, &[u32])) {
    for_each_run(text, &mut |run| {
        if run.flaw.is_none() && (run.numbers() == 1 || run.is_digit_strings()) {
            for item in run.items.iter().filter(|item| item.kind == Kind::Number) {
                visit(run, &digits_of(run.characters(item)));
            }
        }
    });
}

fn is_telling(digits: &[u32]) -> bool {
    digits.len() >= LEAST_TELLING && is_whole(digits)
}

/// The length of the longest number, if the numbers are digit strings and not one board's rows.
fn string_length(text: &Text, options: ReadOptions) -> Option<usize> {
    let mut by_length = [0usize; LONGEST_STRING + 2];
    for_each_string(text, &mut |run, digits| {
        by_length[digits.len()] += usize::from(!run.in_prose || is_telling(digits));
    });
    let longest = by_length.iter().rposition(|&count| count > 0)?;
    let count: usize = by_length.iter().sum();
    // A column of numbers with three digits has at least a hundred of them, and some are shorter.
    let is_column = count.ilog10() + 1 >= longest as u32
        && (longest < 4 || count - by_length[longest] > count / 11);
    (!is_column || options.notation == Some(Notation::Digits)).then_some(longest)
}

pub fn read_digits(text: &Text, options: ReadOptions) -> Option<Reading<'_>> {
    let longest = string_length(text, options)?;
    let source = move |visit: &mut dyn FnMut(Array)| {
        let mut count = 0;
        for_each_string(text, &mut |run, digits| {
            let is_total = run.values().next() == Some(count);
            let is_cut = !run.in_prose && longest > 3 && digits.len() + 1 == longest && !is_total;
            if digits.len() == longest || is_cut || is_telling(digits) {
                count += 1;
                let flaw = (digits.len() > LONGEST_STRING).then_some(Cause::Crowded);
                visit(Array { flaw, ..Array::bare(digits, run.line..=run.line) });
            }
        });
    };
    arrays::read(text, Box::new(source), Notation::Digits, options)
}

/// Visits each stretch of lone numbers. It gives false unless they are all on one line or each on
/// its own, since anything else is a table.
fn for_each_column(text: &Text, visit: &mut dyn FnMut(Array)) -> bool {
    let mut entries = Vec::new();
    let (mut first, mut last) = (0, 0);
    let (mut shares_lines, mut spans_lines, mut is_flawed) = (false, false, false);
    for_each_run(text, &mut |run| {
        let mut items = run.items.iter().filter(|item| item.kind != Kind::Blank);
        let (Some(item), None, false) = (items.next(), items.next(), run.in_prose) else { return };
        let Some(entry) = run.value(item).or((item.kind == Kind::Missing).then_some(MINUS_ONE))
        else {
            return;
        };
        // A solution can start with a smaller one, so the next number must be one that it has used.
        let is_next =
            run.after_break && entries.len() >= LEAST_TELLING && entries.len() <= LONGEST_STRING;
        if is_next && is_whole(&entries) && entries.contains(&entry) {
            visit(Array::bare(&entries, first..=last));
            entries.clear();
        }
        shares_lines |= last == run.line;
        spans_lines |= last != 0 && last != run.line;
        is_flawed |= run.flaw.is_some() || entries.len() >= text.most_squares();
        first = if entries.is_empty() { run.line } else { first };
        last = run.line;
        entries.extend((!is_flawed).then_some(entry));
    });
    if !entries.is_empty() {
        visit(Array::bare(&entries, first..=last));
    }
    !(is_flawed || shares_lines && spans_lines)
}

pub fn read_column(text: &Text, options: ReadOptions) -> Option<Reading<'_>> {
    if !for_each_column(text, &mut |_| {}) || string_length(text, options).is_some() {
        return None;
    }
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
    arrays::read(text, Box::new(source), Notation::List, options)
}
