//! Pictures of boards: character grids, LeetCode's arrays and 0/1 matrices.
//!
//! The same rows can be laid out in a few ways. Each layout that the text allows gives a reading of
//! its own, and they compete like any others.

mod rows;
mod stack;

use super::reading::{Form, LEAST_TELLING, ReadOptions, Reading, Tally};
use super::text::{Text, is_digits};
use super::{Cause, Notation};
use crate::collect::commonest;
use rows::{BLANK, Layout, Row, Rows};
use stack::{Legend, PLAIN, Stack};
use std::rc::Rc;

pub fn read(text: &Text, options: ReadOptions) -> Vec<Reading<'_>> {
    let mut readings = read_rows(text, Rc::new(Rows::of(text)), options);
    if readings.iter().all(|it| it.tally.full < it.tally.faults) {
        let spaced = read_rows(text, Rc::new(Rows::with_spaces(text)), options);
        readings.extend(spaced.into_iter().filter(|it| it.tally.full > it.tally.faults));
    }
    readings
}

fn read_rows(text: &Text, rows: Rc<Rows>, options: ReadOptions) -> Vec<Reading<'_>> {
    let any = |test: &dyn Fn(&Row) -> bool| rows.rows.iter().any(test);
    let both = |may_be: bool| [false, true].into_iter().take(1 + usize::from(may_be));
    let shares_lines =
        rows.rows.windows(2).any(|two| two[0].line == two[1].line && !two[0].is_quoted);
    let mut readings = Vec::new();
    for has_labels in both(any(&|row| row.label.is_some_and(|label| label > 1))) {
        let whole = Layout { has_labels, ..Layout::default() };
        let Some((legend, width)) = survey(&rows, whole) else { continue };
        let cut = cut_width(&rows, whole, legend).filter(|_| options.chosen_size() != Some(width));
        for cut in [None].into_iter().chain(cut.map(Some)) {
            for is_side_by_side in both(shares_lines || cut.is_some()) {
                for has_rules in both(any(&|row| is_rule(rows.marks(row)))) {
                    let layout = Layout { has_labels, cut, is_side_by_side, has_rules };
                    let width = cut.unwrap_or(width);
                    readings.extend(read_as(text, &rows, layout, legend, width, options));
                }
            }
        }
    }
    readings
}

fn is_uniform(marks: &[u8]) -> bool {
    marks.iter().all(|&mark| mark == marks[0])
}

fn is_rule(marks: &[u8]) -> bool {
    is_uniform(marks) && (b"-_*#~% ".contains(&marks[0]) || marks[0] == BLANK)
}

/// What the marks stand for, and the usual width of a row. A row of one mark has a say only where
/// there is no other, since it may be a rule.
fn survey(rows: &Rows, layout: Layout) -> Option<(Legend, usize)> {
    let mut widths = [Vec::new(), Vec::new()];
    layout.for_each(rows, &mut |row, marks| {
        let is_doubtful = is_uniform(marks) && marks != b"q" || row.in_prose;
        let widths = &mut widths[usize::from(is_doubtful)];
        widths.extend((widths.len() < 1000).then_some(marks.len()));
    });
    let width = widths.into_iter().find_map(|widths| commonest(widths.into_iter(), |_| false))?;
    let mut used = [0usize; 128];
    layout.for_each(rows, &mut |_, marks| {
        if marks.len() == width && !is_rule(marks) || marks.contains(&b'q') {
            marks.iter().for_each(|&mark| used[usize::from(mark)] += 1);
        }
    });
    let uses = |marks: &[u8]| marks.iter().any(|&mark| used[usize::from(mark)] > 0);
    let drawn = (0..128).filter(|mark| uses(&[*mark]) && !PLAIN.contains(mark));
    let is_zero_once_a_row = used[usize::from(b'0')] * (width - 1) == used[usize::from(b'1')];
    let queen = match drawn.min_by_key(|&mark| used[usize::from(mark)]) {
        _ if uses(b"q") => b'q',
        Some(b'1') if width >= LEAST_TELLING && is_zero_once_a_row => b'0',
        Some(b'2') => b'1',
        rarest => rarest.unwrap_or(b'q'),
    };
    Some((Legend { queen, has_blocked: uses(b".-_ ") || !uses(b"qo") }, width))
}

/// The width that gives most rows one queen for each part, if that is less than their own.
fn cut_width(rows: &Rows, layout: Layout, legend: Legend) -> Option<usize> {
    let mut widths = Vec::new();
    layout.for_each(rows, &mut |_, marks| {
        let queens = marks.iter().filter(|&&mark| legend.is_queen(mark)).count();
        let divides = queens > 1 && marks.len() % queens == 0;
        let width = Some(marks.len() / queens.max(1)).filter(|&it| divides && it >= LEAST_TELLING);
        widths.extend((queens > 0 && widths.len() < 1000).then_some(width));
    });
    commonest(widths.into_iter(), |width| width.is_some())?
}

fn read_as<'a>(
    text: &'a Text,
    rows: &Rc<Rows>,
    layout: Layout,
    legend: Legend,
    width: usize,
    options: ReadOptions,
) -> Option<Reading<'a>> {
    let is_numbers = |marks| is_digits(marks) || is_rule(marks) && legend.queen == b'1';
    let notation = match () {
        _ if rows.rows.iter().any(|row| row.is_quoted) => Notation::LeetCode,
        _ if rows.rows.iter().all(|row| is_numbers(rows.marks(row))) => Notation::Matrix,
        _ => Notation::Grid,
    };
    let attempt = |legend: Legend| {
        let rows = Rc::clone(rows);
        Reading::new(text, Form { notation, base: None, by_column: false }, move |visit| {
            let mut stack = Stack::new(text, layout, legend, rows.padded_width, visit);
            layout.for_each(&rows, &mut |row, marks| {
                let has_queen = marks.iter().any(|&mark| legend.is_queen(mark)) && !is_rule(marks);
                let is_usual = marks.len() == width || rows.padded_width.is_some();
                let is_foreign = legend.queen != b'1' && marks.iter().any(|it| b"12".contains(it));
                // Anything else that is drawn with marks is an ornament, and is left as prose.
                let is_empty_row = is_usual && !is_foreign && !(layout.has_rules && is_rule(marks));
                if has_queen && is_usual || !row.in_prose && (has_queen || is_empty_row) {
                    stack.add(row, marks);
                }
            });
            stack.finish();
        })
    };
    let mut reading = attempt(legend)?;
    let Tally { boards, faults, solutions, full, .. } = reading.tally;
    // Any crowded board can be cut into smaller ones, so the parts must be convincing.
    if layout.cut.is_some() && 2 * solutions < boards && full < boards {
        return None;
    }
    // Stars among dots are blocked squares, unless they solve the board or there are several boards.
    if b"*#".contains(&legend.queen) && (boards, faults, solutions) == (1, 0, 0) {
        if !options.is_output {
            return attempt(Legend { queen: b'q', ..legend });
        }
        reading.refusal = (full == 0).then_some(Cause::AmbiguousStars);
    }
    Some(reading)
}
