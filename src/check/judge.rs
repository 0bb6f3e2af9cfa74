//! Judges boards as they are read, and keeps only what the report needs.

use super::clashes::Clashes;
use super::report::{Fault, Finding, MOST_LISTED, SizeReport};
use crate::board::{Conflict, Line, MAX_SIZE, Solution, Square, Symmetry};
use crate::{Board, Cause, ParseError};
use std::collections::{BTreeMap, BTreeSet};

/// Mistakes are looked for up to this size, so wrong boards are kept up to it.
pub const LARGEST_DIAGNOSED: usize = 13;
const MOST_SIZES: usize = 64;

/// What is known of the boards of one size.
#[derive(Default)]
pub struct Size {
    pub report: SizeReport,
    /// Whether only their number is given.
    pub is_count: bool,
    /// Each with the number of the first board that has it.
    pub solutions: BTreeMap<Solution, usize>,
    /// The other boards that have one queen a row, and those that have one a column, each as one
    /// number. They are kept only for a size that is diagnosed.
    pub wrong: [BTreeSet<u64>; 2],
    /// The blocked squares, if every board has the same.
    pub blocked: Vec<Square>,
    pub clashes: Clashes,
    first: Vec<Square>,
    has_others: bool,
}

impl Size {
    pub fn are_all_same(&self) -> bool {
        !self.is_count && !self.has_others && self.report.found > 1
    }

    /// Whether its boards are a sample beside the total, and not a list that has lost some. They are
    /// if they are at most a third of all, or the first few that a search by row or by column finds.
    pub fn is_sample(&self) -> bool {
        const MOST_FIRST: u64 = 5;
        let SizeReport { n, found, expected, .. } = self.report;
        let are_first = |way: Symmetry| {
            let first = crate::solve(n).into_iter().flatten().take(found as usize);
            first.map(|it| way.apply(&it)).all(|it| self.solutions.contains_key(&it))
        };
        Some(3 * found) <= expected
            || found <= MOST_FIRST
                && [Symmetry::IDENTITY, Symmetry::TRANSPOSITION].into_iter().any(are_first)
    }
}

/// One page of a list of things that are found one by one.
pub struct Page<T> {
    to_skip: u64,
    pub listed: Vec<T>,
}

impl<T> Page<T> {
    pub fn new(page: u64) -> Self {
        Self { to_skip: page.saturating_mul(MOST_LISTED), listed: Vec::new() }
    }

    pub fn is_full(&self) -> bool {
        self.listed.len() as u64 == MOST_LISTED
    }

    /// Passes over `count` things at once, if they all come before this page.
    pub fn skips(&mut self, count: u64) -> bool {
        self.to_skip.checked_sub(count).inspect(|&left| self.to_skip = left).is_some()
    }

    pub fn add(&mut self, make: impl FnOnce() -> T) {
        if !self.skips(1) && !self.is_full() {
            self.listed.push(make());
        }
    }
}

pub struct Judge {
    pub sizes: Vec<Size>,
    pub first: Option<Board>,
    pub invalid: Page<Finding>,
    pub repeated: Page<Finding>,
    pub refusal: Option<ParseError>,
    count: usize,
    /// The place in `sizes` of the last board.
    last: Option<usize>,
    /// Malformed boards that came before any size was known.
    unsized_faults: u64,
}

impl Judge {
    /// `size` is reported even if no board has it.
    pub fn new(page: u64, size: Option<usize>) -> Self {
        let sizes = size
            .map(|n| Size { report: SizeReport { n, ..SizeReport::default() }, ..Size::default() });
        Self {
            sizes: Vec::from_iter(sizes),
            first: None,
            invalid: Page::new(page),
            repeated: Page::new(page),
            refusal: None,
            count: 0,
            last: None,
            unsized_faults: 0,
        }
    }

    pub fn of_count(n: usize, count: u64) -> Self {
        let mut judge = Self::new(0, Some(n));
        judge.sizes[0].is_count = true;
        judge.sizes[0].report.found = count;
        judge
    }

