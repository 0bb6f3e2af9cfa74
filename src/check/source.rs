//! Reads the text to check, as boards or as a count.

use super::count;
use super::headings::{headings, stands_apart};
use super::judge::Judge;
use super::totals::{Doubts, Gaps};
use crate::collect::push;
use crate::notation::text::{Span, Text, digit_runs, is_made_of, words};
use crate::notation::{Form, Input, LEAST_TELLING, ReadOptions, Reading};
use crate::{Board, Cause, Notation, ParseError};

/// A larger board takes over a few seconds to count.
const LARGEST_COUNTED: usize = 18;

/// What a check is told.
#[derive(Clone, Copy, Debug, Default)]
pub struct CheckOptions {
    /// How to read the text. Its `size` is the N that the program was run for.
    pub read: ReadOptions,
    /// Whether to read it as a count, whatever it looks like.
    pub is_count: bool,
    /// Which hundred of each kind of finding to list, from 0.
    pub page: u64,
}

/// What was read from a text.
pub struct Source {
    /// None for a count.
    pub form: Option<Form>,
    pub judge: Judge,
    pub stated_total: Option<u64>,
    pub doubts: Doubts,
    pub skipped: Vec<u32>,
}

pub fn read(text: &str, options: CheckOptions) -> Result<Source, ParseError> {
    let input = Input::new(text)?;
    let text = &input.text;
    // "Expected: 92" is only a remark, but a judge's heading has the right answer under it.
    let is_remark = |line: &[u8]| digit_runs(line).count() == 1 && !line.contains(&b'[');
    let is_expected = |line: &[u8]| words(line).next() == Some(b"expected") && !is_remark(line);
    if let Some((line, _)) = text.lines().find(|(_, line)| is_expected(line.bytes)) {
        return Err(Cause::ExpectedOutput.at(line));
    }
    if options.is_count {
        return read_count(&input, options)?.ok_or(input.why_no_board()).map(|it| it.0);
    }
    let reading = input.read(options.read);
    // A count is one more reading, which stands only if the whole text is prose.
    let is_prose = options.read.notation.is_none() && input.first_structure().is_none();
    let count = if is_prose { read_count(&input, options) } else { Ok(None) };
    match (reading, count) {
        (Ok(reading), Ok(Some((source, at)))) if is_only_a_number(text, &reading, at, options) => {
            Ok(source)
        }
        (Ok(reading), Err(error)) if is_only_a_number(text, &reading, reading.start(), options) => {
            Err(error)
        }
        (Ok(reading), _) => read_boards(&input, reading, options),
        (Err(error), count) => count?.map(|it| it.0).ok_or(error),
    }
}

/// Whether the one board of a reading is the count at this place, as `2113`, `14,200` or `[]` can be.
fn is_only_a_number(text: &Text, reading: &Reading, at: usize, options: CheckOptions) -> bool {
    let ReadOptions { size, .. } = options.read;
    let line = text.line_at(at);
    let is_there = line.span().contains(&reading.start());
    let is_bracketed =
        text.bytes[reading.tally.spans[0][1] as usize..].trim_ascii().starts_with(b"]");
    let is_numbers =
        matches!(reading.form.notation, Notation::Digits | Notation::List | Notation::Pairs);
    if reading.tally.boards + reading.tally.faults > 1 || !is_there || !is_numbers || is_bracketed {
        return false;
    }
    let is_telling = |board: &Board| {
        let fits = options.read.chosen_size().is_none_or(|n| n == board.n);
        let is_full = board.n >= LEAST_TELLING && board.queens.len() == board.n;
        is_full && (fits && reading.refusal.is_none() || size.is_none() && board.is_solution())
            || board.n == 0 && size == Some(0)
            || line.bytes.contains(&b'(')
    };
    let mut is_board = false;
    (reading.for_each)(&mut |_, found| is_board = found.as_ref().is_ok_and(is_telling));
    !is_board
}

