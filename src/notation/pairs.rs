//! Coordinate pairs, in brackets or one a line.

use super::characters::{COLUMN, ROW};
use super::gather::{self, Named, Source, for_each_group};
use super::lexer::{for_each_run, opening_number};
use super::reading::{ReadOptions, Reading};
use super::run::{Kind, Run};
use super::text::{Text, contains_any, find};
use super::{Cause, Notation};

/// The counts of larger boards are too large for columns anyway.
const LARGEST_RECOGNISED: u32 = 7;

/// Whether a line names the column first, if it names both that and the row.
pub fn names_column_first(line: &[u8]) -> Option<bool> {
    let place = |english: &[u8], korean: u8| find(line, english).or(find(line, &[korean]));
    Some(place(b"col", COLUMN)? < place(b"row", ROW)?)
}

/// Its items that are not empty cells, if it could be a pair or a list.
fn length(run: &Run, reads_prose: bool) -> usize {
    let is_remark = run.in_prose && run.numbers() < 4 && !reads_prose;
    let items = run.items.iter().filter(|item| item.kind != Kind::Blank).count();
    if is_remark || run.numbers() == 0 || run.bracket != b'(' && run.is_digit_strings() {
        0
    } else {
        items
    }
}

fn pairs(text: &Text, reads_prose: bool) -> Source<'_> {
    Box::new(move |visit| {
        let mut is_broken = false;
        for_each_run(text, &mut |run| {
            is_broken |= run.after_break;
            let missing = run.items.iter().position(|item| item.kind == Kind::Missing);
            let flaw = match length(run, reads_prose) {
                2 if run.numbers() == 2 => None,
                2 if missing.is_some() => missing.map(|place| Cause::Stray { place: place + 1 }),
                1 if run.items.len() == 2
                    && run.separator == b','
                    && run.items[0].kind == Kind::Blank =>
                {
                    Some(Cause::NotAPair { length: 1 })
                }
                length @ 3.. if !run.in_prose && run.numbers() > 1 => {
                    Some(Cause::NotAPair { length })
                }
                _ => return,
            };
            let mut values = run.values();
            let numbers = [0; 2].map(|_| values.next().unwrap_or(0));
            let after_break = std::mem::take(&mut is_broken);
            visit(Named { numbers, line: run.line, after_break, flaw: run.flaw.or(flaw) });
        });
    })
}

/// Two bare numbers after a title or a prompt are a pair only if that fills more boards.
pub fn read(text: &Text, options: ReadOptions) -> Option<Reading<'_>> {
    let plain = read_with(text, options, false);
    let full = plain.as_ref().map_or(0, |reading| reading.tally.full);
    if !text.bytes.iter().any(u8::is_ascii_alphabetic) {
        return plain;
    }
    read_with(text, options, true).filter(|reading| reading.tally.full > full).or(plain)
}

fn read_with(text: &Text, options: ReadOptions, reads_prose: bool) -> Option<Reading<'_>> {
    let (mut count, mut longer, mut bracketed, mut first_line) = (0, 0, 0, 0);
    let mut could_be_list = false;
    for_each_run(text, &mut |run| match length(run, reads_prose) {
        2 => {
            count += 1;
            bracketed += usize::from(run.bracket != 0);
            first_line = if count == 1 { run.line } else { first_line };
            let is_small =
                run.values().all(|value| value <= 2) && options.size.is_none_or(|size| size == 2);
            could_be_list = run.bracket != b'(' && (is_small || run.numbers() < 2);
        }
        length => longer += usize::from(length > 2),
    });
    // `[ 1 0 ]` alone is a list.
    let is_list = count == 1 && could_be_list || longer >= count;
    if count == 0 || is_list && options.notation.is_none() {
        return None;
    }
    let before = text.lines().take(first_line as usize);
    let header = before.filter_map(|line| names_column_first(line.bytes)).last();
    let options = ReadOptions { by_column: options.by_column.or(header), ..options };
    let mut reading = gather::read(text, pairs(text, reads_prose), Notation::Pairs, options)?;
    if options.size.is_none() && reading.tally.full == 0 && header.is_none() && bracketed == 0 {
        reading.refusal = why_no_board(text).map(|cause| cause.at(first_line)).or(reading.refusal);
    }
    // A log of moves names squares too, but they were never on the board together.
    if reading.tally.queens < count
        && contains_any(&text.bytes, &[b"remov", b"undo", b"backtrack", b"try"])
    {
        reading.refusal = Some(Cause::Log.at(first_line));
    }
    Some(reading)
}

/// What else two bare columns of numbers may be, when they fill no board.
fn why_no_board(text: &Text) -> Option<Cause> {
    let opening = opening_number(text);
    let mut cause = None;
    for_each_group(text, &pairs(text, false), None, &mut |group| {
        let squares = &group.squares;
        let counts_up = squares.windows(2).all(|two| two[0][0].checked_add(1) == Some(two[1][0]));
        let holds_them =
            |size: usize| squares.as_flattened().iter().all(|&number| number as usize <= size);
        if opening.is_some_and(holds_them) {
            return;
        }
        if opening == Some(squares.len()) {
            cause = Some(Cause::UnknownSize);
        } else if counts_up && squares.len() > 1 && are_counts(squares) {
            cause = Some(Cause::CountTable);
        }
    });
    cause
}

/// Whether the second numbers are the first ones' counts of solutions, or far too large for columns.
fn are_counts(rows: &[[u32; 2]]) -> bool {
    let is_count = |&[n, count]: &[u32; 2]| {
        n <= LARGEST_RECOGNISED
            && crate::solve(n as usize).is_ok_and(|all| all.count() == count as usize)
    };
    let is_large =
        |&[_, count]: &[u32; 2]| count / 3 > rows[rows.len() - 1][0].max(LARGEST_RECOGNISED / 2);
    rows.iter().any(is_large) || rows.iter().all(is_count)
}
