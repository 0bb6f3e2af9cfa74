//! Turns squares that are named one by one into boards. Pairs, keyed lines and chess squares all
//! end here.

use super::base::{Votes, coordinate, is_permutation, square};
use super::lexer::opening_number;
use super::reading::{Form, LEAST_TELLING, ReadOptions, Reading, Sink};
use super::text::Text;
use super::{Board, Cause, Notation, ParseError};
use crate::{MAX_FIND_SIZE, MAX_SIZE, Square};

/// One square as it is written.
#[derive(Clone, Copy)]
pub struct Named {
    pub numbers: [u32; 2],
    pub line: u32,
    pub after_break: bool,
    pub flaw: Option<Cause>,
}

/// Visits the squares of a text. It is called once for each pass over them.
pub type Source<'a> = Box<dyn Fn(&mut dyn FnMut(Named)) + 'a>;

/// The squares of one board.
#[derive(Default)]
pub struct Group {
    pub squares: Vec<[u32; 2]>,
    pub line: u32,
    flaw: Option<ParseError>,
    has_zero: bool,
    largest: u32,
}

impl Group {
    fn extent(&self) -> usize {
        (self.largest as usize).saturating_add(usize::from(self.has_zero))
    }

    /// Whether it has as many squares as the board that they reach across has rows.
    pub fn is_full(&self) -> bool {
        self.squares.len() >= LEAST_TELLING && self.squares.len() == self.extent()
    }

    /// Whether it has one square in each row, or in each column.
    pub fn is_whole(&self) -> bool {
        let base = usize::from(!self.has_zero);
        let covers =
            |axis: usize| is_permutation(self.squares.iter().map(|it| it[axis] as usize), base);
        self.is_full() && (covers(0) || covers(1))
    }
}

pub fn for_each_group(
    text: &Text,
    source: &Source,
    size: Option<usize>,
    visit: &mut dyn FnMut(&Group),
) {
    let mut group = Group::default();
    let mut last_line = 0;
    let mut line_has_several = false;
    source(&mut |Named { numbers, line, after_break, flaw }| {
        let is_new_line = line != last_line;
        let ends_long_line = is_new_line && line_has_several;
        // A solution can start with a smaller one, so the next square must be within it.
        let is_complete = || {
            numbers[0].max(numbers[1]) <= group.largest
                && size.is_none_or(|size| size <= group.squares.len())
                && (ends_long_line && group.is_full() || group.is_whole())
        };
        // Two queens in one row are a mistake to report, so that alone starts no board.
        let starts_over = group.squares.len() > 1 && group.squares[0][0] == numbers[0];
        let starts_board = after_break && ends_long_line
            || (after_break || ends_long_line) && starts_over
            || (after_break || is_new_line) && is_complete();
        if starts_board && !group.squares.is_empty() {
            visit(&group);
            group = Group::default();
        }
        if group.squares.is_empty() {
            group.line = line;
        }
        let is_crowded = group.squares.len() >= text.most_squares();
        let flaw = flaw.or(is_crowded.then_some(Cause::Crowded));
        group.flaw = group.flaw.or(flaw.map(|cause| cause.at(line)));
        group.squares.extend((!is_crowded).then_some(numbers));
        if flaw.is_none() {
            group.has_zero |= numbers.contains(&0);
            group.largest = group.largest.max(numbers[0]).max(numbers[1]);
        }
        line_has_several = !is_new_line;
        last_line = line;
    });
    if !group.squares.is_empty() {
        visit(&group);
    }
}

/// Chess squares come as their file and rank, both from 1.
pub fn read<'a>(
    text: &'a Text,
    source: Source<'a>,
    notation: Notation,
    options: ReadOptions,
) -> Option<Reading<'a>> {
    let opening = opening_number(text);
    let mut votes = Votes::default();
    // A board that lacks a queen is as large as the full ones beside it.
    let mut usual = None;
    for_each_group(text, &source, options.size, &mut |group| {
        let count = group.squares.len();
        let size = options.size.or(opening.filter(|&size| size >= count));
        let largest = group.largest as usize;
        let reaches_edge = largest == count && options.size.is_none() || Some(largest) == size;
        votes.add(if group.has_zero { Some(0) } else { reaches_edge.then_some(1) });
        usual = usual.or(group.is_full().then_some(count));
    });
    let is_chess = notation == Notation::Chess;
    let base = if is_chess { Ok(1) } else { votes.decide(options, 0) };
    let by_column = !is_chess && options.by_column == Some(true);
    let board = move |group: &Group| {
        let (base, line) = (base.unwrap_or(1), group.line);
        let extent = (group.largest as usize).saturating_add(1) - base;
        let count = group.squares.len();
        let stated = opening.filter(|&size| count < extent && (extent..=MAX_SIZE).contains(&size));
        let like_others = usual.filter(|&n| count != extent && (count == n || extent <= n));
        let n = options.size.or(like_others).or(stated).unwrap_or(extent).min(MAX_FIND_SIZE);
        let mut queens = Vec::with_capacity(count);
        for numbers in &group.squares {
            let [first, second] = numbers.map(|number| coordinate(number as usize, base, n, line));
            let [first, second] = [first?, second?];
            queens.push(if is_chess {
                Square::new(n - 1 - second, first)
            } else {
                square(first, second, by_column)
            });
        }
        Ok(Board::new(n, queens, line))
    };
    let emit = move |sink: &mut dyn Sink| {
        source(&mut |named| sink.take(named.line..=named.line));
        for_each_group(text, &source, options.size, &mut |group| {
            sink.put(group.flaw.map_or_else(|| board(group), Err));
        });
    };
    let form = Form { notation, base: (!is_chess).then_some(base.unwrap_or(1)), by_column };
    let mut reading = Reading::new(form, Box::new(emit))?;
    reading.refusal = base.err().map(|error| error.cause.at(reading.tally.first_line as u32));
    Some(reading)
}
