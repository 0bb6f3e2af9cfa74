//! Turns arrays, which give each row's column, into boards. Lists, digit strings and columns of
//! numbers all end here.

use super::base::{Votes, coordinate, is_permutation, square};
use super::lead::{Lead, LeadSurvey};
use super::lexer::opening_number;
use super::reading::{Form, LEAST_TELLING, Majority, ReadOptions, Reading, Sink};
use super::text::Text;
use super::{Board, Cause, Notation, ParseError, total};
use crate::board::Verifier;
use std::ops::RangeInclusive;

/// A row with no queen.
pub const EMPTY: u32 = u32::MAX;
/// A row with no queen, written -1, as only programs that count from 0 do.
pub const MINUS_ONE: u32 = u32::MAX - 1;

#[derive(Clone)]
pub struct Array<'a> {
    pub entries: &'a [u32],
    pub lines: RangeInclusive<u32>,
    /// What comes before it on its line.
    pub label: &'a [u8],
    pub bracket: u8,
    pub has_commas: bool,
    pub in_prose: bool,
    pub flaw: Option<Cause>,
}

impl<'a> Array<'a> {
    pub fn bare(entries: &'a [u32], lines: RangeInclusive<u32>) -> Self {
        Self {
            entries,
            lines,
            label: &[],
            bracket: 0,
            has_commas: false,
            in_prose: false,
            flaw: None,
        }
    }

    /// Whether it is only the numbers of the columns, in order.
    pub fn counts_up(&self) -> bool {
        let first = self.entries.first().map_or(0, |&first| first.min(1));
        self.entries.len() > 2
            && self.entries.iter().zip(first..).all(|(&entry, next)| entry == next)
    }

    /// Whether it could well be something other than a board, such as a few numbers in a sentence.
    fn may_be_remark(&self) -> bool {
        let numbers = self.entries.iter().filter(|&&entry| entry != EMPTY).count();
        self.in_prose || numbers < 2 || self.entries.len() == 2 && self.bracket == b'('
    }

    /// Too short, or with numbers too large, to be a board in a sentence.
    fn is_remark(&self) -> bool {
        let is_large = |&entry: &u32| (100..MINUS_ONE).contains(&entry) && self.entries.len() < 50;
        let numbers = self.entries.iter().filter(|&&entry| entry < MINUS_ONE).count();
        self.in_prose
            && (self.entries.len() < LEAST_TELLING
                || numbers < 2
                || self.entries.iter().any(is_large))
    }
}

/// Visits the arrays of a text. It is called once for each pass over them.
pub type Source<'a> = Box<dyn Fn(&mut dyn FnMut(Array)) + 'a>;

fn base_of(entries: &[u32]) -> usize {
    usize::from(!entries.contains(&0))
}

/// Whether it has each column once, from 0 or from 1.
pub fn is_whole(entries: &[u32]) -> bool {
    is_permutation(entries.iter().map(|&entry| entry as usize), base_of(entries))
}

pub fn is_solution(entries: &[u32]) -> bool {
    let base = base_of(entries);
    Verifier::accepts(entries.len(), entries.iter().map(|&entry| entry as usize - base))
}

/// From 1, a 0 is a row with no queen; so a 0 proves nothing where it is repeated or N appears.
fn vote(array: &Array, n: usize, size_comes_first: bool, is_alone: bool) -> Option<usize> {
    let count = |wanted: u32| array.entries.iter().filter(|&&entry| entry == wanted).count();
    match (count(0), count(MINUS_ONE), count(n as u32)) {
        _ if array.entries.is_empty() => Some(0),
        (1, _, 1..) if !is_alone => None,
        (_, _, 1..) => Some(1),
        (1, _, _) | (_, 1.., _) => Some(0),
        (2.., _, _) if array.bracket != 0 => Some(0),
        (2.., _, _) if size_comes_first => Some(1),
        _ => None,
    }
}

/// The length that most arrays have, and how many arrays there are.
fn usual_length(source: &Source) -> Option<(usize, usize)> {
    // Headers and empty lists have a say only where there is nothing else.
    let mut lengths: [Majority<usize>; 3] = Default::default();
    let mut count = 0;
    source(&mut |array| {
        if !array.is_remark() {
            let is_doubtful = array.counts_up() || array.entries.len() == 2;
            let rank = if array.entries.is_empty() { 2 } else { usize::from(is_doubtful) };
            lengths[rank].add(array.entries.len());
            count += 1;
        }
    });
    Some((lengths.iter().find_map(|length| length.value)?, count))
}