    /// It says whether this is a solution that has not come before.
    pub fn add(&mut self, found: Result<&Board, ParseError>) -> bool {
        self.count += 1;
        let is_new = match found {
            Ok(board) => self.add_board(board),
            Err(ParseError { line, cause }) => {
                let number = self.count;
                self.invalid.add(|| Finding {
                    number,
                    line,
                    board: None,
                    fault: Fault::Malformed { cause },
                });
                self.unsized_faults += 1;
                false
            }
        };
        // A malformed board is counted with the board before it, or else with the next.
        if let Some(size) =
            self.last.map(|place| &mut self.sizes[place]).filter(|_| self.unsized_faults > 0)
        {
            size.report.found += self.unsized_faults;
            size.report.invalid += std::mem::take(&mut self.unsized_faults);
            size.has_others = true;
            size.clashes.add_other_fault();
        }
        is_new
    }

    fn add_board(&mut self, board: &Board) -> bool {
        let &Board { n, line, .. } = board;
        let place =
            self.sizes.iter().position(|size| size.report.n == n).unwrap_or(self.sizes.len());
        if place == MOST_SIZES {
            self.refusal.get_or_insert(Cause::TooManySizes { most: MOST_SIZES }.at(line as u32));
            return false;
        }
        if place == self.sizes.len() {
            self.sizes.push(Size {
                report: SizeReport { n, ..SizeReport::default() },
                ..Size::default()
            });
        }
        let drawn = || (n <= MAX_SIZE).then(|| board.clone());
        if self.last.replace(place).is_none() {
            self.first = drawn();
        }
        let size = &mut self.sizes[place];
        if size.report.found == 0 && n <= MAX_SIZE {
            size.first.clone_from(&board.queens);
            size.blocked.clone_from(&board.blocked);
        }
        size.has_others |= size.first != board.queens;
        if size.blocked != board.blocked {
            size.blocked.clear();
        }
        size.report.found += 1;
        let number = self.count;
        let finding = |fault| Finding { number, line, board: drawn(), fault };
        if board.is_solution() {
            let original = *size
                .solutions
                .entry(board.queens.iter().map(|queen| queen.col).collect())
                .or_insert(number);
            if original != number {
                size.report.repeated += 1;
                self.repeated.add(|| finding(Fault::Repeat { original }));
            }
            return original == number;
        }
        size.report.invalid += 1;
        self.invalid.add(|| {
            let incomplete = Fault::Incomplete { queens: board.queens.len(), n };
            finding(
                first_attack(n, &board.queens)
                    .map_or(incomplete, |conflict| Fault::Attack { conflict }),
            )
        });
        if n <= LARGEST_DIAGNOSED {
            size.clashes.add(n, &board.queens);
            for (by_column, wrong) in size.wrong.iter_mut().enumerate() {
                wrong.extend(packed(n, &board.queens, by_column == 1));
            }
        }
        false
    }
}

/// The queens as an array with four bits an entry, if there is one in each row, or in each column.
pub fn packed(n: usize, queens: &[Square], by_column: bool) -> Option<u64> {
    let (mut lines, mut array) = (0u32, 0);
    for queen in queens {
        let (line, entry) = if by_column { (queen.col, queen.row) } else { (queen.row, queen.col) };
        lines |= 1 << line;
        array |= (entry as u64) << (4 * line);
    }
    (queens.len() == n && lines.count_ones() as usize == n).then_some(array)
}

/// The first queen that an earlier one attacks, found with a bit for each line.
pub fn first_attack(n: usize, queens: &[Square]) -> Option<Conflict> {
    let mut taken = vec![0u8; 2 * n];
    let place = queens.iter().position(|&queen| {
        Line::ALL.into_iter().fold(false, |is_attacked, line| {
            let number = line.through(queen).wrapping_add(2 * n as u64) % (2 * n as u64);
            let lines = &mut taken[number as usize];
            let was_taken = *lines >> line as u8 & 1 == 1;
            *lines |= 1 << line as u8;
            is_attacked || was_taken
        })
    })?;
    Conflict::on(queens[place], &queens[..place])
}
