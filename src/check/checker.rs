use super::report::{Fault, Finding, Findings, MOST_LISTED, Missing, Report};
use crate::board::{Conflicts, Puzzle, Solution};
use crate::count::Counter;
use crate::{Board, Notation, ParseError, ParseOptions, Solutions, parse};
use std::collections::BTreeMap;

/// Above this, there are too many solutions to say which are missing.
const LARGEST_COMPARED: usize = 16;

enum Stage {
    /// Judging the board at this place.
    Judging(usize),
    /// Counting the solutions that there should be.
    Counting(Counter, Box<Puzzle>),
    /// Looking for the first few that are missing.
    Listing(Box<Solutions>, Findings<Solution>),
    Finished,
}

/// Works out the [`Report`] on a text, a small piece at a time.
pub struct Checker {
    boards: Vec<Board>,
    /// Each solution in the text, with the number of the first board that has it.
    seen: BTreeMap<Solution, usize>,
    stage: Stage,
    report: Report,
}

impl Checker {
    /// Reads the text. A few named squares do not give a board's size, so they are put on a board
    /// of `usual_size` if they fit.
    pub fn new(text: &str, options: ParseOptions, usual_size: usize) -> Result<Self, ParseError> {
        let mut parsed = parse(text, options)?;
        let Board { n, queens, .. } = &parsed.boards[0];
        let names_squares = matches!(parsed.notation, Notation::Chess | Notation::Pairs);
        if names_squares && queens.len() < *n && *n < usual_size {
            let size = Some(usual_size);
            parsed = parse(text, ParseOptions { base: parsed.base, size, ..options })?;
        }
        let report = Report {
            boards: parsed.boards.len(),
            first: parsed.boards[0].clone(),
            notation: parsed.notation,
            base: parsed.base,
            invalid: Findings::NONE,
            repeated: Findings::NONE,
            missing: Missing::NotAsked,
        };
        Ok(Self { boards: parsed.boards, seen: BTreeMap::new(), stage: Stage::Judging(0), report })
    }

    /// Does a small piece of the work, and gives the report once it is whole.
    pub fn work(&mut self) -> Option<&Report> {
        match &mut self.stage {
            &mut Stage::Judging(place) if place < self.boards.len() => {
                self.judge(place);
                self.stage = Stage::Judging(place + 1);
            }
            Stage::Judging(_) => self.stage = self.start_counting().unwrap_or(Stage::Finished),
            Stage::Counting(counter, puzzle) => {
                let total = counter.work()?.total;
                let found = self.seen.keys().filter(|solution| solution.len() == puzzle.n());
                let missing = Findings { count: total - found.count() as u64, ..Findings::NONE };
                self.stage = Stage::Listing(Box::new(Solutions::new(puzzle)), missing);
            }
            Stage::Listing(solutions, missing) => {
                if (missing.listed.len() as u64) < missing.count.min(MOST_LISTED as u64) {
                    missing
                        .listed
                        .extend(solutions.next().filter(|it| !self.seen.contains_key(it)));
                } else {
                    self.report.missing = Missing::Found { solutions: missing.clone() };
                    self.stage = Stage::Finished;
                }
            }
            Stage::Finished => return Some(&self.report),
        }
        None
    }

    fn judge(&mut self, place: usize) {
        let board = &self.boards[place];
        let number = place + 1;
        let finding = |fault| move || Finding { number, board: board.clone(), fault };
        if let Some(conflict) = Conflicts::new(&board.queens).next() {
            self.report.invalid.add(finding(Fault::Attack { conflict }));
        } else if board.queens.len() < board.n {
            self.report.invalid.add(finding(Fault::Incomplete));
        } else {
            let solution = board.queens.iter().map(|queen| queen.col).collect();
            let original = *self.seen.entry(solution).or_insert(number);
            if original != number {
                self.report.repeated.add(finding(Fault::Repeat { original }));
            }
        }
    }

    fn start_counting(&mut self) -> Option<Stage> {
        let first = &self.report.first;
        if self.boards.len() == 1 || !first.blocked.is_empty() {
            return None;
        }
        if first.n > LARGEST_COMPARED {
            self.report.missing = Missing::TooLarge { largest: LARGEST_COMPARED };
            return None;
        }
        let puzzle = Puzzle::new(first.n).ok()?;
        let mut counter = Counter::new(&puzzle).ok()?;
        counter.assign(0..counter.jobs());
        Some(Stage::Counting(counter, Box::new(puzzle)))
    }
}
