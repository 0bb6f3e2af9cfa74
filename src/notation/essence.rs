//! CSPLib's parameter files: `letting n = 8`, then given queens as `init`, from 0, or blocked squares
//! as `blocks`, from 1.

use super::numbers::Numbers;
use super::reading::{Found, ReadOptions, Reading};
use super::text::{Text, count, digit_runs, find, value_of};
use super::{Board, Cause, Notation, pairs};

pub fn read<'a>(text: &'a Text, numbers: &'a Numbers, options: ReadOptions) -> Option<Reading<'a>> {
    let statement = |name: &str| find(&text.bytes, name.as_bytes()).map(|at| text.line_at(at));
    let size = value_of(digit_runs(statement("letting n ")?.bytes).next()?.1) as usize;
    let is_blocked = statement("letting init").is_none() && statement("letting blocks").is_some();
    let base = options.base.or(Some(is_blocked.into()));
    let options =
        ReadOptions { base, size: Some(size), notation: Some(Notation::Pairs), ..options };
    let pairs = pairs::read(text, numbers, options)?;
    // The file is one puzzle, however its lines divide the squares, and the board explains all of it.
    let mut reading = Reading::new(text, pairs.form, move |visit| {
        let mut puzzle: Option<Found> = None;
        (pairs.for_each)(&mut |_, found| match (&mut puzzle, found) {
            (Some(Ok(puzzle)), Ok(part)) => puzzle.queens.extend(part.queens),
            (Some(Err(_)), _) => {}
            (_, found) => puzzle = Some(found),
        });
        let Some(puzzle) = puzzle else { return };
        let puzzle = puzzle.map(|it| Board::new(it.n, it.queens, it.line as u32));
        let blocked = |it: Board| Board { queens: Vec::new(), blocked: it.queens, ..it };
        visit(text.all(), if is_blocked { puzzle.map(blocked) } else { puzzle });
    })?;
    reading.refusal =
        (count(&text.bytes, b'[') != count(&text.bytes, b']')).then_some(Cause::Unclosed);
    Some(reading)
}
