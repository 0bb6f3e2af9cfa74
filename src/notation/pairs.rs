//! Squares as two numbers each: `(0, 1)`, `0 1`, `{0: 1, …}`, `board[0] = 1` or "Row 0 -> Col 1".

use super::gather::{self, Named, for_each_group};
use super::numbers::{EMPTY, Entry, Numbers, Run, flaw};
use super::reading::{LEAST_TELLING, ReadOptions, Reading};
use super::stated::opening_size;
use super::text::{Line, Text, digit_runs, is_made_of, words};
use super::vocabulary::{COLUMN, ROW, Words};
use super::{Cause, Notation};
use crate::collect::commonest;

/// The counts of larger boards are too large for columns anyway.
const LARGEST_RECOGNISED: Entry = 7;

pub fn read<'a>(text: &'a Text, numbers: &'a Numbers, options: ReadOptions) -> Option<Reading<'a>> {
    let gaps = numbers.runs.iter().filter(|run| run.length == 2).map(|run| run.gap);
    let gap = commonest(gaps, |gap| gap.is_plain)?;
    let runs = move || numbers.runs.iter().filter(move |run| run.gap == gap && run.length > 1);
    let first = runs().find(|run| run.length == 2)?;
    let count = runs().filter(|run| run.length == 2).count();
    // `[ 1 0 ]` and `[1, -1]` alone are lists.
    let is_entry = |&it: &Entry| it <= 2 && options.size.is_none_or(|n| n == 2);
    let entries = numbers.entries(first);
    let is_list =
        count == 1 && first.bracket != b'(' && (entries.iter().all(is_entry) || entries[1] < 0);
    if (is_list || 2 * count <= runs().count()) && options.notation.is_none() {
        return None;
    }
    let source = move |visit: &mut dyn FnMut(Named)| {
        let (mut end, mut last) = (0, None);
        let mut runs = runs().peekable();
        while let Some(run) = runs.next() {
            if !is_remark(text, run, last.replace(run), runs.peek().copied()) {
                let between = std::mem::replace(&mut end, run.span().end)..run.span().start;
                visit(named(run, numbers.entries(run), &text.bytes[between]));
            }
        }
    };
    // Any two numbers in a sentence would do, so those are believed only where many stand together.
    let (mut groups, mut believed) = (0, 0);
    for_each_group(text, &source, None, &mut |group| {
        let is_keyed = group.named >= LEAST_TELLING - 1 && group.has_own_lines();
        groups += 1;
        believed += usize::from(if gap.is_plain { group.named > 1 } else { is_keyed });
    });
    let in_prose = 2 * runs().filter(|run| run.in_prose).count() >= runs().count();
    if in_prose && 2 * believed < groups && options.notation.is_none() {
        return None;
    }
    let by_column = options.by_column.or(names_column_first(text, first));
    let mut reading =
        gather::read(text, source, Notation::Pairs, ReadOptions { by_column, ..options })?;
    // Two bare columns of numbers that fill no board may be something else.
    let is_open = options.size.is_none() || options.is_output;
    if reading.tally.full == 0 && by_column.is_none() && first.bracket == 0 && is_open {
        let holds =
            |n: usize| runs().flat_map(|it| numbers.entries(it)).all(|&it| it <= n as Entry);
        let cause = match opening_size(text, reading.start()) {
            Some(n) if holds(n) => None,
            Some(n) if n == count => Some(Cause::UnknownSize),
            _ => is_count_table(numbers, reading.start()).then_some(Cause::CountTable),
        };
        reading.refusal = cause.or(reading.refusal);
    }
    Some(reading)
}

/// Whether two numbers in a sentence, such as "N=8: 92", are unlike the pairs around them. The first
/// pair of a board may share its line with a prompt or a heading.
fn is_remark(text: &Text, run: &Run, last: Option<&Run>, next: Option<&Run>) -> bool {
    let is_alike = |other: &Run| other.line == run.line || other.label(text) == run.label(text);
    run.in_prose
        && last.or(next).is_some()
        && !last.is_some_and(is_alike)
        && !next.is_some_and(|next| is_alike(next) || next.line == run.line + 1)
}

fn named<'a>(run: &Run, entries: &[Entry], between: &'a [u8]) -> Named<'a> {
    // A lone number on a line between two pairs has lost its partner.
    let has_half = between.split(|&byte| byte == b'\n').skip(1).any(|line| {
        digit_runs(line).count() == 1 && line.contains(&b',') && is_made_of(line, b"0123456789, ")
    });
    let flaw = match *entries {
        _ if has_half => Some(Cause::NotAPair { length: 1 }),
        _ if run.is_unclosed && run.bracket != b'{' => Some(Cause::Unclosed),
        [EMPTY | -1, _] => Some(Cause::Stray { place: 1 }),
        [_, _] => flaw(entries),
        _ => Some(Cause::NotAPair { length: entries.len() }),
    };
    let numbers =
        u32::try_from(entries[0]).ok().zip(u32::try_from(entries[1]).ok()).map(Into::into);
    Named { numbers, span: run.span(), line: run.line, between, flaw }
}

/// Whether the first pair's own words, or else the header above it, name the column before the row.
fn names_column_first(text: &Text, first: &Run) -> Option<bool> {
    let lines = text.lines_in(0..text.line_at(first.span().start).span().end);
    let place = |line: Line, names: Words| words(line.bytes).position(|word| names.any_in(word));
    lines.filter_map(|line| Some(place(line, COLUMN)? < place(line, ROW)?)).last()
}

/// Whether the pairs from a place on count up, each with its count of solutions or with a number
/// that is far too large for a column.
pub fn is_count_table(numbers: &Numbers, from: usize) -> bool {
    let runs = numbers.runs.iter().filter(|run| run.span().start >= from).take(32);
    let rows: Vec<&[Entry]> =
        runs.map(|run| numbers.entries(run)).filter(|it| it.len() > 1).collect();
    let [_, .., last] = rows[..] else { return false };
    let is_count = |row: &&[Entry]| {
        (0..=LARGEST_RECOGNISED).contains(&row[0])
            && crate::solve(row[0] as usize).is_ok_and(|all| all.count() as Entry == row[1])
    };
    let is_large = |row: &&[Entry]| row[1] / 3 > last[0].max(LARGEST_RECOGNISED / 2);
    rows.windows(2).all(|two| two[0][0].checked_add(1) == Some(two[1][0]))
        && (rows.iter().any(is_large) || rows.iter().all(is_count))
}
