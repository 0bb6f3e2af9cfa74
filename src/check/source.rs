//! Reads the text to check, as boards or as a count.

use super::judge::Judge;
use crate::notation::{
    Form, Found, LEAST_TELLING, ReadOptions, Reading, Text, contains_any, detect, total,
};
use crate::{Cause, MAX_SIZE, Notation, ParseError};

/// A larger board takes over a few seconds to count.
const LARGEST_COUNTED: usize = 18;

/// What a check is told.
#[derive(Clone, Copy, Debug, Default)]
pub struct CheckOptions {
    /// How to read the text. Its `size` is the N that the program was run for.
    pub read: ReadOptions,
    /// Whether to read it as a count, whatever it looks like.
    pub is_count: bool,
    /// The size for a text that gives none: a count, or a few named squares.
    pub usual_size: Option<usize>,
    /// Which hundred of each kind of finding to list, from 0.
    pub page: u64,
}

/// What was read from a text.
pub struct Source {
    /// None for a count.
    pub form: Option<Form>,
    pub judge: Judge,
    pub stated_total: Option<u64>,
    pub skipped: Vec<u32>,
}

pub fn read(text: &Text, options: CheckOptions) -> Result<Source, ParseError> {
    let reading = detect(text, options.read);
    let may_be_count = match &reading {
        _ if options.read.notation.is_some() => false,
        Ok(reading) => is_a_few_numbers(text, reading, options),
        Err(error) => error.cause == Cause::NoBoard,
    };
    if (options.is_count || may_be_count)
        && let Some(source) = read_count(text, options)?
    {
        return Ok(source);
    }
    if options.is_count {
        return Err(Cause::NoBoard.at(0));
    }
    read_boards(text, reading?, options)
}

/// `92`, `2113`, `14,200` and `[]` can all be taken for boards.
fn is_a_few_numbers(text: &Text, reading: &Reading, options: CheckOptions) -> bool {
    let tally = &reading.tally;
    let has_brackets = text.lines().any(|line| {
        tally.lines.has(line.number) && line.bytes.iter().any(|byte| b"[({".contains(byte))
    });
    let is_alone = tally.boards + tally.faults == 1;
    let mut is_board = false;
    let mut is_empty_list = false;
    if is_alone {
        (reading.emit)(&mut |found: Found| {
            let Ok(board) = found else { return };
            let has_column = |col| board.queens.iter().any(|queen| queen.col == col);
            is_board = board.n >= LEAST_TELLING
                && reading.refusal.is_none()
                && (board.n > MAX_SIZE || (0..board.n).all(has_column));
            is_empty_list = board.queens.is_empty()
                && text.bytes.iter().filter(|&&byte| byte == b'[').count() == 1;
        });
    }
    let few = || {
        text.bytes
            .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
            .filter(|run| run[0].is_ascii_digit())
            .count()
    };
    match reading.form.notation {
        Notation::Digits => is_alone && !is_board,
        Notation::List if has_brackets => is_empty_list && options.read.size != Some(0),
        Notation::List | Notation::Pairs => {
            !has_brackets && is_alone && !is_board && tally.queens < 3 && few() < 8
        }
        _ => false,
    }
}

fn read_count(text: &Text, options: CheckOptions) -> Result<Option<Source>, ParseError> {
    let total = total::read(text.lines(), options.read.size.or(options.usual_size))?;
    let Some(count) = total.count else { return Ok(None) };
    let size = options.read.size.or(total.size).or(options.usual_size);
    let n = size.ok_or(Cause::CountWithoutSize.at(count.line))?;
    if n > LARGEST_COUNTED {
        return Err(Cause::CountTooLarge { largest: LARGEST_COUNTED }.at(count.line));
    }
    let others = text
        .lines()
        .filter(|line| line.number != count.line && !line.bytes.trim_ascii().is_empty());
    let skipped = others.map(|line| line.number).collect();
    Ok(Some(Source {
        form: None,
        judge: Judge::of_count(n, count.value),
        stated_total: None,
        skipped,
    }))
}

fn read_boards<'a>(
    text: &'a Text,
    mut reading: Reading<'a>,
    options: CheckOptions,
) -> Result<Source, ParseError> {
    let mut read = options.read;
    let names_squares = matches!(reading.form.notation, Notation::Chess | Notation::Pairs);
    // A few named squares do not give a board's size, so they go on the usual one if they fit.
    if names_squares
        && reading.tally.full == 0
        && read.size.is_none()
        && reading.first_error().is_none()
    {
        let mut largest = 0;
        (reading.emit)(&mut |found: Found| {
            largest = found.map_or(largest, |board| board.n.max(largest))
        });
        if options.usual_size.is_some_and(|usual| largest < usual) {
            read = ReadOptions { size: options.usual_size, base: reading.form.base, ..read };
            reading = detect(text, read)?;
        }
    }
    // One array stored many times is left in a state that fits either base, and is wrong in both.
    let refusal = reading.refusal;
    let is_base_unknown = refusal.is_some_and(|error| error.cause == Cause::AmbiguousBase);
    let error = reading.first_error();
    if is_base_unknown && reading.tally.boards > 1 {
        reading = detect(text, ReadOptions { base: Some(0), ..read })?;
    }
    let is_mostly_malformed = reading.tally.faults > reading.tally.boards;
    if let Some(error) = error.filter(|_| reading.refusal.is_some() || is_mostly_malformed) {
        return Err(error);
    }
    let mut judge = Judge::new(options.page, read.size);
    (reading.emit)(&mut |found: Found| judge.add(found));
    if let Some(error) =
        judge.refusal.or(refusal.filter(|_| !judge.sizes.iter().all(|size| size.are_all_same())))
    {
        return Err(error);
    }
    let lines = &reading.tally.lines;
    let mut skipped = Vec::with_capacity(lines.passed_over(text).count());
    skipped.extend(lines.passed_over(text).map(|line| line.number));
    // Numbers between the boards are their own, so a total can only come after the last, or before the first.
    let last =
        text.lines().map(|line| line.number).filter(|&line| lines.has(line)).last().unwrap_or(0);
    let stated = |is_wanted: &dyn Fn(&[u8], u32) -> bool| {
        let total = total::read(
            lines.passed_over(text).filter(|line| is_wanted(line.bytes, line.number)),
            read.size,
        );
        total.ok()?.count.filter(|count| count.is_marked).map(|count| count.value)
    };
    let is_heading = |bytes: &[u8], line: u32| {
        (line as usize) < reading.tally.first_line && contains_any(bytes, &[b"solutions", b"total"])
    };
    let stated_total = stated(&|_, line| line > last).or_else(|| stated(&is_heading));
    Ok(Source { form: Some(reading.form), judge, stated_total, skipped })
}
