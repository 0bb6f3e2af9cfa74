//! The fast engine: counts solutions without visiting them, in independent jobs.

mod block;
mod cut;
mod empty_board;
mod estimate;
mod far;
mod halves;
mod join;
mod joined;
mod lanes;
mod near;
mod pairing;
mod quarters;
mod rank;
mod searched;
mod sieve;
mod splitters;

use crate::board::Puzzle;
use crate::error::{Error, check_size};
use crate::solve::{Completions, PATIENCE, Stop};
use empty_board::EmptyBoard;
pub(crate) use estimate::Seconds;
use joined::Joined;
use searched::Searched;
use std::ops::Range;

/// The largest empty board that can be counted: the diagonals that cross its middle fill a word,
/// beside a rank.
pub const MAX_COUNT_SIZE: usize = 22;

/// A search that is estimated at fewer nanoseconds is run at once, for up to this many queens.
const WORTH_PLANNING: f64 = 3e6;
const QUEENS_AT_ONCE: u32 = 100_000;
/// The estimates can be wrong by this factor, and a puzzle should not be slower for taking the join.
const JOIN_MARGIN: f64 = 2.0;
/// Enough for the search to see that a board is hopeless.
const QUEENS_TO_RULE_OUT: u32 = *PATIENCE.start() as u32 + 1;

/// How many solutions there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    /// All of them.
    pub total: u64,
    /// Their classes under rotation and reflection; none with given queens or blocked squares.
    pub unique: Option<u64>,
}

/// Counts the solutions of `puzzle` on the calling thread. An empty board may be up to
/// [`MAX_COUNT_SIZE`].
///
/// ```
/// use n_queens::{Count, Puzzle, count};
///
/// assert_eq!(count(&Puzzle::new(12)?)?, Count { total: 14_200, unique: Some(1_787) });
/// assert_eq!(count(&Puzzle::new(8)?.with_queens([(0, 0)])?)?.total, 4);
/// # Ok::<(), n_queens::Error>(())
/// ```
pub fn count(puzzle: &Puzzle) -> Result<Count, Error> {
    let mut counter = Counter::whole(puzzle)?;
    loop {
        if let Some(Subtotal { total, eighths }) = counter.work() {
            return Ok(Count { total, unique: puzzle.is_empty().then_some(eighths / 8) });
        }
    }
}

/// What some jobs add to a count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct Subtotal {
    /// Solutions.
    pub total: u64,
    /// Eighths of a symmetry class. By Burnside's lemma, a solution adds one for each of the eight
    /// symmetries that leaves it alone.
    pub eighths: u64,
}

impl Subtotal {
    /// Each solution is taken for a class of its own.
    fn without_symmetry(total: u64) -> Self {
        Self { total, eighths: 8 * total }
    }
}

/// A count, split into jobs that can run in any order and on any thread.
trait Jobs {
    fn len(&self) -> usize;

    /// The columns of a job's top half, if it has one.
    fn columns(&self, _job: usize) -> u32 {
        0
    }

    /// How many neighbouring jobs are best run one after another.
    fn run_length(&self) -> usize {
        1
    }

    /// Starts a job. The previous one must be finished.
    fn start(&mut self, job: usize);

    /// Does a few milliseconds of the job at most, and gives its subtotal once it is finished.
    fn work(&mut self) -> Option<Subtotal>;
}

/// A count that was finished while it was planned.
struct Counted(u64);

impl Jobs for Counted {
    fn len(&self) -> usize {
        1
    }

    fn start(&mut self, _job: usize) {}

    fn work(&mut self) -> Option<Subtotal> {
        Some(Subtotal::without_symmetry(self.0))
    }
}

