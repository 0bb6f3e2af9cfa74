//! The search tree as data: one node for each square that is tried.

use super::Action;
use super::history::Cursor;
use crate::Square;

/// What became of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub enum Outcome {
    /// It has not been tried yet.
    Untried,
    /// It was refused, and nothing under it is visited.
    Pruned,
    /// Its queen is on the board.
    Open,
    /// Its queen was taken back without leading to a solution.
    DeadEnd,
    /// Its queen was taken back, and solutions lay deeper under it.
    LedToSolution,
    /// Its queen completed a solution.
    Solution,
}

/// A square in the search tree. Parents come before their children.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub struct Node {
    /// The place of its parent in the list; none under the root.
    pub parent: Option<usize>,
    /// How many ancestors it has, the root left out.
    pub depth: usize,
    /// The square.
    pub square: Square,
    /// The step that tries it, where that is known.
    pub index: Option<u64>,
    /// What has become of it so far.
    pub outcome: Outcome,
    /// Whether its queen is on the board.
    pub on_path: bool,
    /// The squares tried under it, once it is finished.
    pub tried: u64,
    /// The solutions under it, once it is finished.
    pub solutions: u64,
}

impl Node {
    pub(crate) fn untried(parent: Option<usize>, depth: usize, square: Square) -> Self {
        let outcome = Outcome::Untried;
        Self { parent, depth, square, index: None, outcome, on_path: false, tried: 0, solutions: 0 }
    }

    pub(crate) fn finish(&mut self, tried: u64, solutions: u64) {
        self.tried = tried;
        self.solutions = solutions;
        self.on_path = false;
        self.outcome = match (solutions, tried) {
            (0, _) => Outcome::DeadEnd,
            (_, 0) => Outcome::Solution,
            _ => Outcome::LedToSolution,
        };
    }
}

/// The whole tree of the search that `cursor` stands at the start of, as it looks after step
/// `now`, unless it has more than `max_nodes` nodes.
pub(crate) fn whole(mut cursor: Cursor, now: u64, max_nodes: usize) -> Option<Vec<Node>> {
    let mut nodes: Vec<Node> = Vec::new();
    let mut path = Vec::new();
    while !cursor.stepper.is_done() {
        let index = cursor.counters.index + 1;
        cursor.stepper.advance(&mut cursor.counters, index, 0);
        let counters = cursor.counters;
        let happened = index <= now;
        match cursor.stepper.last_action()? {
            action @ (Action::Place(square) | Action::Reject(square, _)) => {
                let placed = matches!(action, Action::Place(_));
                let mut node = Node::untried(path.last().map(|&(at, _)| at), path.len(), square);
                node.index = Some(index);
                if happened {
                    node.outcome = if placed { Outcome::Open } else { Outcome::Pruned };
                    node.on_path = placed;
                }
                if placed {
                    path.push((nodes.len(), counters));
                }
                nodes.push(node);
            }
            Action::Remove(_) => {
                let (at, entered) = path.pop()?;
                if happened {
                    nodes[at].finish(
                        counters.tried - entered.tried,
                        counters.solutions - entered.solutions,
                    );
                }
            }
            Action::Solution(_) if happened => nodes[path.last()?.0].outcome = Outcome::Solution,
            _ => {}
        }
        if nodes.len() > max_nodes {
            return None;
        }
    }
    Some(nodes)
}