pub fn read<'a>(
    text: &Text,
    source: Source<'a>,
    notation: Notation,
    options: ReadOptions,
) -> Option<Reading<'a>> {
    let (length, count) = usual_length(&source)?;
    let opening = opening_number(text);
    let mut survey = LeadSurvey::new(length);
    // With the first entry of each array, and without it.
    let mut votes = [Votes::default(), Votes::default()];
    source(&mut |array| {
        if array.is_remark() || array.entries.is_empty() && length > 0 {
            return;
        }
        survey.add(&array);
        for (dropped, votes) in votes.iter_mut().enumerate() {
            let Some(entries) = array.entries.get(dropped..) else { continue };
            if dropped == 0 || array.entries.len() == length {
                let n = entries.len().max(options.size.unwrap_or(0));
                votes.add(vote(
                    &Array { entries, ..array.clone() },
                    n,
                    opening == Some(n),
                    count == 1,
                ));
            }
        }
    });
    let titled = total::read(text.lines().take(1), None).ok().and_then(|title| title.size);
    let lead = survey.decide(options, opening.or(titled));
    let base = match lead {
        Lead::Queen => votes[0].decide(options, 0),
        Lead::Ordinal => votes[1].decide(options, 0),
        Lead::UnusedSlot => Ok(1),
        Lead::Unclear => Err(Cause::AmbiguousBase.at(0)),
    };
    // Without a base it reads on from 1, since a number that fits neither is the thing to report.
    let form = Form {
        notation,
        base: Some(base.unwrap_or(1)),
        by_column: options.by_column == Some(true),
    };
    let emit = move |sink: &mut dyn Sink| emit(&source, length, lead, form, options.size, sink);
    let mut reading = Reading::new(form, Box::new(emit))?;
    reading.refusal = base.err().map(|error| error.cause.at(reading.tally.first_line as u32));
    Some(reading)
}

fn emit(
    source: &Source,
    length: usize,
    lead: Lead,
    form: Form,
    size: Option<usize>,
    sink: &mut dyn Sink,
) {
    let dropped = usize::from(matches!(lead, Lead::Ordinal | Lead::UnusedSlot));
    let mut first_length = None;
    let mut last_length = length;
    let mut last_label = None;
    source(&mut |array| {
        let own = array.entries.len();
        let line = *array.lines.start();
        if lead == Lead::Ordinal && own != length && array.counts_up() {
            return sink.take(array.lines);
        }
        // A program may print boards of several sizes, but then each size starts with a whole one.
        let is_board = own == length || own == last_length || own > 0 && is_whole(array.entries);
        let label = array.label.trim_ascii_start().first_chunk::<3>().copied();
        let is_cut_short = label.is_some() && label == last_label && own > 1;
        if (array.is_remark() || !is_board && array.may_be_remark()) && (is_board || !is_cut_short)
        {
            return;
        }
        sink.take(array.lines.clone());
        last_label = label;
        let n = length - dropped;
        let first = *first_length.get_or_insert(own);
        sink.put(match array.flaw {
            Some(cause) => Err(cause.at(line)),
            None if is_board => {
                last_length = own;
                board(&array.entries[dropped.min(own)..], form, size, line)
            }
            None if first == length => Err(Cause::Length { length: own - dropped, n }.at(line)),
            None => Err(Cause::UnusualLength { length: own - dropped, n }.at(line)),
        });
    });
}

fn board(entries: &[u32], form: Form, size: Option<usize>, line: u32) -> Result<Board, ParseError> {
    let n = entries.len().max(size.unwrap_or(0));
    let base = form.base.unwrap_or(0);
    let mut queens = Vec::with_capacity(entries.len());
    for (place, &entry) in entries.iter().enumerate() {
        if (base as u32..MINUS_ONE).contains(&entry) {
            queens.push(square(place, coordinate(entry as usize, base, n, line)?, form.by_column));
        }
    }
    Ok(Board::new(n, queens, line))
}
