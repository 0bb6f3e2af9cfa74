//! A search's data as JavaScript sees it. Counts cross as `f64`, which is exact up to 2^53.

use super::{line_name, pairs};
use crate::frontend::{self, Outcome, Retreat};
use crate::{Action, Square};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct Place {
    row: usize,
    col: usize,
}

impl From<Square> for Place {
    fn from(Square { row, col }: Square) -> Self {
        Self { row, col }
    }
}

#[derive(Serialize, Tsify)]
pub struct Attacker {
    row: usize,
    col: usize,
    #[tsify(type = r#""column" | "diagonal" | "antidiagonal""#)]
    line: &'static str,
    /// The queen under attack, when that is not the square being tried.
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<Place>,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Step {
    Queen {
        index: f64,
        #[tsify(type = r#""place" | "remove""#)]
        kind: &'static str,
        row: usize,
        col: usize,
    },
    Reject {
        index: f64,
        #[tsify(type = r#""reject""#)]
        kind: &'static str,
        row: usize,
        col: usize,
        conflict: Attacker,
    },
    Move {
        index: f64,
        #[tsify(type = r#""move""#)]
        kind: &'static str,
        row: usize,
        col: usize,
        from: usize,
    },
    Solution {
        index: f64,
        #[tsify(type = r#""solution""#)]
        kind: &'static str,
        solution: Vec<usize>,
    },
}

impl From<crate::Step> for Step {
    fn from(step: crate::Step) -> Self {
        let index = step.index as f64;
        match step.action {
            Action::Place(Square { row, col }) => Self::Queen { index, kind: "place", row, col },
            Action::Remove(Square { row, col }) => Self::Queen { index, kind: "remove", row, col },
            Action::Reject(square, crate::Conflict { attacker, target, line }) => {
                let target = (target != square).then(|| target.into());
                let conflict = Attacker {
                    row: attacker.row,
                    col: attacker.col,
                    line: line_name(line),
                    target,
                };
                Self::Reject { index, kind: "reject", row: square.row, col: square.col, conflict }
            }
            Action::Move { from, to: Square { row, col } } => {
                Self::Move { index, kind: "move", row, col, from: from.col }
            }
            Action::Solution(solution) => Self::Solution { index, kind: "solution", solution },
        }
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct State {
    n: usize,
    index: f64,
    step: Option<Step>,
    queens: Vec<(usize, usize)>,
    tried: f64,
    placed: f64,
    solutions: f64,
    done: bool,
}

impl From<crate::State> for State {
    fn from(state: crate::State) -> Self {
        Self {
            n: state.n,
            index: state.index as f64,
            step: state.step.map(Step::from),
            queens: pairs(&state.queens),
            tried: state.tried as f64,
            placed: state.placed as f64,
            solutions: state.solutions as f64,
            done: state.done,
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Insight {
    path: Vec<(usize, usize)>,
    row: Option<usize>,
    free: Vec<Option<u32>>,
    #[tsify(type = r#""solved" | "deadEnd" | "explored" | null"#)]
    retreat: Option<&'static str>,
    /// The row that a dead end or an explored branch ran out in.
    retreat_row: usize,
    masks: Option<Vec<usize>>,
    attacks: Option<Vec<usize>>,
    random: bool,
}

impl Insight {
    pub fn new(insight: frontend::Insight, path: &[Square]) -> Self {
        let (retreat, retreat_row) = match insight.retreat {
            None => (None, 0),
            Some(Retreat::Solved) => (Some("solved"), 0),
            Some(Retreat::DeadEnd(row)) => (Some("deadEnd"), row),
            Some(Retreat::Explored(row)) => (Some("explored"), row),
        };
        Self {
            path: pairs(path),
            row: insight.row,
            free: insight.free,
            retreat,
            retreat_row,
            masks: insight.masks.map(|masks| masks.map(|mask| mask as usize).to_vec()),
            attacks: insight.attacks.map(|attacks| attacks.into_iter().map(usize::from).collect()),
            random: insight.random,
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Survey {
    steps: f64,
    tried: f64,
    solutions: f64,
    listed: f64,
    first_solution: Option<f64>,
    complete: bool,
}

impl From<frontend::Survey> for Survey {
    fn from(survey: frontend::Survey) -> Self {
        Self {
            steps: survey.steps as f64,
            tried: survey.tried as f64,
            solutions: survey.solutions as f64,
            listed: survey.listed as f64,
            first_solution: survey.first_solution.map(|index| index as f64),
            complete: survey.complete,
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Found {
    index: f64,
    solution: Vec<usize>,
}

impl From<&frontend::Found> for Found {
    fn from(found: &frontend::Found) -> Self {
        Self { index: found.index as f64, solution: found.solution.clone() }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TreeNode {
    #[tsify(type = "number | null")]
    parent: Option<usize>,
    depth: usize,
    row: usize,
    col: usize,
    #[tsify(type = "number | null")]
    index: Option<f64>,
    #[tsify(type = r#""ahead" | "pruned" | "open" | "deadEnd" | "fruitful" | "solution""#)]
    outcome: &'static str,
    on_path: bool,
    tried: f64,
    solutions: f64,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Nodes(Vec<TreeNode>);

impl From<&[frontend::Node]> for Nodes {
    fn from(nodes: &[frontend::Node]) -> Self {
        let convert = |node: &frontend::Node| TreeNode {
            parent: node.parent,
            depth: node.depth,
            row: node.square.row,
            col: node.square.col,
            index: node.index.map(|index| index as f64),
            outcome: match node.outcome {
                Outcome::Ahead => "ahead",
                Outcome::Pruned => "pruned",
                Outcome::Open => "open",
                Outcome::DeadEnd => "deadEnd",
                Outcome::Fruitful => "fruitful",
                Outcome::Solution => "solution",
            },
            on_path: node.on_path,
            tried: node.tried as f64,
            solutions: node.solutions as f64,
        };
        Self(nodes.iter().map(convert).collect())
    }
}
