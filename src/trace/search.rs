//! What kind of search a program makes, and its search at one size as numbered steps.

use super::answer::Answer;
use super::infer::{Reading, variables_following};
use super::run::Run;
use super::tree::{ROOT, Tree};
use crate::Square;

/// The sizes that are read first: large enough to tell readings apart, and small enough to be whole.
const TELLING_SIZES: [usize; 3] = [6, 5, 7];

/// How a program goes about its search, whatever N is.
#[derive(Clone, Debug)]
pub struct Style {
    pub reading: Reading,
    /// It calls first, so an attacked queen gets a call with no children.
    pub checks_on_entry: bool,
    /// It makes no call for its last queen.
    pub hides_last_row: bool,
    /// Its calls say how often their loop went round.
    pub counts_passes: bool,
    pub by_column: bool,
    /// It fills the last row first.
    pub starts_at_end: bool,
}

impl Style {
    pub fn of(sizes: &[(&Run, &Answer)]) -> Option<Self> {
        let mut sizes = sizes.to_vec();
        sizes.sort_by_key(|(_, Answer { n, .. })| {
            (TELLING_SIZES.iter().position(|it| it == n).unwrap_or(usize::MAX), usize::MAX - n)
        });
        let recurses = |run: &Run| run.calls.iter().any(|call| call.parent.is_some());
        let read = |&(run, answer): &(&Run, &Answer)| match sizes.iter().any(|it| recurses(it.0)) {
            true if answer.n < 4 => None,
            true => Reading::of(run, answer.n, answer.first_board()),
            false => Reading::without_choices(run),
        };
        let (reading, (run, answer)) = sizes.iter().find_map(|it| Some((read(it)?, *it)))?;
        let tree = reading.tree(run, answer.n, usize::MAX)?;

        let trees = sizes.iter().filter_map(|(run, answer)| {
            Some((reading.tree(run, answer.n, usize::MAX)?, answer.found()))
        });
        let depths: Vec<_> = trees.map(|(tree, found)| (tree.n - tree.depth(), found)).collect();
        let hides_last_row = depths.iter().all(|&(empty_rows, _)| empty_rows > 0)
            && depths.iter().any(|&(empty_rows, found)| empty_rows == 1 && found > 0);
        let counts_passes =
            run.calls.iter().any(|call| call.function == reading.function && call.passes > 0);
        let (by_column, starts_at_end) = direction(run, &tree, &reading);
        let checks_on_entry =
            checks_on_entry(&tree, |call| counts_passes.then(|| run.calls[call].passes));
        Some(Self {
            reading,
            checks_on_entry,
            hides_last_row,
            counts_passes,
            by_column,
            starts_at_end,
        })
    }
}

fn checks_on_entry(tree: &Tree, passes_of: impl Fn(usize) -> Option<usize>) -> bool {
    // One that stops early, or whose loop is off by one, still tries neighbouring columns in turn.
    let tries_in_turn = tree.choices.iter().all(|choice| {
        choice.children.windows(2).all(|pair| tree[pair[0]].col.abs_diff(tree[pair[1]].col) == 1)
    });
    let is_refused = |place: usize| {
        let choice = &tree[place];
        let passes = choice.call.and_then(&passes_of);
        // A faulty test may refuse every queen of the first row, which none attacks.
        let is_first = choice.depth == 1 && passes == Some(0);
        (choice.attacker.is_some() || is_first)
            && passes.unwrap_or(0) == 0
            && choice.depth < tree.n
            && choice.children.is_empty()
    };
    tries_in_turn && (1..tree.last()).any(is_refused)
}

/// Whether it goes by column, and whether from the end. Only the names of its variables tell.
fn direction(run: &Run, tree: &Tree, reading: &Reading) -> (bool, bool) {
    let is_named = |name: &str, word: &str| {
        let name = name.to_ascii_lowercase();
        name.contains(word) || name == word[..1]
    };
    let following = |line: &dyn Fn(i64) -> i64| {
        [-1, 0, 1].map(|base| variables_following(run, tree, |depth| line(depth) + base)).concat()
    };
    let forward = following(&|depth| depth - 1);
    let mut backward = following(&|depth| tree.n as i64 - depth);
    backward.retain(|name| is_named(name, "row") || is_named(name, "col"));
    // A search that never gets past its first line shows only what that line is passed as.
    let first = tree.queens().next().filter(|_| tree.depth() < 2).and_then(|it| tree[it].call);
    let passed = first.into_iter().flat_map(|call| run.variables_at(&run.calls[call].arguments));
    let passed: Vec<_> = passed.map(|it| it.name.as_str()).collect();
    let lines_are =
        |word| forward.iter().chain(&backward).chain(&passed).any(|name| is_named(name, word));
    let choice_is = |word| reading.variable().is_some_and(|name| is_named(name, word));
    let by_column =
        !lines_are("row") && !choice_is("col") && (lines_are("col") || choice_is("row"));
    (by_column, tree.depth() > 2 && !backward.is_empty() && forward.is_empty())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Place,
    Reject,
    Remove,
    Solution,
}