/// The count in a text, and its place.
fn read_count(input: &Input, options: CheckOptions) -> Result<Option<(Source, usize)>, ParseError> {
    let text = &input.text;
    let Some((count, size, doubts)) = count::find(input, options.read)? else { return Ok(None) };
    let n = size.ok_or(text.refuse(Cause::CountWithoutSize, count.at))?;
    if n > LARGEST_COUNTED {
        return Err(text.refuse(Cause::CountTooLarge { largest: LARGEST_COUNTED }, count.at));
    }
    let skipped = lines_outside(text, &[[count.at as u32, count.at as u32 + 1]]);
    let judge = Judge::of_count(n, count.value);
    Ok(Some((Source { form: None, judge, stated_total: None, doubts, skipped }, count.at)))
}

fn read_boards(
    input: &Input,
    reading: Reading,
    options: CheckOptions,
) -> Result<Source, ParseError> {
    let text = &input.text;
    let refusal = reading.refusal.and(reading.first_error(text));
    // One array stored many times is left in a state that fits either base, and is wrong in both.
    let is_base_unknown = reading.refusal == Some(Cause::AmbiguousBase) && reading.tally.boards > 1;
    let reading = match refusal {
        None => reading,
        Some(_) if is_base_unknown => input.read(ReadOptions { base: Some(0), ..options.read })?,
        Some(error) => return Err(error),
    };
    let headings = headings(text, &reading);
    let mut judge = Judge::new(options.page, options.read.size);
    let mut gaps = Gaps::default();
    let (mut place, mut unclear, mut queen_counts) = (0, None, 0u64);
    (reading.for_each)(&mut |span: Span, found| {
        let is_apart = reading.tally.solutions > 0 && stands_apart(&headings, place);
        let is_first = place == 0 && reading.tally.solutions > 0;
        place += 1;
        let (n, queens) = found.as_ref().map_or((None, 1), |it| (Some(it.n), it.queens.len()));
        // Programs often show the empty board before they start.
        if queens == 0 && is_apart {
            return gaps.pass_over(span);
        }
        queen_counts |= u64::from(n > Some(queens)) << queens.min(63);
        let is_new_size = gaps.add(span.clone(), n);
        let is_fault = !judge.add(found.as_ref().map_err(|error| *error));
        if is_fault && (is_apart && !is_new_size || queens == 0 && is_first && headings[0] == 0) {
            unclear.get_or_insert(
                found.map_or_else(|error| error, |it| Cause::UnclearBoard.at(it.line as u32)),
            );
        }
    });
    let is_all_same = judge.sizes.iter().all(|size| size.are_all_same());
    // Boards at many stages of being filled are pictures of the search.
    let log = (queen_counts.count_ones() > 2).then(|| text.refuse(Cause::Log, reading.start()));
    if let Some(error) = judge.refusal.or(refusal.filter(|_| !is_all_same)).or(log).or(unclear) {
        return Err(error);
    }
    let (total, mut doubts) = gaps.total(text)?;
    let doubt = reading.doubt.map(|cause| text.refuse(cause, reading.start()));
    doubts.if_correct = doubt.or(doubts.if_correct).or(input.error_message());
    // An array that is declared larger than N is printed with a tail, which makes it no board at all.
    let unused = judge.sizes.iter().find(|it| it.report.found == 0 && reading.tally.solutions == 0);
    doubts.if_wrong =
        unused.map(|it| text.refuse(Cause::OtherSize { n: it.report.n as u64 }, reading.start()));
    let mut skipped = lines_outside(text, &reading.tally.spans);
    let total_line = total.map(|it| text.line_number(it.at));
    skipped.retain(|&line| Some(line) != total_line);
    let stated_total = total.map(|it| it.value);
    Ok(Source { form: Some(reading.form), judge, stated_total, doubts, skipped })
}

/// The numbers of the lines that none of the spans reaches, but for blank lines, brackets and rules.
fn lines_outside(text: &Text, mut spans: &[[u32; 2]]) -> Vec<u32> {
    let mut outside = Vec::new();
    for (number, line) in text.lines() {
        spans = &spans[spans.partition_point(|&[_, end]| end as usize <= line.start)..];
        let is_reached = spans.first().is_some_and(|&[start, _]| start as usize <= line.span().end);
        if !is_reached && !is_made_of(line.bytes, b" \t[](){},;+-|=_`") {
            push(&mut outside, number);
        }
    }
    outside
}
