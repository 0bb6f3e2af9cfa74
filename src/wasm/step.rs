//! Steps and states in the shapes that the JavaScript package documents.

use crate::{Conflict, Line, Square};
use serde::Serialize;
use tsify::Tsify;

/// One thing that a search did.
#[derive(Serialize, Tsify)]
#[tsify(type = "{ index: number } & Action")]
pub struct Step {
    /// Its number, from 1.
    index: u64,
    #[serde(flatten)]
    action: Action,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Action {
    Place { row: usize, col: usize },
    Reject { row: usize, col: usize, conflict: Attacker },
    Remove { row: usize, col: usize },
    Move { row: usize, col: usize, from: usize },
    Solution { solution: Vec<usize> },
}

/// The attacker of a rejected square.
#[derive(Serialize, Tsify)]
pub struct Attacker {
    row: usize,
    col: usize,
    line: Line,
    /// Exhaustive search also rejects a safe square when two other queens clash. This is the
    /// second of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<Target>,
}

#[derive(Serialize, Tsify)]
pub struct Target {
    row: usize,
    col: usize,
}

/// A moment in a search.
#[derive(Serialize, Tsify)]
pub struct State {
    n: usize,
    /// How many steps have been taken.
    index: u64,
    /// The last of them.
    step: Option<Step>,
    queens: Vec<Square>,
    tried: u64,
    placed: u64,
    solutions: u64,
    done: bool,
}

impl From<crate::Step> for Step {
    fn from(crate::Step { index, action }: crate::Step) -> Self {
        use crate::Action::{Move, Place, Reject, Remove, Solution};
        let action = match action {
            Place(Square { row, col }) => Action::Place { row, col },
            Remove(Square { row, col }) => Action::Remove { row, col },
            Move { from, to } => Action::Move { row: to.row, col: to.col, from: from.col },
            Reject(square, Conflict { attacker, target, line }) => {
                let target =
                    (target != square).then_some(Target { row: target.row, col: target.col });
                let conflict = Attacker { row: attacker.row, col: attacker.col, line, target };
                Action::Reject { row: square.row, col: square.col, conflict }
            }
            Solution(solution) => Action::Solution { solution },
        };
        Self { index, action }
    }
}

impl From<crate::State> for State {
    fn from(state: crate::State) -> Self {
        let crate::State { n, index, step, queens, tried, placed, solutions, done } = state;
        Self { n, index, step: step.map(Step::from), queens, tried, placed, solutions, done }
    }
}
