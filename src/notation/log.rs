//! Finds the lines in which a program logs its search, so that they are not taken for its answer.

use super::numbers::{Entry, Numbers, Run};
use super::text::{ASIDE, Text};
use super::vocabulary::{LOG, MEASURE, PROMPT, SOLUTIONS, TOTAL};

/// A program has no more `print` statements than this that are worth following.
const MOST_STATEMENTS: usize = 16;

/// Follows what one statement prints, for as long as that could be a search going down its tree.
#[derive(Default)]
struct Statement {
    style: Style,
    path: Vec<Entry>,
    base: Option<Entry>,
    lines: usize,
    /// Finished boards all have one length, and go back to no row but the first.
    is_unlike_boards: bool,
    is_refuted: bool,
}

impl Statement {
    /// Takes a board so far, which must be an earlier one with one more queen.
    fn add_list(&mut self, entries: &[Entry]) {
        let depth = entries.len() - 1;
        // A prompt may have hidden the first line.
        if self.lines == 0 && depth == 1 {
            self.path.push(entries[0]);
        }
        self.is_refuted |= !self.path.starts_with(&entries[..depth]);
        self.is_unlike_boards |= self.lines > 0 && entries.len() != self.path.len();
        self.base.get_or_insert(entries[0]);
        self.move_to(depth, entries[depth]);
    }

    /// Takes a square. A search starts in the corner, so that gives the base.
    fn add_square(&mut self, row: Entry, col: Entry) {
        let base = *self.base.get_or_insert(row);
        self.is_refuted |= self.lines == 0 && col != base;
        let depth = row.abs_diff(base) as usize;
        self.is_unlike_boards |= (1..self.path.len()).contains(&depth);
        self.move_to(depth, col);
    }

    /// A search goes one row down, or on to a later column of a row that it has been in.
    fn move_to(&mut self, depth: usize, col: Entry) {
        self.is_refuted |= depth > self.path.len() || self.path.get(depth) >= Some(&col);
        self.path.truncate(depth);
        self.path.push(col);
        self.lines += 1;
    }

    fn is_log(&self) -> bool {
        !self.is_refuted
            && self.is_unlike_boards
            && self.lines > 3
            && matches!(self.base, Some(0 | 1))
    }
}

/// Overwrites the lines of a log and drops their runs. It gives the place of the first.
pub fn set_aside(text: &mut Text, numbers: &mut Numbers) -> Option<usize> {
    let lines = || numbers.runs.chunk_by(|a, b| a.line == b.line);
    // Each statement is followed twice: as printing lists, and as printing squares.
    let mut statements: Vec<[Statement; 2]> = Vec::new();
    for runs in lines() {
        let (style, entries) = (style_of(text, runs), numbers.entries(&runs[runs.len() - 1]));
        let place = statements.iter().take_while(|it| it[0].style != style).count();
        if place == statements.len() && place < MOST_STATEMENTS {
            statements.push([(); 2].map(|()| Statement { style, ..Statement::default() }));
        }
        let Some([lists, squares]) = statements.get_mut(place) else { continue };
        lists.add_list(entries);
        match *entries {
            [row, col] if runs.len() == 1 => squares.add_square(row, col),
            _ => squares.is_refuted = true,
        }
    }
    statements.retain(|both| both.iter().any(Statement::is_log));
    let mut first = None;
    for runs in lines() {
        let is_followed = |it: &[Statement; 2]| it[0].style == style_of(text, runs);
        if statements.iter().any(is_followed) || says_so(text, numbers, &runs[0]) {
            let span = text.line_at(runs[0].span().start).span();
            first = first.or(Some(span.start));
            text.bytes[span].fill(ASIDE);
        }
    }
    // The `[0]` that a log starts with is left over if it shares its line with a prompt.
    if let Some(run) = numbers.runs.first().filter(|run| first.is_some() && run.length == 1) {
        text.bytes[run.span()].fill(ASIDE);
    }
    numbers.runs.retain(|run| text.bytes[run.span().start] != ASIDE);
    first
}

/// What tells the lines of one statement from those of others.
type Style = (u32, u8, bool);

fn style_of(text: &Text, runs: &[Run]) -> Style {
    let last = &runs[runs.len() - 1];
    (last.label(text), last.bracket, runs.len() == 1)
}

/// Whether the words of a run's line show that it is no answer.
fn says_so(text: &Text, numbers: &Numbers, run: &Run) -> bool {
    if !run.in_prose {
        return false;
    }
    let mut line = text.line_at(run.span().start).bytes;
    if PROMPT.any_in(line) {
        line = &line[line.iter().position(|byte| b":?>".contains(byte)).unwrap_or(line.len())..];
    }
    let entries = numbers.entries(run);
    let are_figures = entries.len() > 2 && entries.iter().any(|&it| it > entries.len() as Entry);
    (LOG.any_in(line) || are_figures && MEASURE.any_in(line))
        && !SOLUTIONS.any_in(line)
        && !TOTAL.any_in(line)
}
