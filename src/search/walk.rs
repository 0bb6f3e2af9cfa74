//! Depth-first search over rows. A strategy of this family is only a [`Rule`].

use super::stepper::{Counters, Stepper};
use super::{Action, Details, Node, Outcome, RemovalReason};
use crate::board::{
    Conflict, MAX_SIZE, Position, Puzzle, Solution, Square, adjacent_conflicts, bits,
};

/// The row to fill next, the squares to try in it, and those of them that get a queen.
#[derive(Clone, Copy, Default)]
pub(crate) struct Branch {
    pub row: usize,
    pub tried: u32,
    pub accepted: u32,
}

/// Decides how to go on from a position that has an open row.
pub(crate) type Rule = fn(&Puzzle, &Position) -> Branch;

/// One call of the recursion.
#[derive(Clone, Copy)]
struct Frame {
    position: Position,
    row: usize,
    untried: u32,
    tried: u32,
    /// The column tried last.
    col: usize,
    accepted: u32,
    /// The totals just after the step that made this call.
    entered: Counters,
}

/// What a queen led to, from the step after its placing to its removal.
#[derive(Clone, Copy, Default)]
struct Subtree {
    steps: u64,
    tried: u64,
    solutions: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Nothing,
    Place,
    Reject,
    Remove,
    Solution,
}

#[derive(Clone)]
pub(crate) struct Walk {
    puzzle: Puzzle,
    rule: Rule,
    /// The calls in progress, up to `depth`. The frame after them is the call that returned last.
    frames: Vec<Frame>,
    depth: usize,
    /// The finished children of the live frames, `finished_from[depth]` onward for each.
    finished: Vec<Subtree>,
    finished_from: [u16; MAX_SIZE + 1],
    last: Kind,
    solution_pending: bool,
}

impl Walk {
    pub fn start(puzzle: &Puzzle, rule: Rule) -> Box<dyn Stepper> {
        let start = puzzle.start();
        let position = start.unwrap_or(Position::empty(0));
        let Branch { row, tried, accepted } =
            if position.open_rows == 0 { Branch::default() } else { rule(puzzle, &position) };
        let root = Frame {
            position,
            row,
            tried,
            untried: tried,
            accepted,
            col: 0,
            entered: Counters::default(),
        };
        Box::new(Self {
            puzzle: puzzle.clone(),
            rule,
            frames: vec![root; puzzle.n() + 1],
            depth: 0,
            finished: Vec::new(),
            finished_from: [0; MAX_SIZE + 1],
            last: Kind::Nothing,
            solution_pending: start.is_some() && position.open_rows == 0,
        })
    }

    fn place(&mut self, col: usize, counters: &mut Counters) {
        let frame = &mut self.frames[self.depth];
        frame.untried &= !(1 << col);
        frame.col = col;
        let position = frame.position.with(Square::new(frame.row, col));
        counters.index += 1;
        counters.tried += 1;
        counters.placed += 1;
        self.solution_pending = position.open_rows == 0;
        self.depth += 1;
        // Written in place: copying a frame that was just built stalls the processor.
        let child = &mut self.frames[self.depth];
        child.position = position;
        child.entered = *counters;
        let Branch { row, tried, accepted } = if self.solution_pending {
            Branch::default()
        } else {
            (self.rule)(&self.puzzle, &child.position)
        };
        child.row = row;
        child.tried = tried;
        child.untried = tried;
        child.accepted = accepted;
        self.finished_from[self.depth] = self.finished.len() as u16;
        self.last = Kind::Place;
    }

    /// Refuses a whole run of squares at once, which is what makes seeking fast.
    fn reject(&mut self, mut squares: u32, counters: &mut Counters, limit: u64) {
        while u64::from(squares.count_ones()) > limit - counters.index {
            squares ^= 1 << squares.ilog2();
        }
        let frame = &mut self.frames[self.depth];
        frame.untried ^= squares;
        frame.col = squares.ilog2() as usize;
        counters.index += u64::from(squares.count_ones());
        counters.tried += u64::from(squares.count_ones());
        self.last = Kind::Reject;
    }

    fn remove(&mut self, counters: &mut Counters) {
        counters.index += 1;
        let subtree = self.subtree_under(self.depth, counters);
        self.finished.truncate(self.finished_from[self.depth].into());
        self.finished.push(subtree);
        self.depth -= 1;
        self.last = Kind::Remove;
    }

    fn subtree_under(&self, depth: usize, now: &Counters) -> Subtree {
        let entered = &self.frames[depth].entered;
        Subtree {
            steps: now.index - entered.index,
            tried: now.tried - entered.tried,
            solutions: now.solutions - entered.solutions,
        }
    }

    fn square_at(&self, depth: usize) -> Square {
        Square::new(self.frames[depth].row, self.frames[depth].col)
    }

    fn conflict_at(&self, square: Square) -> Conflict {
        let queens = self.puzzle.queens_with(&self.path());
        Conflict::on(square, &queens)
            .or_else(|| adjacent_conflicts(&queens).next())
            .expect("a square is refused only for an attack")
    }

