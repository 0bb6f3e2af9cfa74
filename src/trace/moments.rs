//! The moments at which a search breaks the rules, as one size shows them.

use super::answer::Answer;
use super::outline::Lines;
use super::run::{Run, StopKind};
use super::search::{EventKind, Search};
use super::tree::ROOT;
use crate::Conflict;
use crate::check::Fault;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub enum WrongKind {
    /// The test lets an attacked queen through.
    Accepted,
    /// The last queen is counted before she is tested.
    Unchecked,
    /// The test refuses a safe square.
    Refused,
    /// The loop never comes to a safe square.
    Skipped,
    /// The loop is left before it comes to a safe square.
    LeftEarly,
    /// A safe square gets no queen, and the calls do not show why.
    Untried,
    /// The loop goes past the edge of the board.
    OffBoard,
    /// A board is taken as full while a row is empty.
    EarlyGoal,
    /// A full board is not taken as full.
    LateGoal,
    /// A queen's mark stays after her call has returned.
    Kept,
    /// A queen is written into nothing that the test reads.
    Unstored,
    /// The rows of a board are one list, so a queen shows in all of them.
    SharedRows,
    /// An array is too short for the queen that is being placed.
    Overflow,
}

/// A wrong moment. Its square is in the board of the replay, whose rows are the lines that the
/// program fills.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct Wrong {
    pub kind: WrongKind,
    /// The step of the replay that shows it.
    pub step: u64,
    pub row: usize,
    /// It may be one past either edge of the board.
    pub col: i32,
    pub attack: Option<Conflict>,
    /// The lines to mend, if the source shows which they are.
    pub lines: Option<Lines>,
    /// Those that keep a mark, never get one, or have shared rows.
    pub variables: Vec<String>,
}

/// All that is known of a program at one size.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub run: &'a Run,
    pub answer: &'a Answer,
    pub search: &'a Search,
    pub is_right: bool,
}

