//! Turns arrays, which give each row's column, into boards. Lists, digit strings and columns of
//! numbers all end here.

use super::base::{self, coordinate, is_permutation, square};
use super::numbers::{Entry, flaw};
use super::reading::{Form, LEAST_TELLING, ReadOptions, Reading};
use super::stated::opening_size;
use super::text::{Span, Text};
use super::{Board, Cause, Notation, ParseError};
use crate::board::Verifier;
use std::collections::BTreeMap;

/// Up to this size, the solutions with a queen in a corner can be as many as all those of the next
/// smaller board.
const LARGEST_ALIKE: usize = 6;

pub struct Array<'a> {
    pub entries: &'a [Entry],
    pub span: Span,
    pub line: u32,
    pub flaw: Option<Cause>,
}

/// Visits the arrays of a text. It is called once for each pass over them.
pub trait Source: Fn(&mut dyn FnMut(Array)) {}
impl<F: Fn(&mut dyn FnMut(Array))> Source for F {}

fn columns(entries: &[Entry]) -> impl ExactSizeIterator<Item = usize> {
    let base = usize::from(!entries.contains(&0));
    entries.iter().map(move |&entry| (entry as u32 as usize).wrapping_sub(base))
}

/// Whether it has each column once, from 0 or from 1.
pub fn is_whole(entries: &[Entry]) -> bool {
    is_permutation(columns(entries), 0)
}

pub fn is_solution(entries: &[Entry]) -> bool {
    Verifier::accepts(entries.len(), columns(entries))
}

/// What the first entry of each array is.
#[derive(Clone, Copy, PartialEq)]
enum Lead {
    Queen,
    /// The array's own number.
    Ordinal,
    /// Slot 0 of an array that is used from 1.
    UnusedSlot,
}

/// What the arrays of one length have in common.
#[derive(Default)]
struct Survey {
    count: usize,
    /// How many are whole and how many are solutions, with their first entry and without it.
    whole: [usize; 2],
    solutions: [usize; 2],
    /// How many start with the number after that of the one before, and how many with 0 or nothing.
    ordinals: usize,
    slots: usize,
    last_lead: Option<Entry>,
    /// How many of their entries are 0 or -1, and how many are 1.
    bits: [usize; 2],
}

impl Survey {
    fn add(&mut self, entries: &[Entry]) {
        self.count += 1;
        self.whole[0] += usize::from(is_whole(entries));
        self.solutions[0] += usize::from(is_solution(entries));
        for (bit, count) in (0..).zip(&mut self.bits) {
            *count +=
                entries.iter().filter(|&&entry| entry == bit || bit == 0 && entry == -1).count();
        }
        let [lead, ref rest @ ..] = *entries else { return };
        if rest.len() >= LEAST_TELLING {
            let last = self.last_lead.replace(lead);
            self.ordinals +=
                usize::from(last.map_or(lead <= 1, |last| lead == last.saturating_add(1)));
            self.slots += usize::from(lead <= 0 && !rest.contains(&0));
            self.whole[1] += usize::from(is_whole(rest));
            self.solutions[1] += usize::from(is_solution(rest));
        }
    }

    /// A matrix that is malformed must not pass for a few wrong arrays.
    fn is_picture(&self, length: usize) -> bool {
        let ([zeros, ones], all) = (self.bits, self.count * length);
        let is_binary = ones > 0 && zeros + ones == all;
        match self.count {
            _ if length < LEAST_TELLING - 1 => false,
            1 | 2 => is_binary && length >= LEAST_TELLING.pow(2),
            _ => is_binary || zeros < all && 2 * zeros > all,
        }
    }

    /// It also says whether another lead would do as well. `size` is an N that the user or the text
    /// has named, for which the arrays are long enough or one too long.
    fn lead(&self, length: usize, size: Option<usize>, base: Option<usize>) -> (Lead, bool) {
        let [with, without] = self.solutions;
        let is_numbered = self.count > length || self.count > 1 && self.whole[1] > self.whole[0];
        if self.ordinals == self.count && is_numbered {
            return (Lead::Ordinal, false);
        }
        if 2 * self.slots <= self.count || size == Some(length) || base == Some(0) {
            return (Lead::Queen, false);
        }
        let are_all = || {
            length - 1 <= LARGEST_ALIKE
                && crate::solve(length - 1).is_ok_and(|all| all.count() == without)
        };
        match () {
            _ if size.is_some() || base == Some(1) => (Lead::UnusedSlot, false),
            _ if self.count > 1 && without > with && 2 * without >= self.count => {
                (Lead::UnusedSlot, false)
            }
            _ if self.count > 1 && without == self.count && are_all() => (Lead::UnusedSlot, true),
            _ => (Lead::Queen, without > with),
        }
    }
}