    fn removal_reason(&self) -> RemovalReason {
        let Frame { position, row, accepted, .. } = self.frames[self.depth + 1];
        if position.open_rows == 0 {
            RemovalReason::Solved
        } else if accepted == 0 {
            RemovalReason::DeadEnd(row)
        } else {
            RemovalReason::Explored(row)
        }
    }

    /// Appends a node for each square that the frame at `depth` tries, and returns the place of
    /// the one the path goes through.
    fn push_children(
        &self,
        depth: usize,
        parent: Option<usize>,
        nodes: &mut Vec<Node>,
    ) -> Option<usize> {
        let frame = &self.frames[depth];
        let mut finished = self.finished[self.finished_from[depth].into()..].iter();
        let mut index = frame.entered.index;
        let mut on_path = None;
        for col in bits::members(frame.tried) {
            let mut node = Node::untried(parent, depth, Square::new(frame.row, col));
            if frame.untried >> col & 1 == 0 {
                index += 1;
                node.index = Some(index);
                node.outcome = Outcome::Pruned;
                if depth < self.depth && col == frame.col {
                    on_path = Some(nodes.len());
                    let solved = self.last == Kind::Solution && depth + 1 == self.depth;
                    node.outcome = if solved { Outcome::Solution } else { Outcome::Open };
                    node.on_path = true;
                } else if frame.accepted >> col & 1 == 1 {
                    let subtree = finished.next().copied().unwrap_or_default();
                    index += subtree.steps;
                    node.finish(subtree.tried, subtree.solutions);
                }
            }
            nodes.push(node);
        }
        on_path
    }
}

impl Stepper for Walk {
    fn advance(&mut self, totals: &mut Counters, limit: u64, floor: usize) -> bool {
        // A local copy can live in registers.
        let mut counters = *totals;
        let mut below_floor = false;
        while counters.index < limit && !below_floor {
            if self.solution_pending {
                self.solution_pending = false;
                counters.index += 1;
                counters.solutions += 1;
                self.last = Kind::Solution;
                break;
            }
            let frame = &self.frames[self.depth];
            let accepted = frame.untried & frame.accepted;
            let refused_first = frame.untried & !accepted & accepted.wrapping_sub(1);
            if refused_first != 0 {
                self.reject(refused_first, &mut counters, limit);
                if counters.index == limit {
                    break;
                }
            }
            if accepted != 0 {
                self.place(bits::lowest(accepted), &mut counters);
            } else if self.depth > 0 {
                self.remove(&mut counters);
                below_floor = self.depth < floor;
            } else {
                break;
            }
        }
        *totals = counters;
        below_floor
    }

    fn is_done(&self) -> bool {
        self.depth == 0 && self.frames[0].untried == 0 && !self.solution_pending
    }

    fn last_action(&self) -> Option<Action> {
        let square = self.square_at(self.depth);
        Some(match self.last {
            Kind::Nothing => return None,
            Kind::Place => Action::Place(self.square_at(self.depth - 1)),
            Kind::Reject => Action::Reject(square, self.conflict_at(square)),
            Kind::Remove => Action::Remove(square),
            Kind::Solution => Action::Solution(self.columns()),
        })
    }

    fn path(&self) -> Vec<Square> {
        (0..self.depth).map(|depth| self.square_at(depth)).collect()
    }

    fn columns(&self) -> Solution {
        let mut columns = self.puzzle.given_columns();
        for frame in &self.frames[..self.depth] {
            columns[frame.row] = frame.col;
        }
        columns
    }

    fn details(&self) -> Details {
        let Frame { position, row, .. } = &self.frames[self.depth];
        let n = self.puzzle.n();
        let row = (position.open_rows != 0).then_some(*row);
        let free_in = |row| self.puzzle.free(position, row);
        let is_open = |row: usize| position.open_rows >> row & 1 == 1;
        let masks_of = |row| {
            let [columns, diagonals, antidiagonals] = position.masks(row);
            [columns, diagonals, antidiagonals, free_in(row)].map(|mask| mask & bits::first(n))
        };
        let mut refused = Vec::new();
        for frame in &self.frames[..=self.depth] {
            for col in bits::members(frame.tried & !frame.untried & !frame.accepted) {
                refused.push(Square::new(frame.row, col));
            }
        }
        Details {
            row,
            refused,
            free: self.puzzle.free_squares(position),
            choices: (0..n).map(|row| is_open(row).then(|| free_in(row).count_ones())).collect(),
            masks: row.map(masks_of),
            removal_reason: (self.last == Kind::Remove).then(|| self.removal_reason()),
            ..Details::default()
        }
    }

    fn tree_window(&self) -> Vec<Node> {
        let mut nodes = Vec::new();
        let mut parent = None;
        for depth in 0..=self.depth {
            parent = self.push_children(depth, parent, &mut nodes);
        }
        nodes
    }

    fn boxed_clone(&self) -> Box<dyn Stepper> {
        Box::new(self.clone())
    }
}
