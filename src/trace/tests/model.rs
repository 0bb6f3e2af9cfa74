//! A learner's program, in several styles and with one fault or none, that reports its own runs.
//!
//! ```text
//!  1 safe(row, col):
//!  2     for r in range(row):
//!  3         if attacks(cols, down, up, …): return False
//!  4     return True
//!  6 solve(row):
//!  7     if row == n: record the board, and return
//!  9     for col in range(n):
//! 10         if safe(row, col):
//! 11             mark the queen
//! 12             solve(row + 1)
//! 13             clear her marks
//! ```

use crate::trace::moments::WrongKind;
use crate::trace::outline::{Outline, Part, PartKind};
use crate::trace::run::{Call, RecursiveFunction, Run, Value, Variable};

const FLAGS: [&str; 3] = ["cols", "down", "up"];

pub fn outline() -> Outline {
    use PartKind::*;
    // Each part has its depth, so that its end can be worked out.
    let names = |depth, line, names: &[&'static str]| -> Vec<_> {
        names.iter().map(|&name| (depth, Name, name, [line; 2])).collect()
    };
    let writes = |line| ["cols", "down", "up", "picture"].map(|name| (3, Write, name, [line; 2]));
    let parts = [
        vec![(0, Function, "safe", [1, 4]), (1, Loop, "", [2, 3]), (2, Condition, "", [3, 3])],
        names(3, 3, &["board", "cols", "down", "up"]),
        vec![(0, Function, "solve", [6, 13]), (1, Branch, "", [7, 8]), (2, Condition, "", [7, 7])],
        names(3, 7, &["row", "n"]),
        vec![(2, Exit, "", [8, 8]), (1, Loop, "", [9, 13]), (2, Range, "", [9, 9])],
        names(3, 9, &["col", "n"]),
        vec![(2, Branch, "", [10, 13]), (3, Condition, "", [10, 10]), (4, Call, "safe", [10, 10])],
        writes(11).to_vec(),
        vec![(3, Call, "solve", [12, 12]), (4, Name, "row", [12, 12])],
        writes(13).to_vec(),
    ]
    .concat();
    let part = |(place, &(depth, kind, name, lines)): (usize, &(_, _, &str, _))| {
        let end = (place + 1..parts.len()).find(|&it| parts[it].0 <= depth).unwrap_or(parts.len());
        Part { kind, name: name.into(), lines, end }
    };
    Outline(parts.iter().enumerate().map(part).collect())
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    EarlyGoal,
    LateGoal,
    LoopTooFar,
    LoopTooShort,
    LoopStartsLate,
    SelfCheck,
    /// The test leaves out the column, or one of the diagonals.
    ForgottenLine(usize),
    /// The test leaves out the queen in this row.
    SkippedRow(usize),
    /// One of the three flags is never cleared.
    NoUndo(usize),
    /// The picture that is printed keeps its old queens.
    StaleBoard,
}