/// From 1, a 0 is a row with no queen; so a 0 proves nothing where it is repeated or N appears.
fn vote(entries: &[Entry], n: usize, size_comes_first: bool, is_alone: bool) -> Option<usize> {
    let count = |wanted: Entry| entries.iter().filter(|&&entry| entry == wanted).count();
    match (count(0), count(-1), count(n as Entry)) {
        _ if entries.is_empty() => Some(0),
        (1, _, 1..) if !is_alone => None,
        (_, _, 1..) => Some(1),
        (2.., 0, _) if size_comes_first && is_alone => Some(1),
        (1.., _, _) | (_, 1.., _) => Some(0),
        _ => None,
    }
}

pub fn read<'a>(
    text: &Text,
    source: impl Source + 'a,
    notation: Notation,
    options: ReadOptions,
) -> Option<Reading<'a>> {
    let source: Box<dyn Source> = Box::new(source);
    let mut surveys: BTreeMap<usize, Survey> = BTreeMap::new();
    let mut first = None;
    source(&mut |array| {
        first.get_or_insert(array.span);
        surveys.entry(array.entries.len()).or_default().add(array.entries);
    });
    let first_span = first?;
    let stated = opening_size(text, first_span.start);
    let named = [options.size, stated, options.likely_size];
    let (&length, survey) = surveys.iter().max_by_key(|&(&length, survey)| {
        (survey.count, named.contains(&Some(length)), survey.whole[0], length)
    })?;
    if survey.is_picture(length) && options.notation.is_none() {
        return None;
    }
    let size = named.into_iter().flatten().find(|&n| n == length || n + 1 == length);
    let (lead, is_doubtful) = survey.lead(length, size, options.base);
    let dropped = usize::from(lead != Lead::Queen);
    let is_alone = survey.count == 1;
    // A size that is given makes room for rows that a short array leaves out.
    let least = if length == 0 && !is_alone { options.chosen_size() } else { options.size };
    let least = least.filter(|&n| !surveys.contains_key(&(n + dropped))).unwrap_or(0);
    let mut votes = [0; 2];
    source(&mut |array| {
        let entries = array.entries.get(dropped..).unwrap_or_default();
        let n = entries.len().max(least);
        vote(entries, n, stated == Some(n), is_alone).inspect(|&base| votes[base] += 1);
    });
    let base = if lead == Lead::UnusedSlot { Some(1) } else { base::decide(votes, options) };
    // Without a base it reads on from 1, since a number that fits neither is the thing to report.
    let form =
        Form { notation, base: base.or(Some(1)), by_column: options.by_column == Some(true) };
    // A program may print several sizes, but one array of another length has lost or gained a number.
    let is_board = move |entries: &[Entry]| {
        let own = &surveys[&entries.len()];
        let is_one_of_each = is_alone && surveys.len() > 2 || entries.len() == 1;
        entries.len() == length || own.whole[dropped] > usize::from(!is_one_of_each)
    };
    let mut reading = Reading::new(text, form, move |visit| {
        source(&mut |Array { entries, span, line, flaw: own_flaw }| {
            let kept = entries.get(dropped..).unwrap_or_default();
            let (own, n) = (kept.len(), length - dropped);
            let found = match own_flaw.or(flaw(kept)) {
                Some(cause) => Err(cause.at(line)),
                None if is_board(entries) => board(kept, own.max(least), form, line),
                None => Err(Cause::Length { length: own, n }.at(line)),
            };
            visit(span, found);
        });
    })?;
    let slot = Cause::UnusedSlot { n: length };
    // Only printing a whole array shows its slot 0, and that puts in commas.
    let is_printed_whole = text.bytes[first_span].contains(&b',');
    reading.doubt = is_doubtful.then_some(slot);
    reading.refusal = match base {
        None => Some(Cause::AmbiguousBase),
        _ if lead == Lead::Queen && (is_printed_whole || options.is_output) => reading.doubt,
        _ => None,
    };
    Some(reading)
}

fn board(entries: &[Entry], n: usize, form: Form, line: u32) -> Result<Board, ParseError> {
    let base = form.base.unwrap_or(0);
    let mut queens = Vec::with_capacity(entries.len());
    for (place, &entry) in entries.iter().enumerate() {
        if entry >= base as Entry {
            queens.push(square(place, coordinate(entry as usize, base, n, line)?, form.by_column));
        }
    }
    Ok(Board::new(n, queens, line))
}
