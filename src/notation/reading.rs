//! What a reader gives: how it takes a text, and the boards one at a time.

use super::text::LineSet;
use super::{Board, Cause, Notation, ParseError, ParseOptions};
use crate::board::Verifier;
use std::ops::RangeInclusive;

/// Below this size a few stray numbers make a board too easily to prove anything.
pub const LEAST_TELLING: usize = 4;

/// What a reader is told. Whatever is left out, it tells from the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// Whether numbers count from 0 or from 1.
    pub base: Option<usize>,
    /// Whether a list gives each column's row, and a pair its column first.
    pub by_column: Option<bool>,
    /// The size of the board, for notations that name only some squares.
    pub size: Option<usize>,
    /// The only notation to read.
    pub notation: Option<Notation>,
}

impl From<ParseOptions> for ReadOptions {
    fn from(ParseOptions { base, by_column, size }: ParseOptions) -> Self {
        Self { base, by_column: by_column.then_some(true), size, notation: None }
    }
}

/// How a text is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    /// Its notation.
    pub notation: Notation,
    /// What its numbers count from; none for a notation that leaves no choice.
    pub base: Option<usize>,
    /// Whether columns come first.
    pub by_column: bool,
}

/// A board, or why the text in its place is not one.
pub type Found<'a> = Result<&'a Board, ParseError>;

/// Takes the boards of a text. They are not kept, so memory does not grow with their number.
pub trait Sink {
    fn add(&mut self, found: Found);

    /// Notes lines that the reader accounts for.
    fn take(&mut self, _lines: RangeInclusive<u32>) {}
}

impl<F: FnMut(Found)> Sink for F {
    fn add(&mut self, found: Found) {
        self(found);
    }
}

impl dyn Sink + '_ {
    pub fn put(&mut self, board: Result<Board, ParseError>) {
        self.add(board.as_ref().map_err(|error| *error));
    }
}

type Emit<'a> = Box<dyn Fn(&mut dyn Sink) + 'a>;

/// What one reader makes of a text.
pub struct Reading<'a> {
    pub form: Form,
    /// What keeps the text as a whole from being read, though it is in this notation.
    pub refusal: Option<ParseError>,
    pub tally: Tally,
    pub emit: Emit<'a>,
}

impl<'a> Reading<'a> {
    /// None if `emit` finds nothing.
    pub fn new(form: Form, emit: Emit<'a>) -> Option<Self> {
        let mut tally = Tally::default();
        emit(&mut tally);
        (tally.boards + tally.faults > 0).then_some(Self { form, refusal: None, tally, emit })
    }

    /// A number that fits neither base says more than that the base is unknown.
    pub fn first_error(&self) -> Option<ParseError> {
        let decisive = self.refusal.filter(|error| error.cause != Cause::AmbiguousBase);
        decisive.or(self.tally.first_fault).or(self.refusal)
    }

    /// For a notation with no base and no direction.
    pub fn drawn(notation: Notation, emit: Emit<'a>) -> Option<Self> {
        Self::new(Form { notation, base: None, by_column: false }, emit)
    }
}

/// The evidence for a reading.
#[derive(Default)]
pub struct Tally {
    pub lines: LineSet,
    pub boards: usize,
    /// Boards of a telling size with as many queens as rows, and those that are solutions.
    pub full: usize,
    pub solutions: usize,
    pub queens: usize,
    pub faults: usize,
    pub first_fault: Option<ParseError>,
    pub first_line: usize,
    /// The same for the same boards in any order.
    pub fingerprint: u64,
}

impl Tally {
    /// Whether it found nothing but full boards.
    pub fn is_perfect(&self) -> bool {
        self.faults == 0 && self.full == self.boards
    }
}

impl Sink for Tally {
    fn add(&mut self, found: Found) {
        if self.boards + self.faults == 0 {
            self.first_line = found.map_or_else(|error| error.line, |board| board.line);
        }
        let Ok(board) = found else {
            self.faults += 1;
            self.first_fault = self.first_fault.or(found.err());
            return;
        };
        self.boards += 1;
        self.queens += board.queens.len();
        if board.n >= LEAST_TELLING && board.queens.len() == board.n {
            self.full += 1;
            self.solutions += usize::from(board.is_solution());
        }
        let hash = board.queens.iter().fold(0u64, |hash, queen| {
            (hash.rotate_left(23) ^ (queen.row as u64) << 32 ^ queen.col as u64)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        self.fingerprint = self.fingerprint.wrapping_add(hash);
    }

    fn take(&mut self, lines: RangeInclusive<u32>) {
        lines.for_each(|line| self.lines.add(line));
    }
}

impl Board {
    /// Whether it has a queen in each row, and no two share a line.
    pub(crate) fn is_solution(&self) -> bool {
        self.queens.len() == self.n
            && self.queens.iter().enumerate().all(|(row, queen)| queen.row == row)
            && Verifier::accepts(self.n, self.queens.iter().map(|queen| queen.col))
    }
}

/// The value that most of a stream has, if there is one, in constant memory (Boyer and Moore).
#[derive(Default)]
pub struct Majority<T> {
    pub value: Option<T>,
    lead: usize,
}

impl<T: PartialEq + Copy> Majority<T> {
    pub fn add(&mut self, value: T) {
        if self.lead == 0 {
            self.value = Some(value);
        }
        self.lead = if self.value == Some(value) { self.lead + 1 } else { self.lead - 1 };
    }
}
