use super::details::flags_of;
use super::history::{Cursor, History, ListedSolution, Summary};
use super::stepper::{Counters, Stepper};
use super::{
    Action, Capabilities, Details, Ending, Node, RemovalReason, State, Step, Strategy, tree,
};
use crate::board::{Conflict, Line, MAX_SIZE, Puzzle, Square, adjacent_conflicts};

/// How far before a target copies are left, so that stepping back from it is cheap too.
const RECENT_DISTANCES: [u64; 6] = [1 << 7, 1 << 10, 1 << 13, 1 << 16, 1 << 19, 1 << 22];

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

/// Goes to any step of any strategy. Long work takes a budget of steps, so it can be done in slices.
pub struct Timeline {
    capabilities: Capabilities,
    history: History,
    now: Cursor,
    recent: [Option<Cursor>; RECENT_DISTANCES.len()],
    /// Runs ahead to measure the search.
    lookahead: Option<Cursor>,
    /// Fetches solutions that have left the cache.
    reader: Option<Cursor>,
}

impl Timeline {
    /// Stands before the first step. With `unique`, lists one solution of each symmetry class.
    pub fn new(puzzle: &Puzzle, strategy: Strategy, seed: u32, unique: bool) -> Self {
        Self::of(puzzle, strategy.start(puzzle, seed), strategy.capabilities(), unique)
    }

    /// The same for any stepper that stands before its first step.
    pub(crate) fn of(
        puzzle: &Puzzle,
        stepper: Box<dyn Stepper>,
        capabilities: Capabilities,
        unique: bool,
    ) -> Self {
        let now = Cursor { stepper, counters: Counters::default(), listed: 0 };
        let history = History::new(puzzle, &now, unique);
        Self {
            capabilities,
            history,
            now,
            recent: Default::default(),
            lookahead: None,
            reader: None,
        }
    }

    /// How many steps have been taken.
    pub fn index(&self) -> u64 {
        self.now.counters.index
    }

