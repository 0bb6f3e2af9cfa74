//! Finds the rows of a picture among a text's runs.

use crate::notation::atom::{is_made_of, one_square};
use crate::notation::lexer::for_each_run;
use crate::notation::reading::LEAST_TELLING;
use crate::notation::run::{Item, Kind, Run};
use crate::notation::text::Text;

/// Stands for an empty cell of a spreadsheet, which is a square only if no others are drawn.
pub const BLANK: u8 = b'\t';

#[derive(Clone, Copy, PartialEq)]
pub enum Arrangement {
    /// One row after another.
    Stacked,
    /// Each line has a row of each of several boards.
    SideBySide,
    /// All of a board's squares in one run.
    Flat,
}

#[derive(Clone, Copy)]
pub struct Layout {
    /// Whether squares are numbers and not marks.
    pub is_matrix: bool,
    /// Whether a number at the edge of a row is the row's own.
    pub has_labels: bool,
    pub arrangement: Arrangement,
}

#[derive(Clone, Default)]
pub struct Row {
    /// A mark for each square. Numbers are `0`, `1`, or `2` for any higher.
    pub cells: Vec<u8>,
    pub line: u32,
    pub label: Option<u32>,
    pub in_prose: bool,
    pub after_break: bool,
    pub is_quoted: bool,
    /// Whether it is one number, and so may be a total.
    pub is_number: bool,
    /// Whether the line has wider gaps, or other rows before this one.
    pub has_gaps: bool,
}

impl Row {
    /// The mark that it is all drawn with, if there is one.
    pub fn only(&self) -> Option<u8> {
        self.cells.first().copied().filter(|&first| is_made_of(&self.cells, &[first]))
    }

    /// A line of one character may be a rule between boards, or a row without a queen.
    pub fn may_be_rule(&self, layout: Layout) -> bool {
        let is_zeros = |mark| mark == b'0' && !layout.is_matrix;
        self.only().is_some_and(|mark| is_made_of(&[mark], b"-_*#+~%: \t") || is_zeros(mark))
    }
}

pub enum Event<'a> {
    Row(Row),
    /// A border, on this line.
    Rule(u32),
    /// The numbers of the columns, on this line.
    Header(u32),
    Other(&'a Run<'a>),
}

pub fn for_each(text: &Text, layout: Layout, visit: &mut dyn FnMut(Event)) {
    for_each_run(text, &mut |run| {
        if run.is_header() {
            visit(Event::Header(run.line));
        } else if is_border(run) {
            visit(Event::Rule(run.line));
        } else if read_run(run, layout, &mut |row| visit(Event::Row(row))).is_none() {
            visit(Event::Other(run));
        }
    });
}

fn is_border(run: &Run) -> bool {
    let has = |mark| run.items.iter().any(|item| run.characters(item).contains(&mark));
    let is_line = |item: &Item| item.kind == Kind::Marks && is_made_of(run.characters(item), b"+-");
    run.items.iter().all(is_line) && has(b'+') && has(b'-')
}

/// The items between the row's own number, or numbers, and that number.
fn without_label<'a>(run: &'a Run, layout: Layout) -> (&'a [Item], Option<u32>) {
    let items = &run.items[..];
    let value =
        |item: Option<&Item>| run.value(item?).filter(|_| layout.has_labels && items.len() > 1);
    match (value(items.first()), value(items.last()).filter(|_| !layout.is_matrix)) {
        (Some(first), Some(last)) if first == last => (&items[1..items.len() - 1], Some(first)),
        (Some(first), _) => (&items[1..], Some(first)),
        (_, Some(last)) => (&items[..items.len() - 1], Some(last)),
        _ => (items, None),
    }
}

