use super::Verdict;
use super::visit::Visit;
use crate::board::{Conflict, Position, Puzzle, Square, Symmetry, adjacent_conflicts};
use crate::count::{Counter, Seconds};
use crate::solve::Finder;

/// A position is visited, or else counted, if the estimate for that is within these seconds. The
/// estimate is the same on every machine, so every machine says the same.
const LONGEST_VISIT: f64 = 0.6;
const LONGEST_COUNT: f64 = 2.0;
/// Each free square takes a count of its own, so the whole must be quicker for those.
const LONGEST_COUNT_BY_SQUARE: f64 = 0.6;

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
    /// They are too many to visit. How many are there?
    Counting(Counter),
    /// Is there one through the next free square?
    Probing(Option<Finder>),
    /// How many are there through the next square whose count is not exact?
    Refining(Option<Counter>),
    Finished,
}

/// Works out the [`Assessment`] of a position, a small piece at a time.
pub struct Analysis {
    position: Puzzle,
    stage: Stage,
    /// Estimated once the position is known to be solvable.
    seconds: Seconds,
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
        Self { position: position.clone(), stage, seconds: Seconds::default(), assessment }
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
                Some(false) => self.stage = self.counting(),
                None => {}
            },
            Stage::Counting(counter) => {
                if let Some(subtotal) = counter.work() {
                    self.assessment.verdict = Verdict::Solvable { solutions: Some(subtotal.total) };
                    self.stage = Stage::Probing(None);
                }
            }
            Stage::Probing(_) if with_counts => self.probe(),
            Stage::Refining(_) if with_counts => self.refine(),
            Stage::Probing(_) | Stage::Refining(_) | Stage::Finished => return true,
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
        } else {
            self.seconds = Seconds::of(position);
            let is_quick = self.seconds.to_visit <= LONGEST_VISIT;
            if is_quick { Stage::Visiting(Visit::new(position)) } else { self.counting() }
        };
    }

    /// The stage for a position with too many solutions to visit.
    fn counting(&self) -> Stage {
        if self.seconds.to_count > LONGEST_COUNT {
            return Stage::Probing(None);
        }
        Counter::whole(&self.position).map_or(Stage::Probing(None), Stage::Counting)
    }

    fn probe(&mut self) {
        let Stage::Probing(probe) = &mut self.stage else { return };
        let Some(&square) = self.assessment.free.get(self.assessment.counts.len()) else {
            let is_quick = self.seconds.to_count <= LONGEST_COUNT_BY_SQUARE;
            self.stage = if is_quick { Stage::Refining(None) } else { Stage::Finished };
            return;
        };
        let finder =
            probe.get_or_insert_with(|| Finder::exact(&with_queen(&self.position, square), 0));
        if finder.work() {
            let is_found = finder.solution().is_some();
            let count = SquareCount { square, solutions: is_found.into(), is_exact: !is_found };
            self.assessment.counts.push(count);
            *probe = None;
        }
    }

    fn refine(&mut self) {
        let Stage::Refining(counter) = &mut self.stage else { return };
        let (position, counts) = (&self.position, &mut self.assessment.counts);
        let Some(square) = counts.iter().find(|count| !count.is_exact).map(|count| count.square)
        else {
            self.stage = Stage::Finished;
            return;
        };
        if counter.is_none() {
            *counter = Counter::whole(&with_queen(position, square)).ok();
        } else if let Some(subtotal) = counter.as_mut().and_then(Counter::work) {
            *counter = None;
            // On an empty board, a square's images have the same count.
            let symmetries = Symmetry::all().take(if position.is_empty() { 8 } else { 1 });
            for image in symmetries.map(|symmetry| symmetry.move_square(position.n(), square)) {
                let counted =
                    SquareCount { square: image, solutions: subtotal.total, is_exact: true };
                counts
                    .iter_mut()
                    .filter(|count| count.square == image)
                    .for_each(|it| *it = counted);
            }
        }
    }
}

fn with_queen(position: &Puzzle, square: Square) -> Puzzle {
    position.with_only_queens(&position.queens_with(&[square]))
}

impl Assessment {
    fn count_exactly(&mut self, through: impl Fn(Square) -> u64) {
        let count = |&square| SquareCount { square, solutions: through(square), is_exact: true };
        self.counts = self.free.iter().map(count).collect();
    }
}
