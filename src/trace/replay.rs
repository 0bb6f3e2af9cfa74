//! A program's search as a [`Stepper`], so that the one timeline and the one player serve it.

use super::run::{Run, Variable};
use super::search::{Event, EventKind, Search};
use super::tree::ROOT;
use crate::search::{Capabilities, Counters, Details, Node, Outcome, Stepper, Timeline};
use crate::{Action, Conflict, Line, Puzzle, Solution, Square};
use std::sync::Arc;

const CAPABILITIES: Capabilities =
    Capabilities { keeps_to_free_squares: false, ..Capabilities::DEPTH_FIRST };

/// What the program was doing at one step.
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct Frame {
    /// The line that made the call.
    line: u32,
    variables: Vec<Variable>,
    /// The attack on the queen of this step, which a faulty program may go on from.
    attack: Option<Conflict>,
}

impl Search {
    pub fn timeline(self: &Arc<Self>) -> Option<Timeline> {
        let replay = Replay { search: Arc::clone(self), index: 0 };
        let puzzle = Puzzle::new(self.tree.n).ok()?;
        Some(Timeline::of(&puzzle, Box::new(replay), CAPABILITIES, false))
    }

    pub fn frame(&self, run: &Run, step: usize) -> Option<Frame> {
        let Event { choice, .. } = *self.events.get(step.checked_sub(1)?)?;
        let call = &run.calls[self.tree[choice].call?];
        let variables = run.variables_at(&call.variables).cloned().collect();
        Some(Frame { line: call.line, variables, attack: self.attack_on(choice) })
    }

    pub fn attack_by(&self, attacker: usize, target: Square) -> Option<Conflict> {
        let attacker = self.square_of(attacker);
        Some(Conflict { attacker, target, line: Line::between(attacker, target)? })
    }

    pub fn attack_on(&self, choice: usize) -> Option<Conflict> {
        self.attack_by(self.tree[choice].attacker?, self.square_of(choice))
    }
}

#[derive(Clone)]
struct Replay {
    search: Arc<Search>,
    /// How many steps have been taken.
    index: usize,
}

impl Replay {
    fn last_event(&self) -> Option<Event> {
        self.search.events[..self.index].last().copied()
    }

    /// The choices whose queens are on the board, oldest first.
    fn standing(&self) -> Vec<usize> {
        let tree = &self.search.tree;
        let newest = self.last_event().map_or(ROOT, |Event { kind, choice }| match kind {
            EventKind::Place | EventKind::Solution => choice,
            EventKind::Reject | EventKind::Remove => tree[choice].parent,
        });
        let mut standing: Vec<_> = tree.ancestry(newest).collect();
        standing.reverse();
        standing
    }

    /// The choices under the root and under each standing queen, but for any that cannot be reached.
    fn window(&self) -> Vec<usize> {
        let Search { tree, steps, .. } = &*self.search;
        let parents = [ROOT].into_iter().chain(self.standing());
        let children = parents.flat_map(|parent| tree[parent].children.iter().copied());
        children.filter(|&choice| steps[choice][0] != u64::MAX).collect()
    }

    fn node(&self, choice: usize, parent: Option<usize>) -> Node {
        let search = &self.search;
        let [placed, removed] = search.steps[choice];
        let now = self.index as u64;
        let depth = search.tree[choice].depth - 1;
        let mut node = Node::untried(parent, depth, search.square_of(choice));
        node.index = Some(placed);
        if placed > now {
            return node;
        }
        let below = &search.events[placed as usize..removed.min(now) as usize];
        let count = |kind| below.iter().filter(|event| event.kind == kind).count() as u64;
        if placed == removed {
            node.outcome = Outcome::Pruned;
        } else if removed <= now {
            let tried = count(EventKind::Place) + count(EventKind::Reject);
            node.finish(tried, count(EventKind::Solution));
        } else {
            let is_solved = below.first().is_some_and(|it| it.kind == EventKind::Solution);
            node.outcome = if is_solved { Outcome::Solution } else { Outcome::Open };
            node.on_path = true;
        }
        node
    }
}

impl Stepper for Replay {
    fn advance(&mut self, counters: &mut Counters, limit: u64, floor: usize) -> bool {
        while counters.index < limit && !self.is_done() {
            let Event { kind, choice } = self.search.events[self.index];
            self.index += 1;
            counters.index += 1;
            counters.tried += u64::from(matches!(kind, EventKind::Place | EventKind::Reject));
            counters.placed += u64::from(kind == EventKind::Place);
            counters.solutions += u64::from(kind == EventKind::Solution);
            match kind {
                EventKind::Solution => break,
                EventKind::Remove if self.search.tree[choice].depth <= floor => return true,
                _ => {}
            }
        }
        false
    }

    fn is_done(&self) -> bool {
        self.index == self.search.events.len()
    }

    fn last_action(&self) -> Option<Action> {
        let Event { kind, choice } = self.last_event()?;
        let square = self.search.square_of(choice);
        Some(match kind {
            EventKind::Place => Action::Place(square),
            EventKind::Reject => Action::Reject(square, self.search.attack_on(choice)?),
            EventKind::Remove => Action::Remove(square),
            EventKind::Solution => Action::Solution(self.columns()),
        })
    }

    fn path(&self) -> Vec<Square> {
        self.standing().into_iter().map(|choice| self.search.square_of(choice)).collect()
    }

    fn columns(&self) -> Solution {
        let mut columns = vec![0; self.search.tree.n];
        for queen in self.path() {
            columns[queen.row] = queen.col;
        }
        columns
    }

    fn details(&self) -> Details {
        let search = &self.search;
        let is_refused =
            |&it: &usize| search.is_rejected(it) && search.steps[it][0] <= self.index as u64;
        let refused = self.window().into_iter().filter(is_refused);
        Details { refused: refused.map(|it| search.square_of(it)).collect(), ..Details::default() }
    }

    fn tree_window(&self) -> Vec<Node> {
        let window = self.window();
        let parent_of =
            |choice| window.iter().position(|&it| it == self.search.tree[choice].parent);
        window.iter().map(|&choice| self.node(choice, parent_of(choice))).collect()
    }

    fn boxed_clone(&self) -> Box<dyn Stepper> {
        Box::new(self.clone())
    }
}