fn read_run(run: &Run, layout: Layout, visit: &mut dyn FnMut(Row)) -> Option<()> {
    let (items, label) = without_label(run, layout);
    let drawn = || items.iter().filter(|item| item.kind != Kind::Blank);
    let is_numbers = drawn().next().is_some() && drawn().all(Item::is_number);
    let is_zeros = || drawn().all(|item| run.value(item) == Some(0));
    let is_pair = run.bracket == b'(' && items.len() == 2;
    let is_ours = if layout.is_matrix { is_numbers && !is_pair } else { !is_numbers || is_zeros() };
    if items.is_empty() || !is_ours || run.flaw.is_some() {
        return None;
    }
    let mut row = Row {
        line: run.line,
        label,
        in_prose: run.in_prose,
        after_break: run.after_break,
        ..Row::default()
    };
    let is_string = |item: &Item| match item.kind {
        Kind::Marks => item.width > 1,
        _ => item.kind == Kind::Number && item.width > 1 && is_made_of(run.characters(item), b"01"),
    };
    let are_wide_cells = items.len() >= LEAST_TELLING && drawn().all(|item| item.width < 4);
    if drawn().next().is_some() && drawn().all(is_string) && !are_wide_cells {
        row.is_quoted = run.is_quoted && run.bracket == b'[';
        row.is_number = is_numbers && items.len() == 1;
        let mut last = drawn().next()?.at as usize;
        for item in drawn() {
            let between =
                &run.text[std::mem::replace(&mut last, item.at as usize)..item.at as usize];
            row.line += between.iter().filter(|&&byte| byte == b'\n').count() as u32;
            arrange(Row { cells: run.characters(item).to_vec(), ..row.clone() }, layout, visit);
            (row.after_break, row.has_gaps) = (false, run.bracket == 0);
        }
        return Some(());
    }
    let cells: Vec<_> = items.iter().map(|item| cell(run, item)).collect::<Option<_>>()?;
    let queens = cells.iter().filter(|&&mark| matches!(mark, b'1' | b'2')).count();
    let is_mixed = drawn()
        .any(|item| item.width > 1 && item.kind == Kind::Marks || item.is_number())
        && !is_numbers;
    let is_lone = cells.len() == 1 && cells != b"q";
    let is_list = cells.contains(&b'2') && queens > 1 && layout.arrangement == Arrangement::Stacked;
    if is_lone || is_list || is_mixed && cells.len() < LEAST_TELLING {
        return None;
    }
    // Boards side by side are further apart than their squares are.
    let narrowest = items[1..].iter().map(|item| item.gap).min().unwrap_or(0);
    let is_spacer = |item: &Item| {
        item.kind == Kind::Cell && item.at == u32::from(b' ') && item.width != items[0].width
    };
    let is_parted = |place: usize| {
        place > 0
            && items[place - 1..=place].iter().all(|item| item.kind != Kind::Cell)
            && items[place].gap > narrowest
    };
    let parts = (0..items.len()).filter(|&place| is_spacer(&items[place]) || is_parted(place));
    row.has_gaps = parts.clone().next().is_some();
    if layout.arrangement != Arrangement::SideBySide {
        arrange(Row { cells, ..row }, layout, visit);
        return Some(());
    }
    let mut start = 0;
    for end in parts.chain([items.len()]) {
        if start < end {
            visit(Row { cells: cells[start..end].to_vec(), ..row.clone() });
        }
        start = end + usize::from(items.get(end).is_some_and(is_spacer));
    }
    Some(())
}

fn cell(run: &Run, item: &Item) -> Option<u8> {
    match item.kind {
        Kind::Blank => Some(BLANK),
        Kind::Cell => Some(item.at as u8),
        Kind::Marks => one_square(run.characters(item)),
        _ => run.value(item).map(|value| b'0' + value.min(2) as u8),
    }
}

/// The side of the board that this many squares would fill.
pub fn flat_side(squares: usize) -> Option<usize> {
    Some(squares.isqrt()).filter(|&side| side >= LEAST_TELLING && side * side == squares)
}

fn arrange(row: Row, layout: Layout, visit: &mut dyn FnMut(Row)) {
    let Some(side) = flat_side(row.cells.len()).filter(|_| layout.arrangement == Arrangement::Flat)
    else {
        return visit(row);
    };
    for (place, cells) in row.cells.chunks(side).enumerate() {
        visit(Row { cells: cells.to_vec(), after_break: place == 0, label: None, ..row });
    }
}
