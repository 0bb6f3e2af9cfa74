//! Finds the known mistakes that give exactly an output, by running each faulty search against it.

use super::faulty::{FaultySearch, Progress, RULES, Rule};
use super::judge::{LARGEST_DIAGNOSED, Size, first_attack, packed};
use super::report::{Example, Mistake};
use crate::board::{Puzzle, Square, bits, conflicts};
use std::collections::BTreeSet;

/// A search that needs more steps is given up, and its mistake is not claimed.
const MOST_STEPS: u32 = 30_000_000;
const STEPS_PER_PIECE: u32 = 512;
/// How many boards are looked through for an example.
const MOST_EXAMPLES: usize = 10_000;
/// Small enough to run by hand, and to count here at once.
const TELLING_SIZES: [usize; 4] = [5, 6, 4, 7];

/// How many solutions a board has, if it is small enough to count at once.
pub fn quick_count(n: usize) -> Option<u64> {
    let puzzle = Puzzle::new(n).ok().filter(|_| n <= LARGEST_DIAGNOSED)?;
    crate::count(&puzzle).ok().map(|count| count.total)
}

/// Tries the rules on one size, a small piece at a time.
pub struct Diagnosis {
    /// Each rule is tried going by row, and then by column.
    trial: usize,
    search: FaultySearch,
    steps: u32,
    boards: usize,
    /// The wrong board with the fewest clashes so far, which shows the mistake best, and their number.
    let_through: Option<(Example, usize)>,
    pub fitting: Vec<(Rule, Mistake)>,
}

fn squares(array: &[usize], by_column: bool) -> Vec<Square> {
    let square = |(line, &entry)| {
        if by_column { Square::new(entry, line) } else { Square::new(line, entry) }
    };
    let mut squares: Vec<_> = array.iter().enumerate().map(square).collect();
    squares.sort_unstable();
    squares
}

impl Diagnosis {
    /// None for a size that is right, or that nothing can be said of. Countless programs give
    /// no board or one.
    pub fn new(size: &Size) -> Option<Self> {
        let n = size.report.n;
        let is_diagnosed = (1..=LARGEST_DIAGNOSED).contains(&n) && size.blocked.is_empty();
        (is_diagnosed && !size.report.is_correct() && size.report.found > 1).then(|| Self {
            trial: 0,
            search: FaultySearch::new(RULES[0].0, n),
            steps: 0,
            boards: 0,
            let_through: None,
            fitting: Vec::new(),
        })
    }

    /// Does a small piece of the work. True once every rule has been tried.
    pub fn work(&mut self, size: &Size) -> bool {
        let by_column = self.trial % 2 == 1;
        let Some(fits) = (0..STEPS_PER_PIECE).find_map(|_| self.step(size, by_column)) else {
            return false;
        };
        let (rule, name) = RULES[self.trial / 2];
        let n = size.report.n;
        if fits && self.fitting.iter().all(|(_, mistake)| mistake.name != name) {
            let example =
                self.let_through.take().map(|it| it.0).or_else(|| passed_over(rule, n, by_column));
            self.fitting.push((rule, Mistake { name, n, example }));
        }
        // A count is the same in either direction.
        self.trial += if size.is_count { 2 } else { 1 };
        let Some(&(rule, _)) = RULES.get(self.trial / 2) else { return true };
        self.search = FaultySearch::new(rule, n);
        (self.steps, self.boards, self.let_through) = (0, 0, None);
        false
    }

    /// Whether the rule fits, once that is known.
    fn step(&mut self, size: &Size, by_column: bool) -> Option<bool> {
        let n = size.report.n;
        self.steps += 1;
        if self.steps > MOST_STEPS || self.search.count > size.report.found {
            return Some(false);
        }
        let (above, columns) = match self.search.advance() {
            Progress::Searching => return None,
            Progress::Boards(above, columns) => (above, columns),
            Progress::Finished => return Some(self.search.count == size.report.found),
        };
        let fewest = self.let_through.as_ref().map_or(usize::MAX, |it| it.1);
        let seeks_example = fewest > 1 && self.boards < MOST_EXAMPLES;
        if size.is_count && !seeks_example {
            return None;
        }
        for col in bits::members(columns) {
            self.boards += 1;
            let queens = squares(&[above, &[col]].concat(), by_column);
            let is_there = match first_attack(n, &queens) {
                Some(conflict) => {
                    let array = packed(n, &queens, by_column)?;
                    let clashes = if seeks_example { conflicts(&queens).len() } else { fewest };
                    if self.let_through.as_ref().is_none_or(|it| clashes < it.1) {
                        self.let_through =
                            Some((Example::LetThrough { queens, conflict }, clashes));
                    }
                    size.wrong[usize::from(by_column)].contains(&array)
                }
                None => size
                    .solutions
                    .contains_key(&queens.iter().map(|queen| queen.col).collect::<Vec<_>>()),
            };
            if !size.is_count && !is_there {
                return Some(false);
            }
        }
        None
    }
}

/// The first solution that a rule loses or counts twice.
fn passed_over(rule: Rule, n: usize, by_column: bool) -> Option<Example> {
    crate::solve(n).ok()?.find_map(|solution| {
        let queens = squares(&solution, by_column);
        let refused =
            (0..n).find(|&row| rule.allows(n, &solution[..row]) >> solution[row] & 1 == 0);
        if refused.is_some() {
            let square = refused.map(|row| {
                if by_column {
                    Square::new(solution[row], row)
                } else {
                    Square::new(row, solution[row])
                }
            });
            return Some(Example::Lost { queens, square });
        }
        (rule.weight(n, solution[0]) > 1).then_some(Example::Doubled { queens })
    })
}

/// The size at which some mistakes give the most different counts, if any tells them apart.
pub fn telling_size(fitting: &[(Rule, Mistake)]) -> Option<usize> {
    let different = |n| {
        let counts = fitting.iter().map(|(rule, _)| FaultySearch::new(*rule, n).total());
        counts.collect::<BTreeSet<_>>().len()
    };
    let best =
        TELLING_SIZES.into_iter().rev().filter(|_| fitting.len() > 1).max_by_key(|&n| different(n));
    best.filter(|&n| different(n) > 1)
}
