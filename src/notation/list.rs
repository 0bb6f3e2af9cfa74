//! Lists: one number a row, on one line or in brackets.

use super::arrays::{self, Array, is_solution, is_whole};
use super::numbers::{Entry, Numbers, Run};
use super::reading::{LEAST_TELLING, ReadOptions, Reading};
use super::text::{Text, digit_runs, find, has_letters};
use super::{Cause, Notation};

pub fn read<'a>(text: &'a Text, numbers: &'a Numbers, options: ReadOptions) -> Option<Reading<'a>> {
    if numbers.runs.is_empty() {
        return read_empty(text, options);
    }
    let is_long = |run: &&Run| run.length as usize >= LEAST_TELLING && !run.gap.has_words;
    // A few numbers are a list that is cut short if they are printed as the long ones are.
    let style = move |run: &Run| (run.bracket, run.label(text));
    let model = numbers.runs.iter().rfind(is_long).map(|run| (style(run), run.gap));
    let is_list = move |run: &&Run| match (numbers.entries(run), model) {
        _ if is_long(run) => true,
        (entries, _) if run.gap.has_words || entries.iter().any(|&entry| entry >= 100) => false,
        (&[entry], _) if entry > 1 || is_index(text, run) => false,
        (entries, Some((usual, gap))) => {
            style(run) == usual && (entries.len() == 1 || run.gap == gap)
        }
        ([_, _], None) if numbers.runs.len() > 1 => false,
        (_, None) => !run.in_prose || run.bracket == b'[',
    };
    let is_alone = numbers.runs.iter().filter(is_list).nth(1).is_none();
    let source = move |visit: &mut dyn FnMut(Array)| {
        for run in numbers.runs.iter().filter(is_list) {
            let entries = numbers.entries(run);
            let has = |part: &[u8]| find(&text.bytes[run.span()], part).is_some();
            // Among other lists, its length shows whether an empty cell has lost a number.
            let is_sure = !is_alone || entries.len() >= LEAST_TELLING && is_whole(entries);
            let flaw = match () {
                _ if entries.len() > text.most_squares() => Some(Cause::Crowded),
                _ if text.bytes[run.span().end..].starts_with(b"|..") => Some(Cause::Shortened),
                _ if run.is_unclosed => Some(Cause::Unclosed),
                _ => (!is_sure && (has(b",,") || has(b";;"))).then_some(Cause::EmptyCell),
            };
            // With no line end after the last board, the total joins it too.
            let boards = &entries[..entries.len() - 1];
            let (mut entries, mut span) = (entries, run.span());
            if joined_length(entries, options).is_none() && joined_length(boards, options).is_some()
            {
                span.end -= digit_runs(&text.bytes[run.span()]).last().map_or(0, |it| it.1.len());
                entries = boards;
            }
            for entries in entries.chunks(joined_length(entries, options).unwrap_or(entries.len()))
            {
                visit(Array { entries, span: span.clone(), line: run.line, flaw });
            }
        }
    };
    arrays::read(text, source, Notation::List, options)
}

/// Lists with nothing in them: the board of N=0, or one list that was stored and then emptied.
fn read_empty(text: &Text, options: ReadOptions) -> Option<Reading<'_>> {
    let source = |visit: &mut dyn FnMut(Array)| {
        for (number, line) in text.lines() {
            let lists = line.bytes.windows(2).filter(|two| *two == b"[]").count();
            let lists = lists + usize::from(line.bytes.trim_ascii() == b"[ ]");
            let Some(open) = find(line.bytes, b"[") else { continue };
            let length = line.bytes[open..].iter().take_while(|it| b"[], ".contains(it)).count();
            let span = line.start + open..line.start + open + length;
            for _ in 0..if lists == 1 && has_letters(line.bytes) { 0 } else { lists } {
                visit(Array { entries: &[], span: span.clone(), line: number, flaw: None });
            }
        }
    };
    arrays::read(text, source, Notation::List, options)
}

/// Whether one number in brackets is the index of an array, or numbers what follows it.
fn is_index(text: &Text, run: &Run) -> bool {
    let before = &text.bytes[..run.span().start];
    let mut rest = text.bytes[run.span().end..].iter().take_while(|&&byte| byte != b'\n');
    matches!(before, [.., b'a'..=b'z', b'[']) || rest.any(u8::is_ascii_digit)
}

/// The length of each, where a list is several boards with no line end between them.
fn joined_length(entries: &[Entry], options: ReadOptions) -> Option<usize> {
    let n = usize::try_from(*entries.iter().max()?).ok()? + usize::from(entries.contains(&0));
    let divides = n >= LEAST_TELLING && n < entries.len() && entries.len().is_multiple_of(n);
    let fits = divides && options.size.is_none_or(|size| size == n);
    let solutions = || entries.chunks(n).filter(|it| is_solution(it)).count();
    (fits && 2 * solutions() >= entries.len() / n).then_some(n)
}
