//! Gathers squares that are named one by one into boards. Pairs and chess squares both end here.

use super::base::{self, coordinate, is_permutation, square};
use super::reading::{Form, LEAST_TELLING, ReadOptions, Reading};
use super::stated::opening_size;
use super::text::{Span, Text, count, shape};
use super::{Board, Cause, Notation, ParseError};
use crate::{MAX_FIND_SIZE, MAX_SIZE, Square};

/// A square as it is written.
pub struct Named<'a> {
    /// None for a row that has no queen.
    pub numbers: Option<[u32; 2]>,
    pub span: Span,
    pub line: u32,
    /// What stands between it and the square before.
    pub between: &'a [u8],
    pub flaw: Option<Cause>,
}

/// Visits the squares of a text. It is called once for each pass over them.
pub trait Source: Fn(&mut dyn FnMut(Named)) {}
impl<F: Fn(&mut dyn FnMut(Named))> Source for F {}

/// The squares of one board.
#[derive(Default)]
pub struct Group {
    squares: Vec<[u32; 2]>,
    /// How many were named, with those that have no queen.
    pub named: usize,
    span: Span,
    line: u32,
    flaw: Option<ParseError>,
    /// For each of the two numbers, whether it is ever 0, and the largest.
    has_zero: [bool; 2],
    largest: [u32; 2],
}

impl Group {
    fn largest(&self) -> usize {
        self.largest[0].max(self.largest[1]) as usize
    }

    /// Whether it has as many squares as the board that they reach across has rows.
    fn is_full(&self) -> bool {
        let extent = self.largest() + usize::from(self.has_zero.contains(&true));
        self.squares.len() >= LEAST_TELLING && self.squares.len() == extent
    }

    /// Whether its squares have a row each, or a column each, with none left out in between.
    pub fn has_own_lines(&self) -> bool {
        let covers = |axis: usize| {
            let numbers = self.squares.iter().map(|it| it[axis] as usize);
            is_permutation(numbers, usize::from(!self.has_zero[axis]))
        };
        covers(0) || covers(1)
    }

    fn add(&mut self, Named { numbers, span, line, flaw, .. }: Named, most: usize) {
        if self.named == 0 {
            (self.span.start, self.line) = (span.start, line);
        }
        self.span.end = span.end;
        self.named += 1;
        let flaw = flaw.or((self.named > most).then_some(Cause::Crowded));
        self.flaw = self.flaw.or(flaw.map(|cause| cause.at(line)));
        let Some(numbers) = numbers.filter(|_| self.named <= most) else { return };
        self.squares.push(numbers);
        for axis in (0..2).filter(|_| flaw.is_none()) {
            self.has_zero[axis] |= numbers[axis] == 0;
            self.largest[axis] = self.largest[axis].max(numbers[axis]);
        }
    }
}

pub fn for_each_group(
    text: &Text,
    source: &dyn Source,
    size: Option<usize>,
    visit: &mut dyn FnMut(&Group),
) {
    let mut group = Group::default();
    let (mut last_line, mut line_has_several, mut separator) = (0, false, 0);
    source(&mut |named| {
        let is_new_line = named.line != last_line;
        let ends_long_line = is_new_line && line_has_several;
        if group.named == 1 {
            separator = shape(named.between);
        }
        // A break is a line that has no square, or anything but what stood after the first square.
        let is_break = count(named.between, b'\n') > 1 || shape(named.between) != separator;
        let [first, second] = named.numbers.unwrap_or_default();
        // A solution can start with a smaller one, so the next square must be within it.
        let is_complete = || {
            group.is_full()
                && first.max(second) as usize <= group.largest()
                && size.is_none_or(|size| size <= group.squares.len())
                && (ends_long_line || group.has_own_lines())
        };
        // Two queens in one row are a mistake to report, so that alone starts no board.
        let starts_over = group.squares.len() > 1 && group.squares[0][0] == first;
        let starts_board = is_break && ends_long_line
            || (is_break || ends_long_line) && starts_over
            || (is_break || is_new_line) && is_complete();
        if starts_board && group.named > 0 {
            visit(&std::mem::take(&mut group));
        }
        (last_line, line_has_several) = (named.line, !is_new_line);
        group.add(named, text.most_squares());
    });
    if group.named > 0 {
        visit(&group);
    }
}

/// Chess squares come as their file and rank, both from 1.
pub fn read<'a>(
    text: &'a Text,
    source: impl Source + 'a,
    notation: Notation,
    options: ReadOptions,
) -> Option<Reading<'a>> {
    let source: Box<dyn Source> = Box::new(source);
    let (mut votes, mut opening) = ([0; 2], None);
    // A board that lacks a queen is as large as the full ones beside it.
    let mut usual = None;
    // "Queen 1: column 0" counts the queens from 1, and the columns from 0.
    let (mut groups, mut mixed) = (0, 0);
    for_each_group(text, &*source, options.size, &mut |group| {
        let opening = *opening.get_or_insert_with(|| opening_size(text, group.span.start));
        let (count, largest) = (group.squares.len(), group.largest());
        let size = options.size.or(opening.filter(|&size| size >= count));
        let reaches_edge = largest == count && options.size.is_none() || Some(largest) == size;
        let has_zero = group.has_zero.contains(&true) || count == 0;
        votes[usize::from(!has_zero)] += usize::from(has_zero || reaches_edge);
        usual = usual.or(group.is_full().then_some(count));
        groups += 1;
        let spans_board = group.largest.map(|it| it as usize) == [count, count.wrapping_sub(1)];
        let is_telling = count >= LEAST_TELLING && size.is_none_or(|n| n == count);
        mixed += usize::from(group.has_zero == [false, true] && spans_board && is_telling);
    });
    let opening = opening?;
    let is_chess = notation == Notation::Chess;
    let base = if is_chess { Some(1) } else { base::decide(votes, options) };
    let is_mixed = 2 * mixed >= groups && options.is_output && options.base.is_none();
    let bases = if is_mixed { [1, 0] } else { [base.unwrap_or(1); 2] };
    let by_column = !is_chess && options.by_column == Some(true);
    let board = move |group: &Group| {
        let reach = |axis: usize| (group.largest[axis] as usize + 1).saturating_sub(bases[axis]);
        let count = group.squares.len();
        let extent = reach(0).max(reach(1)).max(group.named - count);
        let holds = |&n: &usize| count < extent.max(2) && (extent..=MAX_SIZE).contains(&n);
        let like_others = usual.filter(|&n| count != extent && (count == n || extent <= n));
        let named = opening.filter(holds).or(options.likely_size.filter(holds));
        let n = options.size.or(like_others).or(named).unwrap_or(extent).min(MAX_FIND_SIZE);
        let mut queens = Vec::with_capacity(count);
        for numbers in &group.squares {
            let first = coordinate(numbers[0] as usize, bases[0], n, group.line)?;
            let second = coordinate(numbers[1] as usize, bases[1], n, group.line)?;
            queens.push(match is_chess {
                true => Square::new(n - 1 - second, first),
                false => square(first, second, by_column),
            });
        }
        Ok(Board::new(n, queens, group.line))
    };
    let form = Form { notation, base: (!is_chess).then_some(bases[1]), by_column };
    let mut reading = Reading::new(text, form, move |visit| {
        for_each_group(text, &*source, options.size, &mut |group| {
            visit(group.span.clone(), group.flaw.map_or_else(|| board(group), Err));
        });
    })?;
    reading.refusal = base.is_none().then_some(Cause::AmbiguousBase);
    Some(reading)
}
