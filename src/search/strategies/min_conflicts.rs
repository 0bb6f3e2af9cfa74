//! Published links replay this search, so its constants and its use of chance must not change.

use crate::board::{Line, Puzzle, Solution, Square, bits};
use crate::random::Random;
use crate::search::stepper::{Counters, Stepper};
use crate::search::{Action, Capabilities, Details};

pub const CAPABILITIES: Capabilities = Capabilities {
    has_tree: false,
    finds_all: false,
    rejects: false,
    is_seeded: true,
    keeps_to_free_squares: false,
    uses_masks: false,
    uses_flags: false,
    counts_choices: false,
    tried_formula: None,
};

/// It gives up after this many moves for each square of the board.
const MOVES_PER_SQUARE: usize = 20;
/// One move in this many goes to a random square, since the best squares alone can form a cycle.
const RANDOM_MOVE_ODDS: usize = 16;

pub fn start(puzzle: &Puzzle, seed: u32) -> Box<dyn Stepper> {
    let open_rows = puzzle.start().map(|start| start.open_rows);
    let mut search = MinConflicts {
        puzzle: puzzle.clone(),
        random: Random::new(seed),
        queens: puzzle.queens(),
        given: puzzle.queens().len(),
        open_rows: open_rows.unwrap_or(0),
        moves_left: MOVES_PER_SQUARE * puzzle.n() * puzzle.n(),
        last: None,
        next: None,
    };
    if open_rows.is_some() {
        search.next = search.decide();
    }
    Box::new(search)
}

#[derive(Clone)]
struct Decision {
    action: Action,
    random: bool,
}

#[derive(Clone)]
struct MinConflicts {
    puzzle: Puzzle,
    random: Random,
    /// The given queens, then its own.
    queens: Vec<Square>,
    given: usize,
    open_rows: u32,
    moves_left: usize,
    last: Option<Decision>,
    /// Decided a step early, so that the end is known as soon as it is reached.
    next: Option<Decision>,
}

impl MinConflicts {
    fn attacks_on(&self, square: Square) -> usize {
        let attacks =
            |queen: &&Square| queen.row != square.row && Line::between(**queen, square).is_some();
        self.queens.iter().filter(attacks).count()
    }

    fn pick(&mut self, set: u32) -> Option<usize> {
        bits::members(set).nth(self.random.below(set.count_ones() as usize))
    }

    fn least_attacked(&self, row: usize, columns: u32) -> u32 {
        let mut fewest = usize::MAX;
        let mut best = 0;
        for col in bits::members(columns) {
            let attacks = self.attacks_on(Square::new(row, col));
            if attacks < fewest {
                fewest = attacks;
                best = 0;
            }
            if attacks == fewest {
                best |= 1 << col;
            }
        }
        best
    }

    fn decide(&mut self) -> Option<Decision> {
        if self.open_rows != 0 {
            let row = bits::lowest(self.open_rows);
            let col = self.pick(self.least_attacked(row, self.puzzle.unblocked(row)))?;
            return Some(Decision { action: Action::Place(Square::new(row, col)), random: false });
        }
        let mut attacked = false;
        let mut movable_rows = 0;
        for &queen in &self.queens[self.given..] {
            if self.attacks_on(queen) > 0 {
                attacked = true;
                movable_rows |=
                    u32::from(self.puzzle.unblocked(queen.row).count_ones() > 1) << queen.row;
            }
        }
        if !attacked {
            return Some(Decision { action: Action::Solution(self.columns()), random: false });
        }
        self.moves_left = self.moves_left.checked_sub(1)?;
        let row = self.pick(movable_rows)?;
        let from = Square::new(row, self.columns()[row]);
        let elsewhere = self.puzzle.unblocked(row) & !(1 << from.col);
        let random = self.random.below(RANDOM_MOVE_ODDS) == 0;
        let col =
            self.pick(if random { elsewhere } else { self.least_attacked(row, elsewhere) })?;
        Some(Decision { action: Action::Move { from, to: Square::new(row, col) }, random })
    }
}

impl Stepper for MinConflicts {
    fn advance(&mut self, counters: &mut Counters, limit: u64, _floor: usize) -> bool {
        while counters.index < limit {
            let Some(decision) = self.next.take() else { break };
            counters.index += 1;
            match self.last.insert(decision).action {
                Action::Place(square) => {
                    self.queens.push(square);
                    self.open_rows &= !(1 << square.row);
                }
                Action::Move { from, to } => {
                    self.queens
                        .iter_mut()
                        .filter(|queen| **queen == from)
                        .for_each(|queen| *queen = to);
                }
                _ => {
                    counters.solutions += 1;
                    break;
                }
            }
            counters.tried += 1;
            counters.placed += 1;
            self.next = self.decide();
        }
        false
    }

    fn is_done(&self) -> bool {
        self.next.is_none()
    }

    fn last_action(&self) -> Option<Action> {
        Some(self.last.as_ref()?.action.clone())
    }

    fn path(&self) -> Vec<Square> {
        self.queens[self.given..].to_vec()
    }

    fn columns(&self) -> Solution {
        let mut columns = vec![0; self.puzzle.n()];
        for queen in &self.queens {
            columns[queen.row] = queen.col;
        }
        columns
    }

    fn details(&self) -> Details {
        let n = self.puzzle.n();
        let attacks = (0..n * n).map(|i| self.attacks_on(Square::new(i / n, i % n)) as u8);
        Details {
            attacks: Some(attacks.collect()),
            random: self.last.as_ref().is_some_and(|decision| decision.random),
            ..Details::default()
        }
    }

    fn boxed_clone(&self) -> Box<dyn Stepper> {
        Box::new(self.clone())
    }
}
