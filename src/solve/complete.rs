//! Exact search for boards with given queens or blocked squares.

use super::{prices, sums};
use crate::board::{MAX_SIZE, Position, Puzzle, Solution, Square, bits};
use std::ops::RangeInclusive;

/// The squares of one row or one column, of which exactly one holds a queen.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Choice {
    line: u8,
    is_column: bool,
    untried: u32,
}

impl Choice {
    /// The row or column with the fewest free squares, in a position that has an open row.
    pub fn most_constrained(puzzle: &Puzzle, position: &Position) -> Self {
        let mut best = Self::default();
        let mut fewest = u32::MAX;
        // `reached[k]` is the columns that are free in more than `k` rows.
        let mut reached = [0; 5];
        for row in bits::members(position.open_rows) {
            let free = puzzle.free(position, row);
            if free.count_ones() < fewest {
                fewest = free.count_ones();
                best = Self { line: row as u8, is_column: false, untried: free };
                if fewest <= 1 {
                    return best;
                }
            }
            for k in (1..reached.len()).rev() {
                reached[k] |= reached[k - 1] & free;
            }
            reached[0] |= free;
        }
        let open_columns = bits::first(puzzle.n()) & !position.columns;
        let tighter =
            reached.iter().take(fewest as usize).find(|&&reached| reached != open_columns);
        let Some(col) = tighter.map(|reached| bits::lowest(open_columns & !reached)) else {
            return best;
        };
        let rows = bits::members(position.open_rows)
            .map(|row| (puzzle.free(position, row) >> col & 1) << row);
        Self { line: col as u8, is_column: true, untried: rows.sum() }
    }

    fn square(&self, member: usize) -> Square {
        let line = usize::from(self.line);
        if self.is_column { Square::new(member, line) } else { Square::new(line, member) }
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        bits::members(self.untried).map(move |member| self.square(member))
    }
}

/// Where a [`Completions`] stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    Solution,
    OutOfBudget,
    End,
}

/// A position with squares left to try.
#[derive(Clone, Debug)]
struct Branch {
    position: Position,
    choice: Choice,
    /// The queens placed before it, or `u64::MAX` once it is not worth trying to rule out.
    since: u64,
}

/// A branch is tested for hopelessness once it has taken this many queens without a solution. The
/// number doubles with each test that fails and halves with each that succeeds, within these limits.
pub(crate) const PATIENCE: RangeInclusive<u64> = 4096..=1 << 22;

/// Each is true only of a position that cannot be completed.
const PROOFS: [fn(&Puzzle, &Position) -> bool; 2] = [prices::rule_out, sums::rule_out];

/// Visits every way to complete a position, in no useful order, a budget of queens at a time.
#[derive(Clone, Debug)]
pub(crate) struct Completions {
    puzzle: Puzzle,
    stack: Vec<Branch>,
    columns: [u8; MAX_SIZE],
    /// Each choice starts at this member and wraps around, so that seeds give different solutions.
    rotation: u32,
    solution_pending: bool,
    placed: u64,
    /// `placed` at the last solution.
    last_solved: u64,
    patience: u64,
}

impl Completions {
    /// `start` is none for a position that already breaks the rules.
    pub fn new(puzzle: &Puzzle, start: Option<Position>, rotation: u32) -> Self {
        let mut columns = [0; MAX_SIZE];
        for queen in puzzle.queens() {
            columns[queen.row] = queen.col as u8;
        }
        let mut this = Self {
            puzzle: puzzle.clone(),
            stack: Vec::new(),
            columns,
            rotation,
            solution_pending: false,
            placed: 0,
            last_solved: 0,
            patience: *PATIENCE.start(),
        };
        if let Some(start) = start {
            this.enter(start);
        }
        this
    }

    fn enter(&mut self, position: Position) {
        if position.open_rows == 0 {
            self.solution_pending = true;
            return;
        }
        let choice = Choice::most_constrained(&self.puzzle, &position);
        if choice.untried != 0 {
            self.stack.push(Branch { position, choice, since: self.placed });
        }
    }

    /// Drops the branches that have taken long and can be proven empty. That leaves the order of the
    /// solutions as it is, which published seeds depend on. The smallest is the easiest to prove, so
    /// the first failure ends it.
    #[cold]
    fn prune(&mut self) {
        let (last_solved, placed, patience) = (self.last_solved, self.placed, self.patience);
        let is_due = |branch: &Branch| {
            branch.since >= last_solved && placed.saturating_sub(branch.since) >= patience
        };
        let Some(smallest) = self.stack.iter().rposition(is_due) else { return };
        let mut next_patience = patience * 2;
        for depth in (0..=smallest).rev() {
            let branch = &mut self.stack[depth];
            if !is_due(branch) {
                break;
            }
            branch.since = u64::MAX;
            if !PROOFS.iter().any(|rules_out| rules_out(&self.puzzle, &branch.position)) {
                break;
            }
            self.stack.truncate(depth);
            next_patience = patience / 2;
        }
        self.patience = next_patience.clamp(*PATIENCE.start(), *PATIENCE.end());
    }

    /// Places queens, taking each from `budget`, until the next solution.
    pub fn advance(&mut self, budget: &mut u32) -> Stop {
        while !std::mem::take(&mut self.solution_pending) {
            if self.placed.is_multiple_of(*PATIENCE.start()) {
                self.prune();
            }
            let Some(Branch { position, choice, .. }) = self.stack.last_mut() else {
                return Stop::End;
            };
            if *budget == 0 {
                return Stop::OutOfBudget;
            }
            *budget -= 1;
            self.placed += 1;
            let first = self.rotation.wrapping_mul(u32::from(choice.line) * 2 + 1) >> 27;
            let member = (bits::lowest(choice.untried.rotate_right(first)) + first as usize) % 32;
            choice.untried ^= 1 << member;
            let square = choice.square(member);
            let child = position.with(square);
            if choice.untried == 0 {
                self.stack.pop();
            }
            self.columns[square.row % MAX_SIZE] = square.col as u8;
            self.enter(child);
        }
        self.last_solved = self.placed;
        Stop::Solution
    }

    /// The solution it has just stopped at, if it started from the puzzle's own position.
    pub fn solution(&self) -> Solution {
        self.columns[..self.puzzle.n()].iter().map(|&col| col.into()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Solutions;
    use crate::random::Random;

    /// These boards are too small for the enumeration to ask for a proof.
    #[test]
    fn only_boards_without_a_solution_are_ruled_out() {
        let mut random = Random::new(2);
        let mut ruled_out = [0; PROOFS.len()];
        for round in 0..20_000 {
            let n = 1 + round % 9;
            let count = random.below(n * n);
            let mut square = || Square::new(random.below(n), random.below(n));
            let queens = Vec::from_iter((round % 2 == 1).then(&mut square));
            let blocked = (0..count).map(|_| square()).filter(|square| !queens.contains(square));
            let puzzle = Puzzle::new(n).unwrap().with_blocked(blocked).unwrap();
            let puzzle = puzzle.with_queens(queens).unwrap();
            for (rules_out, times) in PROOFS.iter().zip(&mut ruled_out) {
                if rules_out(&puzzle, &puzzle.start().unwrap()) {
                    *times += 1;
                    assert_eq!(Solutions::new(&puzzle).next(), None, "{puzzle:?}");
                }
            }
        }
        assert!(ruled_out.iter().all(|&times| times > 2000), "{ruled_out:?}");
    }
}
