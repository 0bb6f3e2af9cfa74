//! Reads a search off a program's calls. The calls of one recursive function are the tree, and the
//! choice is a number that differs between sibling calls. Of the numbers that could be columns, the
//! one that breaks the rules least is taken.

use super::run::{Call, Run, Value};
use super::tree::{ROOT, Tree};
use crate::Square;

/// Readings are compared on this many calls.
const SAMPLE: usize = 1500;
const MOST_STARTS: usize = 10;

/// What counts against a reading. A program that checks on entry has many attacked leaves.
const ATTACKED_COST: f64 = 2.0;
const ATTACKED_LEAF_COST: f64 = 0.1;
const UNTRIED_COST: f64 = 1.0;
/// A loop that is one column off fits both bases alike, so the base of the rows breaks the tie.
const MIXED_BASES_COST: f64 = 0.01;

/// Where in a variable the choice is.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Slot {
    Whole,
    /// The entry of an array that is this many past the row.
    Row(usize),
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Coding {
    FromZero,
    FromOne,
    /// One bit for each column.
    Bit,
}

/// Where a call's choice is found.
#[derive(Clone, Debug)]
struct Source {
    name: String,
    /// Whether that is the callee's argument, or else the caller's variable.
    is_argument: bool,
    slot: Slot,
    coding: Coding,
}

impl Source {
    fn column(&self, run: &Run, call: &Call, row: usize) -> Option<i32> {
        let places = if self.is_argument { &call.arguments } else { &call.variables };
        let item = match (run.value_of(&self.name, places)?, self.slot) {
            (value, Slot::Whole) => value,
            (Value::List(items), Slot::Row(offset)) => items.get(row + offset)?,
            (Value::List(items), Slot::Last) => items.last()?,
            _ => return None,
        };
        let &Value::Number(number) = item else { return None };
        match self.coding {
            Coding::FromZero => number.try_into().ok(),
            Coding::FromOne => number.checked_sub(1)?.try_into().ok(),
            Coding::Bit => (number.count_ones() == 1).then(|| number.trailing_zeros() as i32),
        }
    }

    /// All that a call offers. Plain numbers come first, and so win a tie.
    fn all_in(run: &Run, call: &Call) -> Vec<Self> {
        let mut sources = Vec::new();
        for slot in [Slot::Whole, Slot::Row(0), Slot::Row(1), Slot::Last] {
            for (is_argument, places) in [(false, &call.variables), (true, &call.arguments)] {
                for variable in run.variables_at(places) {
                    // Any recursion passes different numbers to siblings, so those show no search.
                    let is_telling = !is_argument || call.parent.is_none();
                    let fits = match variable.value {
                        Value::Number(_) => slot == Slot::Whole && is_telling,
                        Value::List(_) => slot != Slot::Whole,
                        _ => false,
                    };
                    let codings = [Coding::FromZero, Coding::FromOne, Coding::Bit];
                    sources.extend(codings.into_iter().filter(|_| fits).map(|coding| Self {
                        name: variable.name.clone(),
                        is_argument,
                        slot,
                        coding,
                    }));
                }
            }
        }
        sources
    }
}

#[derive(Clone, Debug)]
enum Start {
    /// Which of the outermost calls is the search.
    Call(usize),
    /// A loop outside the function fills the first row, so each outermost call is a choice.
    Loop(Source),
}

/// How to read a program's calls, at any size.
#[derive(Clone, Debug)]
pub struct Reading {
    pub function: usize,
    /// None for a function that never gets to call itself.
    source: Option<Source>,
    start: Start,
}