impl Case<'_> {
    pub fn at(&self, kind: WrongKind, step: u64, depth: usize, col: i32) -> Wrong {
        let row = self.search.row_at(depth);
        Wrong { kind, step, row, col, attack: None, lines: None, variables: Vec::new() }
    }

    pub fn at_queen(&self, kind: WrongKind, choice: usize) -> Wrong {
        let queen = &self.search.tree[choice];
        let wrong = self.at(kind, self.search.steps[choice][0], queen.depth, queen.col);
        Wrong { attack: self.search.attack_on(choice), ..wrong }
    }

    /// Whether each full board of the search is in the output. A program that throws some away
    /// tests them at the end, and may place anything before.
    pub fn keeps_full_boards(&self) -> bool {
        let (search, found) = (self.search, self.answer.found());
        let full = search.kept_at(search.tree.n).count() as u64;
        self.run.is_whole() && (search.style.hides_last_row || full <= found)
    }

    pub fn accepted(&self) -> Option<Wrong> {
        let tree = &self.search.tree;
        let is_accepted = |&it: &usize| tree[it].attacker.is_some() && !self.search.is_rejected(it);
        tree.queens().find(is_accepted).map(|it| self.at_queen(WrongKind::Accepted, it))
    }

    /// The first attacked square of the last row, for a program that is known to test none there.
    pub fn unchecked(&self) -> Option<Wrong> {
        let Search { tree, steps, .. } = self.search;
        let parent = self.search.kept_at(tree.n - 1).next()?;
        let (col, attacker) =
            (0..tree.n as i32).find_map(|col| Some((col, tree.attacker_under(parent, col)?)))?;
        let child = tree[parent].children.iter().find(|&&child| tree[child].col == col);
        let wrong = self.at(WrongKind::Unchecked, steps[*child.unwrap_or(&parent)][0], tree.n, col);
        let target = crate::Square::new(wrong.row, col as usize);
        Some(Wrong { attack: self.search.attack_by(attacker, target), ..wrong })
    }

    pub fn off_board(&self) -> Option<Wrong> {
        let Search { tree, events, passes, .. } = self.search;
        let chosen = tree.queens().find(|&it| !tree.has_column(tree[it].col));
        let chosen = chosen.map(|it| (tree[it].depth, tree[it].col));
        // An array may refuse the column before any call is made for it.
        let has_crashed =
            matches!(self.run.stop_kind(), Some(StopKind::Error | StopKind::Overflow));
        let overran = tree
            .ancestry(tree.last())
            .chain([ROOT])
            .find(|&it| has_crashed && tree[it].depth < tree.n && passes[it] == Some(tree.n + 1));
        let (depth, col) = chosen.or(overran.map(|it| (tree[it].depth + 1, tree.n as i32)))?;
        let step = match (chosen, overran) {
            (None, Some(parent)) => self.step_before(parent, col),
            _ => events.len() as u64,
        };
        Some(self.at(WrongKind::OffBoard, step, depth, col))
    }

    pub fn early_goal(&self) -> Option<Wrong> {
        let Search { tree, passes, steps, .. } = self.search;
        let depth = tree.choices.iter().enumerate().filter(|(it, _)| !self.search.is_rejected(*it));
        let depth = depth.map(|(_, choice)| choice.depth).max().filter(|&depth| depth < tree.n)?;
        let deepest: Vec<_> = self.search.kept_at(depth).collect();
        let is_counted = self.answer.found() == deepest.len() as u64 || self.run.is_cut;
        let returns_at_once = deepest.iter().all(|&it| passes[it] == Some(0));
        let col = tree.untried_under(deepest[0]).next().unwrap_or(0);
        (is_counted && returns_at_once && self.run.stop.is_none())
            .then(|| self.at(WrongKind::EarlyGoal, steps[deepest[0]][0], depth + 1, col))
    }

    pub fn late_goal(&self) -> Option<Wrong> {
        let Search { tree, passes, .. } = self.search;
        let solution = self.search.kept_at(tree.n).find(|&it| tree[it].is_sound)?;
        (passes[solution] > Some(0) && self.answer.found() == 0)
            .then(|| self.at_queen(WrongKind::LateGoal, solution))
    }

    /// The step after which a loop comes to a column.
    fn step_before(&self, parent: usize, col: i32) -> u64 {
        let Search { tree, steps, events, .. } = self.search;
        let children = &tree[parent].children;
        let goes_right = match (&children[..], &tree[ROOT].children[..]) {
            (&[a, b, ..], _) | (_, &[a, b, ..]) => tree[a].col < tree[b].col,
            (_, first) => first.iter().all(|&only| 2 * tree[only].col < tree.n as i32),
        };
        let before = children.iter().rfind(|&&child| (tree[child].col < col) == goes_right);
        before.map_or(steps[parent][0], |&child| steps[child][1]).min(events.len() as u64)
    }

    /// The safe squares that get no queen, each as its step, its parent and its column, in order.
    pub fn passed_over(&self) -> Vec<(u64, usize, i32)> {
        let Search { tree, style, ends_open, .. } = self.search;
        let is_mirrored = tree.tries_half() && !self.search.counts(self.answer.found())
            || tree.tries_half() && self.answer.found() == 0 && tree.n > 4;
        let is_due = |&it: &usize| {
            tree[it].is_sound
                && !(style.hides_last_row && tree[it].depth + 1 == tree.n)
                && !(*ends_open && tree.is_open(it) && tree[it].children.is_empty())
        };
        let mut squares = Vec::new();
        for parent in (0..tree.choices.len()).filter(is_due) {
            // Where a search leaves off, only the squares before its last choice are due.
            let last = tree[parent].children.last().map(|&child| self.search.steps[child][0]);
            let is_left = *ends_open && tree.is_open(parent);
            for col in tree.untried_under(parent) {
                let step = self.step_before(parent, col);
                let is_other_half = parent == ROOT && is_mirrored && 2 * col >= tree.n as i32;
                if !(is_other_half || is_left && Some(step) >= last) {
                    squares.push((step, parent, col));
                }
            }
        }
        squares.sort_unstable();
        squares
    }

    /// Why a safe square got no queen, going by how often the loop went round.
    pub fn untried(&self, has_guards: bool, is_column_used: &dyn Fn(i32) -> bool) -> Option<Wrong> {
        let Search { tree, passes, style, .. } = self.search;
        let &(step, parent, col) = self.passed_over().first()?;
        let is_loop_whole = passes.iter().any(|&it| it >= Some(tree.n));
        if style.checks_on_entry && parent != ROOT && tree[parent].children.is_empty() {
            return Some(self.at_queen(WrongKind::Refused, parent));
        }
        let kind = match passes[parent] {
            Some(passes) if passes >= tree.n && is_column_used(col) => WrongKind::Refused,
            Some(passes) if passes >= tree.n && tree.last() == ROOT => WrongKind::Refused,
            Some(passes) if passes >= tree.n => WrongKind::Untried,
            Some(1..) if is_loop_whole => WrongKind::LeftEarly,
            Some(_) if !has_guards && !style.checks_on_entry => WrongKind::Refused,
            _ if !is_column_used(col) && !is_loop_whole => WrongKind::Skipped,
            _ => WrongKind::Untried,
        };
        Some(self.at(kind, step, tree[parent].depth + 1, col))
    }

    /// Whether the output lacks solutions, and has no more than the search has come to.
    pub fn loses_solutions(&self) -> bool {
        let (found, reached) = (self.answer.found(), self.search.solutions());
        let is_doubled = self.search.tree.tries_half() && found <= 2 * reached;
        self.run.is_whole()
            && Some(reached) < self.answer.expected()
            && !(self.search.ends_open && reached > 0)
            && (self.search.counts(found) || is_doubled || self.answer.boards() > 0)
    }

    pub fn first_removal(&self) -> Option<(u64, usize)> {
        let mut events = self.search.events.iter().zip(1..);
        events.find(|(it, _)| it.kind == EventKind::Remove).map(|(it, step)| (step, it.choice))
    }

    /// Whether all that goes wrong could be the doing of queens that have been taken back.
    pub fn fits_kept_marks(&self, may_accept: bool) -> bool {
        let Search { tree, steps, passes, ends_open, .. } = self.search;
        let first_removal = self.first_removal().map_or(u64::MAX, |(step, _)| step);
        // A mark makes the test refuse a square, and does not end a loop.
        let is_loop_whole = passes.iter().any(|&it| it >= Some(tree.n));
        let is_left_early = |parent: usize| {
            is_loop_whole
                && !(*ends_open && tree.is_open(parent))
                && passes[parent].is_some_and(|it| (1..tree.n).contains(&it))
        };
        let is_explained = |&(step, parent, col): &(u64, usize, i32)| {
            !is_left_early(parent)
                && (tree.queens().take_while(|&it| steps[it][0] <= step))
                    .any(|it| steps[it][1] <= step && tree.reaches(it, tree[parent].depth + 1, col))
        };
        self.passed_over().iter().take(20).all(is_explained)
            && self.accepted().is_none_or(|wrong| may_accept && wrong.step > first_removal)
    }

    /// Whether it shows boards with two queens in one row, which no search by rows has made.
    pub fn shows_old_queens(&self) -> bool {
        let invalid = self.answer.report.iter().flat_map(|report| &report.invalid);
        let crowded = invalid.filter(|it| matches!(it.fault, Fault::Attack { .. }));
        crowded.filter_map(|it| it.board.as_ref()).any(|board| board.queens.len() > board.n)
    }
}