/// One step of a replay.
#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub kind: EventKind,
    pub choice: usize,
}

/// A program's search at one size.
#[derive(Debug)]
pub struct Search {
    pub style: Style,
    pub tree: Tree,
    /// They end before the first choice that is off the board, since that cannot be drawn.
    pub events: Vec<Event>,
    /// The step that puts each choice down, and the one that takes it back. A step that never comes
    /// is past the end.
    pub steps: Vec<[u64; 2]>,
    /// The passes of each choice's call, where they are known.
    pub passes: Vec<Option<usize>>,
    /// Whether it stops with its last queens on the board.
    pub ends_open: bool,
}

impl Search {
    pub fn new(style: &Style, run: &Run, answer: &Answer) -> Option<Self> {
        let tree = style.reading.tree(run, answer.n, usize::MAX)?;
        let passes_of =
            |call: Option<usize>| Some(run.calls[call?].passes).filter(|_| style.counts_passes);
        let passes: Vec<_> = tree.choices.iter().map(|choice| passes_of(choice.call)).collect();
        let first_row = &tree[ROOT].children;
        // A search that stops at a board leaves the loop of its first row at that board's queen.
        let stops_at_a_board = answer.boards() == 1
            && tree[tree.last()].depth + 1 >= tree.n
            && passes[ROOT].is_none_or(|passes| passes <= first_row.len());
        let mut search = Self {
            style: style.clone(),
            steps: vec![[u64::MAX; 2]; tree.choices.len()],
            events: Vec::new(),
            ends_open: !run.is_whole() || stops_at_a_board,
            passes,
            tree,
        };
        search.steps[ROOT][0] = 0;
        search.number_steps_under(ROOT);
        Some(search)
    }

    /// None once the steps have ended at a choice that is off the board.
    fn number_steps_under(&mut self, parent: usize) -> Option<()> {
        for choice in self.tree[parent].children.clone() {
            if !self.tree.has_column(self.tree[choice].col) {
                return None;
            }
            if self.is_rejected(choice) {
                self.steps[choice] = [self.add(EventKind::Reject, choice); 2];
                continue;
            }
            self.steps[choice][0] = self.add(EventKind::Place, choice);
            if self.tree[choice].depth == self.tree.n && self.tree[choice].is_sound {
                self.add(EventKind::Solution, choice);
            }
            self.number_steps_under(choice)?;
            if !(self.ends_open && self.tree.is_open(choice)) {
                self.steps[choice][1] = self.add(EventKind::Remove, choice);
            }
        }
        Some(())
    }

    fn add(&mut self, kind: EventKind, choice: usize) -> u64 {
        self.events.push(Event { kind, choice });
        self.events.len() as u64
    }

    /// Whether a choice is an attacked queen that was called for and then refused.
    pub fn is_rejected(&self, choice: usize) -> bool {
        let choice = &self.tree[choice];
        self.style.checks_on_entry && choice.attacker.is_some() && choice.children.is_empty()
    }

    /// The row of the board that the queen at some depth stands in.
    pub fn row_at(&self, depth: usize) -> usize {
        if self.style.starts_at_end { self.tree.n - depth } else { depth - 1 }
    }

    pub fn square_of(&self, choice: usize) -> Square {
        Square::new(self.row_at(self.tree[choice].depth), self.tree[choice].col as usize)
    }

    /// The choices that it keeps at some depth.
    pub fn kept_at(&self, depth: usize) -> impl Iterator<Item = usize> {
        (0..self.tree.choices.len())
            .filter(move |&it| self.tree[it].depth == depth && !self.is_rejected(it))
    }

    /// For each queen that it puts on the board, the columns down to her.
    pub fn paths(&self) -> impl Iterator<Item = Vec<usize>> {
        let placed = self.events.iter().filter(|event| event.kind == EventKind::Place);
        placed.map(|event| {
            let columns = self.tree.ancestry(event.choice).map(|it| self.tree[it].col as usize);
            let mut columns: Vec<_> = columns.collect();
            columns.reverse();
            columns
        })
    }

    /// The solutions that it comes to, or stands one queen short of where it hides the last row.
    pub fn solutions(&self) -> u64 {
        let tree = &self.tree;
        let depth = tree.n - usize::from(self.style.hides_last_row);
        let is_solution = |&it: &usize| {
            tree[it].is_sound && (depth == tree.n || tree.untried_under(it).next().is_some())
        };
        self.kept_at(depth).filter(is_solution).count() as u64
    }

    /// Whether it is a plain search whose full boards are this many.
    pub fn counts(&self, count: u64) -> bool {
        let full = self.kept_at(self.tree.n).count() as u64;
        count == if self.style.hides_last_row { self.solutions() } else { full }
    }
}
