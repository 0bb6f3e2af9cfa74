use super::archive::{Archive, Cursor, Found, Survey};
use super::stepper::{Insight, Tally};
use super::{Node, State, Step, Strategy, tree};
use crate::{Puzzle, Square};

/// How far before a target copies are left, so that stepping back from it is cheap too.
const TRAIL: [u64; 6] = [1 << 7, 1 << 10, 1 << 13, 1 << 16, 1 << 19, 1 << 22];

/// A tree is shown whole up to the size of N=4's under backtracking.
const WHOLE_TREE_SIZE: usize = 4;
const WHOLE_TREE_NODES: usize = 60;

/// What ends a move forward, besides its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    /// Nothing else.
    Target,
    /// The next solution.
    Solution,
    /// The next removal that leaves fewer than this many placed queens.
    FewerThan(usize),
}

/// Time travel for any strategy. Long work takes a budget of steps, so it can be done in slices.
pub struct Timeline {
    archive: Archive,
    now: Cursor,
    trail: [Option<Cursor>; TRAIL.len()],
    /// Runs ahead to measure the search.
    scout: Option<Cursor>,
    /// Fetches solutions that have left the cache.
    reader: Option<Cursor>,
}

impl Timeline {
    /// Stands before the first step. With `unique`, lists one solution of each symmetry class.
    pub fn new(puzzle: &Puzzle, strategy: Strategy, seed: u32, unique: bool) -> Self {
        let now =
            Cursor { stepper: strategy.start(puzzle, seed), tally: Tally::default(), listed: 0 };
        let archive = Archive::new(puzzle, &now, unique);
        Self { archive, now, trail: Default::default(), scout: None, reader: None }
    }

    /// How many steps have been taken.
    pub fn index(&self) -> u64 {
        self.now.tally.index
    }

    /// Takes the next step, if there is one.
    pub fn step(&mut self) -> Option<Step> {
        if self.now.stepper.is_done() {
            return None;
        }
        let next = self.index() + 1;
        self.archive.advance(&mut self.now, next, 0);
        self.last_step()
    }

    /// Moves toward step `target`, taking at most `budget` steps. True once it has arrived, met
    /// `until` or reached the end.
    pub fn go(&mut self, target: u64, until: Until, budget: u64) -> bool {
        if until == Until::Target || target < self.index() {
            self.jump_near(target);
        }
        let floor = if let Until::FewerThan(queens) = until { queens } else { 0 };
        let out_of_budget = self.index().saturating_add(budget);
        while self.index() < target && !self.now.stepper.is_done() {
            if self.index() == out_of_budget {
                return false;
            }
            let left = target - self.index();
            let level = TRAIL.iter().rposition(|&distance| distance < left);
            let waypoint = target - level.map_or(0, |level| TRAIL[level]);
            let solutions = self.now.tally.solutions;
            let fell = self.archive.advance(&mut self.now, waypoint.min(out_of_budget), floor);
            if let Some(level) = level.filter(|_| self.index() == waypoint) {
                self.trail[level] = Some(self.now.clone());
            }
            if fell || (until == Until::Solution && self.now.tally.solutions > solutions) {
                break;
            }
        }
        true
    }

    /// Takes up the latest copy at or before `target`, unless the present is nearer.
    fn jump_near(&mut self, target: u64) {
        let mut nearest = self.archive.at_step(target);
        for copy in self.trail.iter().chain([&self.scout]).flatten() {
            if (nearest.tally.index..=target).contains(&copy.tally.index) {
                nearest = copy;
            }
        }
        if !(nearest.tally.index..=target).contains(&self.index()) {
            self.now = nearest.clone();
        }
    }

    /// Extends the survey by up to `budget` steps, without moving the present.
    pub fn scout(&mut self, budget: u64) -> Survey {
        let scout = self.scout.get_or_insert_with(|| self.now.clone());
        if scout.tally.index < self.now.tally.index {
            *scout = self.now.clone();
        }
        let limit = scout.tally.index.saturating_add(budget);
        while scout.tally.index < limit && !self.archive.survey.complete {
            self.archive.advance(scout, limit, 0);
        }
        self.survey()
    }

    /// What is known of the whole search.
    pub fn survey(&self) -> Survey {
        self.archive.survey
    }

    /// The listed solution at `place`, which the survey must have passed. Gives `None` when
    /// `budget` steps were not enough; the next call carries on from there.
    pub fn solution(&mut self, place: u64, budget: u64) -> Option<&Found> {
        if self.archive.cached(place).is_none() && place < self.archive.survey.listed {
            let checkpoint = self.archive.before_solution(place);
            let on_its_way = |reader: &Cursor| {
                reader.listed <= place && reader.tally.index >= checkpoint.tally.index
            };
            let mut reader =
                self.reader.take().filter(on_its_way).unwrap_or_else(|| checkpoint.clone());
            let limit = reader.tally.index.saturating_add(budget);
            while reader.listed <= place && reader.tally.index < limit {
                self.archive.advance(&mut reader, limit, 0);
            }
            self.reader = Some(reader);
        }
        self.archive.cached(place)
    }

    /// The steps at which a timeline should mark solutions.
    pub fn solution_marks(&self) -> Vec<u64> {
        self.archive.solution_marks()
    }

    /// Where the search stands.
    pub fn state(&self) -> State {
        let Tally { index, tried, placed, solutions } = self.now.tally;
        State {
            n: self.archive.puzzle.n(),
            index,
            step: self.last_step(),
            queens: self.archive.puzzle.queens_with(&self.path()),
            tried,
            placed,
            solutions,
            done: self.now.stepper.is_done(),
        }
    }

    fn last_step(&self) -> Option<Step> {
        Some(Step { index: self.index(), action: self.now.stepper.last_action()? })
    }

    /// The queens the search has placed, oldest first: its call stack.
    pub fn path(&self) -> Vec<Square> {
        self.now.stepper.path()
    }

    /// What the strategy knows now.
    pub fn insight(&self) -> Insight {
        Insight { path: self.path(), ..self.now.stepper.insight() }
    }

    /// The whole tree if it is small, else the current path with its siblings.
    pub fn tree(&self) -> Vec<Node> {
        let window = self.now.stepper.tree_window();
        if window.is_empty() || self.archive.puzzle.n() > WHOLE_TREE_SIZE {
            return window;
        }
        tree::whole(self.archive.at_step(0).clone(), self.index(), WHOLE_TREE_NODES)
            .unwrap_or(window)
    }
}