impl Fault {
    /// What the first wrong moment is, and the line of the fault.
    pub fn blame(self) -> (WrongKind, u32) {
        match self {
            Self::EarlyGoal => (WrongKind::EarlyGoal, 7),
            Self::LateGoal => (WrongKind::LateGoal, 7),
            Self::LoopTooFar => (WrongKind::OffBoard, 9),
            Self::LoopTooShort | Self::LoopStartsLate => (WrongKind::Skipped, 9),
            Self::SelfCheck => (WrongKind::Refused, 3),
            Self::ForgottenLine(_) | Self::SkippedRow(_) => (WrongKind::Accepted, 3),
            Self::NoUndo(_) | Self::StaleBoard => (WrongKind::Kept, 11),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Output {
    #[default]
    Count,
    Boards,
    First,
}

/// What its variables hold, besides the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum State {
    #[default]
    Array,
    Flags,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Model {
    pub fault: Option<Fault>,
    pub output: Output,
    pub state: State,
    pub base: i64,
    pub by_column: bool,
    pub goes_left: bool,
    /// Seeds a variable that has nothing to do with the search.
    pub noise: u32,
}

struct Running {
    model: Model,
    n: usize,
    run: Run,
    queens: Vec<usize>,
    board: Vec<i64>,
    flags: [Vec<bool>; 3],
    picture: Vec<Vec<bool>>,
    count: i64,
}

impl Model {
    pub fn run(self, n: usize) -> Run {
        let functions = vec![RecursiveFunction { name: "solve".into(), calls: 0 }];
        let mut running = Running {
            model: self,
            n,
            run: Run { functions, ..Run::default() },
            queens: Vec::new(),
            board: vec![0; n + 1],
            flags: std::array::from_fn(|_| vec![false; 2 * n + 2]),
            picture: vec![vec![false; n + 1]; n + 1],
            count: 0,
        };
        running.solve(None, Vec::new());
        if self.output == Output::Count {
            running.run.output = running.count.to_string();
        }
        running.run
    }
}

impl Running {
    fn has(&self, fault: Fault) -> bool {
        self.model.fault == Some(fault)
    }

    fn lines(&self, row: usize, col: usize) -> [usize; 3] {
        [col, row + self.n - col, row + col]
    }

    fn is_safe(&self, row: usize, col: usize) -> bool {
        let lines = self.lines(row, col);
        if matches!(self.model.fault, Some(Fault::NoUndo(_))) {
            return (0..3).all(|kind| !self.flags[kind][lines[kind]]);
        }
        let mut queens =
            self.queens.iter().enumerate().filter(|it| !self.has(Fault::SkippedRow(it.0)));
        !self.has(Fault::SelfCheck)
            && queens.all(|(other_row, &other_col)| {
                let others = self.lines(other_row, other_col);
                (0..3)
                    .all(|kind| self.has(Fault::ForgottenLine(kind)) || others[kind] != lines[kind])
            })
    }

    fn variables(&mut self, row: usize, col: usize) -> Vec<usize> {
        let Model { base, by_column, noise, state, .. } = self.model;
        let flags =
            |flags: &Vec<bool>| Value::List(flags.iter().copied().map(Value::Flag).collect());
        let [line, choice] = if by_column { ["col", "row"] } else { ["row", "col"] };
        let noise = noise.wrapping_mul(self.run.calls.len() as u32 + 1) >> 29;
        let mut variables = vec![
            ("noise", Value::Number(noise.into())),
            ("n", Value::Number(self.n as i64)),
            ("count", Value::Number(self.count)),
            (line, Value::Number(row as i64 + base)),
            (choice, Value::Number(col as i64 + base)),
            ("picture", Value::List(self.picture.iter().map(flags).collect())),
        ];
        match state {
            State::Flags => variables.extend(FLAGS.into_iter().zip(self.flags.iter().map(flags))),
            State::Array => {
                variables.push((
                    "board",
                    Value::List(self.board.iter().copied().map(Value::Number).collect()),
                ));
            }
        }
        let first = self.run.variables.len();
        self.run.variables.extend(
            variables.into_iter().map(|(name, value)| Variable { name: name.into(), value }),
        );
        (first..self.run.variables.len()).collect()
    }

    fn record(&mut self) {
        self.count += 1;
        for row in &self.picture[..self.n] {
            self.run.output.extend(row[..self.n].iter().map(|&it| if it { "Q " } else { ". " }));
            self.run.output.push('\n');
        }
        self.run.output.push('\n');
    }

    fn mark(&mut self, row: usize, col: usize, is_on: bool) {
        for (kind, line) in self.lines(row, col).into_iter().enumerate() {
            self.flags[kind][line] = is_on || self.has(Fault::NoUndo(kind));
        }
        self.picture[row][col] = is_on || self.has(Fault::StaleBoard);
    }

    /// True once the search is over.
    fn solve(&mut self, parent: Option<usize>, variables: Vec<usize>) -> bool {
        let (place, row) = (self.run.calls.len(), self.queens.len());
        self.run.calls.push(Call { parent, line: 12, variables, ..Call::default() });
        self.run.steps += 100;
        let goal = self.n + usize::from(self.has(Fault::LateGoal))
            - usize::from(self.has(Fault::EarlyGoal));
        if row == goal {
            self.record();
            return self.model.output == Output::First;
        }
        let end = self.n + usize::from(self.has(Fault::LoopTooFar))
            - usize::from(self.has(Fault::LoopTooShort));
        let mut columns: Vec<_> = (usize::from(self.has(Fault::LoopStartsLate))..end).collect();
        if self.model.goes_left {
            columns.reverse();
        }
        for col in columns {
            self.run.calls[place].passes += 1;
            if self.is_safe(row, col) {
                self.queens.push(col);
                self.board[row] = col as i64 + self.model.base;
                self.mark(row, col, true);
                let variables = self.variables(row, col);
                if self.solve(Some(place), variables) {
                    return true;
                }
                self.mark(row, col, false);
                self.queens.pop();
            }
        }
        false
    }
}
