//! Lists: one number a row, on one line or in brackets.

use super::arrays::{self, Array, EMPTY, MINUS_ONE, is_solution, is_whole};
use super::atom::is_made_of;
use super::characters::FIRST_SYMBOL;
use super::lexer::for_each_run;
use super::reading::{LEAST_TELLING, ReadOptions, Reading};
use super::run::{Item, Kind, Run};
use super::text::Text;
use super::{Cause, Notation};

pub fn read(text: &Text, options: ReadOptions) -> Option<Reading<'_>> {
    let source = move |visit: &mut dyn FnMut(Array)| {
        let mut entries = Vec::new();
        for_each_run(text, &mut |run| {
            let Some(flaw) = read_entries(run, &mut entries) else { return };
            let array = Array {
                entries: &entries,
                lines: run.line..=run.last_line,
                label: run.label,
                bracket: run.bracket,
                has_commas: run.separator == b',',
                in_prose: run.in_prose,
                flaw,
            };
            match joined_length(&entries, options) {
                Some(n) => {
                    entries.chunks(n).for_each(|entries| visit(Array { entries, ..array.clone() }))
                }
                None => visit(array),
            }
        });
    };
    arrays::read(text, Box::new(source), Notation::List, options)
}

/// Fills `entries` if the run is a list, and gives what is wrong with it.
fn read_entries(run: &Run, entries: &mut Vec<u32>) -> Option<Option<Cause>> {
    let items = undecorated(run);
    let is_dash = |item: &Item| run.characters(item) == b"-";
    let is_dashed = items.len() % 2 == 1
        && items.len() > 5
        && items.iter().enumerate().all(|(i, item)| is_dash(item) == (i % 2 == 1));
    let mut flaw = run.flaw;
    entries.clear();
    entries.reserve_exact(items.len());
    for item in items.iter().step_by(if is_dashed { 2 } else { 1 }) {
        entries.push(match (item.kind, run.characters(item)) {
            (Kind::Missing, _) => MINUS_ONE,
            (Kind::Blank, _) | (Kind::Marks, b"." | b"_" | b"-" | b"x" | b"*") => EMPTY,
            (Kind::Cell, _) if is_made_of(&[item.at as u8], b" ._-") => EMPTY,
            (Kind::Marks, b".." | b"...") => {
                flaw = flaw.or(Some(Cause::Shortened));
                EMPTY
            }
            (Kind::Marks, _) if run.numbers() > 2 => {
                flaw = flaw.or(Some(Cause::Stray { place: entries.len() + 1 }));
                EMPTY
            }
            _ => run.value(item)?.min(MINUS_ONE - 1),
        });
    }
    // A bullet, or a number and a dash, in front of a whole list.
    let dash = items.iter().take(2).position(|item| matches!(run.characters(item), b"-" | b"."));
    if let Some(place) = dash.filter(|_| !is_dashed && run.bracket == 0) {
        let rest = &entries[place + 1..];
        let is_title = place == 1 && run.in_prose && !rest.contains(&EMPTY);
        if rest.len() >= LEAST_TELLING && (is_title || is_whole(rest)) {
            entries.drain(..=place);
        }
    }
    let is_dimensions = matches!(entries[..], [a, EMPTY, b] if a == b) && run.bracket == 0;
    let has_rows = entries.iter().any(|&entry| entry != EMPTY) || run.bracket != 0;
    let is_flawed_remark = flaw.is_some() && run.numbers() < 2;
    let is_list = entries.len() != 1 && has_rows && !is_dimensions && !is_flawed_remark;
    (is_list && !run.is_digit_strings()).then_some(flaw)
}

/// The items, without the empty cells and the ornaments at either end.
fn undecorated<'a>(run: &'a Run) -> &'a [Item] {
    let is_ornament = |item: &&Item| match run.characters(item) {
        [b'*' | b'#' | FIRST_SYMBOL.., ..] | [b'-', b'-', ..] => true,
        _ => item.kind == Kind::Blank,
    };
    let items = &run.items[run.items.iter().take_while(is_ornament).count()..];
    &items[..items.len() - items.iter().rev().take_while(is_ornament).count()]
}

/// The length of each, where a list is several solutions with no line end between them.
fn joined_length(entries: &[u32], options: ReadOptions) -> Option<usize> {
    let n = (*entries.iter().max()? as usize).checked_add(usize::from(entries.contains(&0)))?;
    let divides = n >= LEAST_TELLING && n < entries.len() && entries.len().is_multiple_of(n);
    let fits = divides && options.size.is_none_or(|size| size == n);
    (fits && entries.chunks(n).all(is_solution)).then_some(n)
}