    /// Takes the next step, if there is one.
    pub fn step(&mut self) -> Option<Step> {
        if self.now.stepper.is_done() {
            return None;
        }
        let next = self.index() + 1;
        self.history.advance(&mut self.now, next, 0);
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
            let level = RECENT_DISTANCES.iter().rposition(|&distance| distance < left);
            let waypoint = target - level.map_or(0, |level| RECENT_DISTANCES[level]);
            let solutions = self.now.counters.solutions;
            let below_floor =
                self.history.advance(&mut self.now, waypoint.min(out_of_budget), floor);
            if let Some(level) = level.filter(|_| self.index() == waypoint) {
                self.recent[level] = Some(self.now.clone());
            }
            if below_floor || (until == Until::Solution && self.now.counters.solutions > solutions)
            {
                break;
            }
        }
        true
    }

    /// Goes past the next dead end and gives its step, which is the last before a queen is taken back
    /// because she left a row with no square. It gives `Some(None)` at the end of the search, and
    /// `None` if it has to be called again.
    pub fn next_dead_end(&mut self, budget: u64) -> Option<Option<u64>> {
        if self.now.stepper.is_done() {
            return Some(None);
        }
        let has_stopped = self.go(u64::MAX, Until::FewerThan(MAX_SIZE + 1), budget);
        let reason = self.now.stepper.details().removal_reason;
        let is_dead_end = has_stopped && matches!(reason, Some(RemovalReason::DeadEnd(_)));
        is_dead_end.then(|| Some(self.index() - 1))
    }

    /// Goes to the next step whose action is wanted, and answers as [`Self::next_dead_end`] does.
    pub fn next_where(
        &mut self,
        is_wanted: impl Fn(&Action) -> bool,
        budget: u64,
    ) -> Option<Option<u64>> {
        for _ in 0..budget {
            let step = self.step();
            if step.as_ref().is_none_or(|step| is_wanted(&step.action)) {
                return Some(step.map(|step| step.index));
            }
        }
        None
    }

    /// Continues from the latest copy at or before `target`, unless the present is nearer.
    fn jump_near(&mut self, target: u64) {
        let mut nearest = self.history.at_step(target);
        for copy in self.recent.iter().chain([&self.lookahead]).flatten() {
            if (nearest.counters.index..=target).contains(&copy.counters.index) {
                nearest = copy;
            }
        }
        if !(nearest.counters.index..=target).contains(&self.index()) {
            self.now = nearest.clone();
        }
    }

    /// Extends the summary by up to `budget` steps, without moving the present.
    pub fn look_ahead(&mut self, budget: u64) -> Summary {
        let lookahead = self.lookahead.get_or_insert_with(|| self.now.clone());
        if lookahead.counters.index < self.now.counters.index {
            *lookahead = self.now.clone();
        }
        let limit = lookahead.counters.index.saturating_add(budget);
        while lookahead.counters.index < limit && !self.history.summary.complete {
            self.history.advance(lookahead, limit, 0);
        }
        self.summary()
    }

    /// What is known of the whole search.
    pub fn summary(&self) -> Summary {
        self.history.summary
    }

    /// The listed solution at `place`, which the summary must have passed. Gives `None` when
    /// `budget` steps were not enough; the next call carries on from there.
    pub fn solution(&mut self, place: u64, budget: u64) -> Option<&ListedSolution> {
        if self.history.cached(place).is_none() && place < self.history.summary.listed {
            let checkpoint = self.history.before_solution(place);
            let is_usable = |reader: &Cursor| {
                reader.listed <= place && reader.counters.index >= checkpoint.counters.index
            };
            let mut reader =
                self.reader.take().filter(is_usable).unwrap_or_else(|| checkpoint.clone());
            let limit = reader.counters.index.saturating_add(budget);
            while reader.listed <= place && reader.counters.index < limit {
                self.history.advance(&mut reader, limit, 0);
            }
            self.reader = Some(reader);
        }
        self.history.cached(place)
    }

    /// The steps at which a timeline should mark solutions.
    pub fn solution_marks(&self) -> Vec<u64> {
        self.history.solution_marks()
    }

    /// Where the search stands.
    pub fn state(&self) -> State {
        let Counters { index, tried, placed, solutions } = self.now.counters;
        State {
            n: self.history.puzzle.n(),
            index,
            step: self.last_step(),
            queens: self.history.puzzle.queens_with(&self.path()),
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
    pub fn details(&self) -> Details {
        let puzzle = &self.history.puzzle;
        let Cursor { stepper, counters, .. } = &self.now;
        let Capabilities { finds_all, keeps_to_free_squares, uses_masks, uses_flags, .. } =
            self.capabilities;
        let mut details = stepper.details();
        if !keeps_to_free_squares {
            details.free.clear();
            details.choices.clear();
        }
        Details {
            path: self.path(),
            masks: details.masks.filter(|_| uses_masks),
            flags: uses_flags.then(|| flags_of(puzzle.n(), &puzzle.queens_with(&self.path()))),
            conflicts: match stepper.last_action() {
                None => adjacent_conflicts(&puzzle.queens()).collect(),
                Some(Action::Reject(square, _)) if uses_flags => {
                    self.first_flagged(square).into_iter().collect()
                }
                Some(Action::Reject(square, conflict)) => vec![self.plainest(square, conflict)],
                Some(_) => Vec::new(),
            },
            ending: stepper
                .is_done()
                .then(|| Ending::of(puzzle, finds_all, counters.index, counters.solutions)),
            ..details
        }
    }

    /// A test of the flags stops at the first that is set: the column's, then each diagonal's.
    fn first_flagged(&self, refused: Square) -> Option<Conflict> {
        let queens = self.history.puzzle.queens_with(&self.path());
        let attacks = queens.iter().filter_map(|&queen| Conflict::on(refused, &[queen]));
        attacks.min_by_key(|attack| attack.line)
    }

    /// A board that is checked only when full may have many attacks. A shared column is the one
    /// that a reader sees first, so it is named if there is one, and the refused square's if it can be.
    fn plainest(&self, refused: Square, named: Conflict) -> Conflict {
        if self.capabilities.keeps_to_free_squares || named.line == Line::Column {
            return named;
        }
        let queens = self.history.puzzle.queens_with(&self.path());
        let on_refused = queens.iter().find(|queen| queen.col == refused.col);
        let on_refused =
            on_refused.map(|&attacker| Conflict { attacker, target: refused, line: Line::Column });
        let in_column = || adjacent_conflicts(&queens).find(|pair| pair.line == Line::Column);
        on_refused.or_else(in_column).unwrap_or(named)
    }

    /// The tree of the finished search, unless it is larger than exhaustive search's at N=4.
    pub fn whole_tree(&self) -> Option<Vec<Node>> {
        tree::whole(self.history.at_step(0).clone(), u64::MAX, 4 + 16 + 64 + 256)
    }

    /// The whole tree if it is small, else the current path with its siblings.
    pub fn tree(&self) -> Vec<Node> {
        let window = self.now.stepper.tree_window();
        if window.is_empty() || self.history.puzzle.n() > WHOLE_TREE_SIZE {
            return window;
        }
        tree::whole(self.history.at_step(0).clone(), self.index(), WHOLE_TREE_NODES)
            .unwrap_or(window)
    }
}
