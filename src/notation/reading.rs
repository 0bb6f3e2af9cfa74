//! What a reader gives: how it takes a text, and the boards one at a time.

use super::text::{Span, Text};
use super::{Board, Cause, Notation, ParseError, ParseOptions};
use crate::board::Verifier;
use crate::collect::push;

/// Below this size a few stray numbers make a board too easily to prove anything.
pub const LEAST_TELLING: usize = 4;

/// What a reader is told. Whatever is left out, it tells from the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// Whether numbers count from 0 or from 1.
    pub base: Option<usize>,
    /// Whether a list gives each column's row, and a pair its column first.
    pub by_column: Option<bool>,
    /// The size of the board. It overrules the text.
    pub size: Option<usize>,
    /// The size that is on screen. It settles only what the text leaves open.
    pub likely_size: Option<usize>,
    /// The only notation to read.
    pub notation: Option<Notation>,
    /// Whether a solver has printed the text, so that its boards have queens and are no puzzles.
    pub is_output: bool,
}

impl ReadOptions {
    /// The N that the user has chosen, in either way.
    pub(crate) fn chosen_size(&self) -> Option<usize> {
        self.size.or(self.likely_size)
    }
}

impl From<ParseOptions> for ReadOptions {
    fn from(ParseOptions { base, by_column, size, notation }: ParseOptions) -> Self {
        Self { base, by_column: by_column.then_some(true), size, notation, ..Self::default() }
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
pub type Found = Result<Board, ParseError>;

/// Takes each board with the text that it explains. Boards are not kept, so memory does not grow
/// with their number.
pub type Visit<'a> = &'a mut dyn FnMut(Span, Found);

/// What one reader makes of a text.
pub struct Reading<'a> {
    pub form: Form,
    /// What keeps the text as a whole from being read, though it is in this notation.
    pub refusal: Option<Cause>,
    /// Why it is not sure enough to call the text correct.
    pub doubt: Option<Cause>,
    pub tally: Tally,
    pub for_each: Box<dyn Fn(Visit) + 'a>,
}

impl<'a> Reading<'a> {
    /// None if `for_each` finds nothing.
    pub fn new(text: &Text, form: Form, for_each: impl Fn(Visit) + 'a) -> Option<Self> {
        let mut tally = Tally::default();
        for_each(&mut |span, found| tally.add(text, span, found));
        let (refusal, doubt, for_each) = (None, None, Box::new(for_each));
        (!tally.spans.is_empty()).then_some(Self { form, refusal, doubt, tally, for_each })
    }

    /// Where its first board starts.
    pub fn start(&self) -> usize {
        self.tally.spans[0][0] as usize
    }

    /// A number that fits neither base says more than that the base is unknown.
    pub fn first_error(&self, text: &Text) -> Option<ParseError> {
        let refusal = self.refusal.map(|cause| text.refuse(cause, self.start()));
        let decisive = refusal.filter(|error| error.cause != Cause::AmbiguousBase);
        decisive.or(self.tally.first_fault).or(refusal)
    }
}

/// The evidence for a reading.
#[derive(Default)]
pub struct Tally {
    /// The start and the end of each stretch of text that it explains, in order.
    pub spans: Vec<[u32; 2]>,
    pub boards: usize,
    /// Boards of a telling size with as many queens as rows, and those that are solutions.
    pub full: usize,
    pub solutions: usize,
    pub faults: usize,
    pub first_fault: Option<ParseError>,
    /// A sum over the boards as they are, transposed, and upside down. Their order does not matter.
    pub fingerprints: [u64; 3],
}

impl Tally {
    fn add(&mut self, text: &Text, span: Span, found: Found) {
        let joins =
            |end: usize| span.start <= end || text.bytes[end..span.start].trim_ascii().is_empty();
        match self.spans.last_mut() {
            Some([_, end]) if joins(*end as usize) => *end = (span.end as u32).max(*end),
            _ => push(&mut self.spans, [span.start as u32, span.end as u32]),
        }
        let Ok(board) = found else {
            self.faults += 1;
            self.first_fault = self.first_fault.or(found.err());
            return;
        };
        self.boards += 1;
        if board.n >= LEAST_TELLING && board.queens.len() == board.n {
            self.full += 1;
            self.solutions += usize::from(board.is_solution());
        }
        for (way, fingerprint) in self.fingerprints.iter_mut().enumerate() {
            let hash = board.queens.iter().fold(0u64, |sum, queen| {
                let (row, col) = (queen.row as u64, queen.col as u64);
                let (row, col) = [(row, col), (col, row), (board.n as u64 - 1 - row, col)][way];
                sum.wrapping_add(mix(row << 32 | (col + 1)))
            });
            *fingerprint = fingerprint.wrapping_add(mix(hash));
        }
    }
}

/// Spreads the bits of a number, and leaves 0 as it is.
fn mix(value: u64) -> u64 {
    (0..2).fold(value, |value, _| (value ^ value >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

impl Board {
    /// Whether it has a queen in each row, and no two share a line.
    pub(crate) fn is_solution(&self) -> bool {
        self.queens.len() == self.n
            && self.queens.iter().enumerate().all(|(row, queen)| queen.row == row)
            && Verifier::accepts(self.n, self.queens.iter().map(|queen| queen.col))
    }
}