/// The jobs for a board without symmetry.
fn plan(puzzle: &Puzzle) -> Box<dyn Jobs> {
    let mut search = Completions::new(puzzle, puzzle.start(), 0);
    let mut total = 0;
    // The total, if the search ends within this many more queens.
    let mut total_within = |mut budget| loop {
        match search.advance(&mut budget) {
            Stop::Solution => total += 1,
            stop => return (stop == Stop::End).then_some(total),
        }
    };
    if let Some(total) = total_within(QUEENS_TO_RULE_OUT) {
        return Box::new(Counted(total));
    }
    let nanos = estimate::of_search(puzzle);
    let is_long = nanos > WORTH_PLANNING;
    if !is_long && let Some(total) = total_within(QUEENS_AT_ONCE) {
        Box::new(Counted(total))
    } else if is_long && estimate::of_join(puzzle) * JOIN_MARGIN < nanos {
        Box::new(Joined::new(puzzle))
    } else {
        Box::new(Searched::new(puzzle))
    }
}

/// Works through a range of a count's jobs, a small piece at a time.
pub struct Counter {
    jobs: Box<dyn Jobs>,
    assigned: Range<usize>,
    is_in_job: bool,
    subtotal: Subtotal,
}

impl Counter {
    /// Plans the jobs. Every counter of one puzzle has the same plan.
    pub fn new(puzzle: &Puzzle) -> Result<Self, Error> {
        // Boards under 4 have no quarters, and the one solution of 0 and of 1 is a whole class.
        let jobs: Box<dyn Jobs> = if puzzle.is_empty() && puzzle.n() >= 4 {
            check_size(puzzle.n(), MAX_COUNT_SIZE)?;
            Box::new(EmptyBoard::new(puzzle.n()))
        } else {
            plan(puzzle)
        };
        Ok(Self { jobs, assigned: 0..0, is_in_job: false, subtotal: Subtotal::default() })
    }

    /// Plans the jobs, and takes them all on.
    pub(crate) fn whole(puzzle: &Puzzle) -> Result<Self, Error> {
        let mut counter = Self::new(puzzle)?;
        counter.assign(0..counter.jobs());
        Ok(counter)
    }

    /// How many jobs there are.
    pub fn jobs(&self) -> usize {
        self.jobs.len()
    }

    /// Neighbouring jobs take a similar time, so they are shuffled by multiplying with a large prime.
    /// The jobs finished so far are then a fair sample, and predict the time left.
    fn shuffled(&self, job: usize) -> usize {
        let length = self.jobs.run_length();
        let (run, runs) = (job / length, self.jobs() / length);
        if run == runs {
            return job;
        }
        (run as u64 * 2_654_435_761 % runs as u64) as usize * length + job % length
    }

    /// The columns of a job's top half, by which a benchmark can find the largest jobs.
    pub fn columns(&self, job: usize) -> u32 {
        self.jobs.columns(self.shuffled(job))
    }

    /// Takes on `jobs`, once those assigned before are finished.
    pub fn assign(&mut self, jobs: Range<usize>) {
        self.assigned = jobs;
    }

    /// Does a small piece, and gives the assigned jobs' subtotal once all are finished.
    pub fn work(&mut self) -> Option<Subtotal> {
        if !self.is_in_job {
            let Some(job) = self.assigned.next() else {
                return Some(std::mem::take(&mut self.subtotal));
            };
            self.jobs.start(self.shuffled(job));
            self.is_in_job = true;
        } else if let Some(subtotal) = self.jobs.work() {
            self.subtotal.total += subtotal.total;
            self.subtotal.eighths += subtotal.eighths;
            self.is_in_job = false;
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::{Solutions, Square};

    /// The estimate gives small puzzles to the search, so the join is also run on them directly.
    #[test]
    fn the_join_matches_plain_enumeration_on_random_puzzles() {
        let mut random = Random::new(14);
        for round in 0..600 {
            let n = 4 + round % 10;
            let counts = [random.below(3), random.below(3 * n)];
            let [queens, blocked] = counts.map(|count| {
                Vec::from_iter((0..count).map(|_| Square::new(random.below(n), random.below(n))))
            });
            let puzzle =
                Puzzle::new(n).unwrap().with_queens(queens).unwrap().with_blocked(blocked).unwrap();
            let mut joined = Joined::new(&puzzle);
            let total = (0..joined.len()).map(|job| {
                joined.start(job);
                std::iter::repeat_with(|| joined.work()).flatten().next().unwrap().total
            });
            assert_eq!(total.sum::<u64>(), Solutions::new(&puzzle).count() as u64, "{puzzle:?}");
        }
    }
}