impl Reading {
    /// The best reading of a run, if any fits. `printed` is the first board of its output.
    pub fn of(run: &Run, n: usize, printed: &[Square]) -> Option<Self> {
        let costed = Self::all_of(run).into_iter().filter_map(|reading| {
            let tree = reading.tree(run, n, SAMPLE)?;
            if !tree.keeps_to_board() && reading.fits_in_other_base(run, n) {
                return None;
            }
            let mixes_bases = (reading.base() == 1) != counts_rows_from_one(run, &tree);
            let starts_inside = tree.queens().next().is_some_and(|it| tree[it].col == 1);
            // A run that was stopped early may not have come to either edge, but it began at one.
            let is_unlikely = if run.stop.is_some() { starts_inside } else { mixes_bases };
            let bias = if is_unlikely { MIXED_BASES_COST } else { 0.0 };
            // One outermost call is seldom a first queen, so only the printed board shows that it is.
            let needs_proof =
                matches!(reading.start, Start::Loop(_)) && tree[ROOT].children.len() == 1;
            let cost = match is_last_path(&tree, printed) {
                true => 0.0,
                false => cost_of(&tree).filter(|_| !needs_proof)?,
            };
            Some((cost + bias, reading))
        });
        costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, reading)| reading)
    }

    /// Whether all its choices would be on the board if they were counted from the other of 0 and 1.
    fn fits_in_other_base(&self, run: &Run, n: usize) -> bool {
        let rebased = |source: &Source| {
            let coding = match source.coding {
                Coding::FromZero => Coding::FromOne,
                Coding::FromOne => Coding::FromZero,
                Coding::Bit => Coding::Bit,
            };
            Source { coding, ..source.clone() }
        };
        let start = match &self.start {
            Start::Loop(source) => Start::Loop(rebased(source)),
            call => call.clone(),
        };
        let other = Self { source: self.source.as_ref().map(rebased), start, ..*self };
        other.tree(run, n, SAMPLE).is_some_and(|tree| tree.keeps_to_board())
    }

    /// The reading of a program in which no function ever gets to call itself.
    pub fn without_choices(run: &Run) -> Option<Self> {
        let call = run.calls.iter().find(|call| call.passes > 0)?;
        Some(Self { function: call.function, source: None, start: Start::Call(0) })
    }

    fn all_of(run: &Run) -> Vec<Self> {
        let mut readings = Vec::new();
        for function in 0..run.functions.len() {
            let calls = || run.calls.iter().filter(|call| call.function == function);
            let outermost = || calls().filter(|call| call.parent.is_none());
            let inner = calls().find(|call| call.parent.is_some());
            let (Some(first), Some(inner)) = (outermost().next(), inner) else { continue };
            let starts: Vec<_> = (0..outermost().count().min(MOST_STARTS))
                .map(Start::Call)
                .chain(Source::all_in(run, first).into_iter().map(Start::Loop))
                .collect();
            for source in Source::all_in(run, inner) {
                readings.extend(starts.iter().map(|start| Self {
                    function,
                    source: Some(source.clone()),
                    start: start.clone(),
                }));
            }
        }
        readings
    }

    /// The number that the program gives its first column.
    pub fn base(&self) -> usize {
        self.source.as_ref().map_or(0, |source| usize::from(source.coding == Coding::FromOne))
    }

    /// The name of the variable that holds the choice and nothing else.
    pub fn variable(&self) -> Option<&str> {
        self.source.as_ref().filter(|it| it.slot == Slot::Whole).map(|it| it.name.as_str())
    }

    /// The first `most` choices of a run. None if the reading does not fit them.
    pub fn tree(&self, run: &Run, n: usize, most: usize) -> Option<Tree> {
        let mut tree = Tree::new(n);
        let mut choice_of = Vec::new();
        let mut outermost = 0;
        for (place, call) in run.calls.iter().enumerate() {
            if tree.choices.len() > most {
                break;
            }
            choice_of.push(None);
            if call.function != self.function {
                continue;
            }
            let (parent, source) = match (call.parent, &self.start) {
                (None, Start::Call(start)) => {
                    if outermost == *start {
                        choice_of[place] = Some(ROOT);
                        tree.choices[ROOT].call = Some(place);
                    }
                    outermost += 1;
                    continue;
                }
                (None, Start::Loop(source)) => (Some(ROOT), Some(source)),
                (Some(parent), _) => (choice_of[parent], self.source.as_ref()),
            };
            let Some(parent) = parent else { continue };
            if tree[parent].depth == n {
                // One more call may only see that the board is full. Under a loop outside, it
                // rather shows that the outermost calls are no queens.
                match self.start {
                    Start::Call(_) => continue,
                    Start::Loop(_) => return None,
                }
            }
            let col = source?.column(run, call, tree[parent].depth)?;
            if !(-1..=n as i32).contains(&col) || tree.has_child_on(parent, col) {
                return None;
            }
            choice_of[place] = Some(tree.add(parent, col, place));
        }
        choice_of.iter().any(Option::is_some).then_some(tree)
    }
}

/// The caller's variables that are `number(depth)` at every choice of a sample.
pub fn variables_following<'a>(
    run: &'a Run,
    tree: &Tree,
    number: impl Fn(i64) -> i64,
) -> Vec<&'a str> {
    let sample: Vec<_> = (tree.choices.iter().filter(|choice| choice.depth > 1).take(50))
        .filter_map(|choice| Some((&run.calls[choice.call?].variables, choice.depth as i64)))
        .collect();
    let follows = |name: &&str| {
        sample.iter().all(|&(places, depth)| {
            run.value_of(name, places) == Some(&Value::Number(number(depth)))
        })
    };
    let first = sample.first().map_or(&[][..], |(places, _)| places);
    first.iter().map(|&it| run.variables[it].name.as_str()).filter(follows).collect()
}

fn counts_rows_from_one(run: &Run, tree: &Tree) -> bool {
    !variables_following(run, tree, |depth| depth).is_empty()
        && variables_following(run, tree, |depth| depth - 1).is_empty()
}

fn is_last_path(tree: &Tree, printed: &[Square]) -> bool {
    let fits = |by_row: bool| {
        tree.ancestry(tree.last()).all(|queen| {
            let (row, col) = (tree[queen].depth - 1, tree[queen].col as usize);
            printed.contains(&if by_row { Square::new(row, col) } else { Square::new(col, row) })
        })
    };
    tree[tree.last()].depth == tree.n && (fits(true) || fits(false))
}

/// How badly the choices fit the rules, for their number. None for what is no search.
fn cost_of(tree: &Tree) -> Option<f64> {
    // Any number differs between siblings where there are none, so one path proves little.
    let last = &tree[tree.last()];
    if last.depth == tree.last() && (last.depth < 2 || !last.is_sound) {
        return None;
    }
    let cost_at = |place: usize| {
        let choice = &tree[place];
        let is_attacked = choice.attacker.is_some();
        if is_attacked && choice.children.is_empty() && tree.has_column(choice.col) {
            return ATTACKED_LEAF_COST;
        }
        let untried = if tree.is_open(place) { 0 } else { tree.untried_under(place).count() };
        let is_illegal = is_attacked || !tree.has_column(choice.col);
        UNTRIED_COST * untried as f64 + if is_illegal { ATTACKED_COST } else { 0.0 }
    };
    let cost: f64 = tree.queens().map(cost_at).sum();
    Some((tree.n - tree.depth()) as f64 + cost / tree.choices.len() as f64)
}
