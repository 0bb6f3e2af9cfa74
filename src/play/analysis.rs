use super::Verdict;
use super::visit::Visit;
use crate::board::{Conflict, Position, Puzzle, Square, adjacent_conflicts};
use crate::count::Counter;
use crate::solve::Finder;
use std::ops::RangeInclusive;

/// Empty boards with too many solutions to visit, which the fast engine still counts at once.
const JOINED_SIZES: RangeInclusive<usize> = 14..=16;

/// All that is known of a position so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct Assessment {
    /// What is true of it.
    pub verdict: Verdict,
    /// The attacking pairs with no queen between them.
    pub conflicts: Vec<Conflict>,
    /// The empty, unblocked squares that a queen attacks.
    pub attacked: Vec<Square>,
    /// The empty, unblocked squares that none attacks.
    pub free: Vec<Square>,
    /// The solutions through each of `free`, as far as they are known.
    pub counts: Vec<SquareCount>,
}

/// The solutions that contain the position and have a queen on one more square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub struct SquareCount {
    /// That square.
    pub square: Square,
    /// How many there are at least.
    pub solutions: u64,
    /// Whether there are no more than that.
    pub is_exact: bool,
}

enum Stage {
    /// Is there a solution?
    Finding(Finder),
    /// How many are there, and through which squares?
    Visiting(Box<Visit>),
    /// How many are there on an empty board?
    Joining(Counter),
    /// They are too many to visit. Is there one through the next free square?
    Probing(Option<Finder>),
    Finished,
}

/// Works out the [`Assessment`] of a position, a small piece at a time.
pub struct Analysis {
    position: Puzzle,
    stage: Stage,
    assessment: Assessment,
}

impl Analysis {
    /// Starts with what the rules alone say.
    pub fn new(position: &Puzzle) -> Self {
        let n = position.n();
        let queens = position.queens();
        let lines = queens.iter().fold(Position::empty(n), |lines, &queen| lines.with(queen));
        let free = position.free_squares(&lines);
        let is_attacked = |square: &Square| {
            !position.is_blocked(*square)
                && queens.binary_search(square).is_err()
                && free.binary_search(square).is_err()
        };
        let assessment = Assessment {
            verdict: Verdict::by_the_rules(position),
            conflicts: adjacent_conflicts(&queens).collect(),
            attacked: (0..n * n).map(|i| Square::new(i / n, i % n)).filter(is_attacked).collect(),
            free,
            counts: Vec::new(),
        };
        let stage = Stage::Finding(Finder::exact(position, 0));
        Self { position: position.clone(), stage, assessment }
    }

    /// What is known so far.
    pub fn assessment(&self) -> &Assessment {
        &self.assessment
    }

    /// Does a small piece of the work. True once the verdict is final and, if `with_counts`, every
    /// free square has its count.
    pub fn work(&mut self, with_counts: bool) -> bool {
        match &mut self.stage {
            Stage::Finding(finder) => {
                if finder.work() {
                    let is_solvable = finder.solution().is_some();
                    self.after_finding(is_solvable);
                }
            }
            Stage::Visiting(visit) => match visit.work() {
                Some(true) => {
                    self.assessment.verdict = Verdict::Solvable { solutions: Some(visit.total) };
                    self.assessment.count_exactly(|square| visit.through(square));
                    self.stage = Stage::Finished;
                }
                Some(false) => self.stage = Stage::Probing(None),
                None => {}
            },
            Stage::Joining(counter) => {
                if let Some(subtotal) = counter.work() {
                    self.assessment.verdict = Verdict::Solvable { solutions: Some(subtotal.total) };
                    self.stage = Stage::Probing(None);
                }
            }
            Stage::Probing(_) if with_counts => self.probe(),
            Stage::Probing(_) | Stage::Finished => return true,
        }
        false
    }

    fn after_finding(&mut self, is_solvable: bool) {
        let position = &self.position;
        if self.assessment.verdict == Verdict::Unknown {
            self.assessment.verdict = match is_solvable {
                true => Verdict::Solvable { solutions: None },
                false if position.queens().is_empty() => Verdict::Unsolvable,
                false => Verdict::DeadEnd,
            };
        }
        self.stage = if !matches!(self.assessment.verdict, Verdict::Solvable { .. }) {
            self.assessment.count_exactly(|_| 0);
            Stage::Finished
        } else if !position.is_empty() || position.n() < *JOINED_SIZES.start() {
            Stage::Visiting(Visit::new(position))
        } else if JOINED_SIZES.contains(&position.n())
            && let Ok(mut counter) = Counter::new(position)
        {
            counter.assign(0..counter.jobs());
            Stage::Joining(counter)
        } else {
            Stage::Probing(None)
        };
    }

    fn probe(&mut self) {
        let Stage::Probing(probe) = &mut self.stage else { return };
        let Some(&square) = self.assessment.free.get(self.assessment.counts.len()) else {
            self.stage = Stage::Finished;
            return;
        };
        let finder = probe.get_or_insert_with(|| {
            Finder::exact(&self.position.with_only_queens(&self.position.queens_with(&[square])), 0)
        });
        if finder.work() {
            let is_found = finder.solution().is_some();
            let count = SquareCount { square, solutions: is_found.into(), is_exact: !is_found };
            self.assessment.counts.push(count);
            *probe = None;
        }
    }
}

impl Assessment {
    fn count_exactly(&mut self, through: impl Fn(Square) -> u64) {
        let count = |&square| SquareCount { square, solutions: through(square), is_exact: true };
        self.counts = self.free.iter().map(count).collect();
    }
}
