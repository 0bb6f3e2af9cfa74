//! The plainest possible solver, sharing no code with the library, and the published figures.
#![allow(dead_code)] // Each test file uses a part of it.

use n_queens::Puzzle;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

pub type Pair = (usize, usize);

pub fn attack(a: Pair, b: Pair) -> bool {
    a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1)
}

/// One step of the textbook recursion.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Place(Pair),
    Reject(Pair, Pair),
    Remove(Pair),
    Solution(Vec<usize>),
}

pub fn trace(n: usize) -> Vec<Event> {
    fn solve(n: usize, board: &mut Vec<usize>, events: &mut Vec<Event>) {
        let row = board.len();
        if row == n {
            return events.push(Event::Solution(board.clone()));
        }
        for col in 0..n {
            if let Some(r) = (0..row).find(|&r| attack((r, board[r]), (row, col))) {
                events.push(Event::Reject((row, col), (r, board[r])));
                continue;
            }
            events.push(Event::Place((row, col)));
            board.push(col);
            solve(n, board, events);
            board.pop();
            events.push(Event::Remove((row, col)));
        }
    }
    let mut events = Vec::new();
    solve(n, &mut Vec::new(), &mut events);
    events
}

#[derive(Clone, Debug, Default)]
pub struct Case {
    pub n: usize,
    pub queens: Vec<Pair>,
    pub blocked: Vec<Pair>,
}

impl Case {
    pub fn empty(n: usize) -> Self {
        Self { n, ..Self::default() }
    }

    pub fn puzzle(&self) -> Puzzle {
        let puzzle = Puzzle::new(self.n).unwrap().with_queens(self.queens.clone()).unwrap();
        puzzle.with_blocked(self.blocked.clone()).unwrap()
    }

    /// All squares of the board, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Pair> {
        (0..self.n * self.n).map(|i| (i / self.n, i % self.n))
    }

    /// Every solution of the empty board that fits, in lexicographic order.
    pub fn solutions(&self) -> Vec<Vec<usize>> {
        let all = trace(self.n).into_iter().filter_map(|event| match event {
            Event::Solution(solution) => Some(solution),
            _ => None,
        });
        all.filter(|solution| self.queens.iter().all(|&(row, col)| solution[row] == col))
            .filter(|solution| self.blocked.iter().all(|&(row, col)| solution[row] != col))
            .collect()
    }
}

/// Boards of up to `max_n`, with a few given queens and blocked squares anywhere.
pub fn cases(max_n: usize) -> impl Strategy<Value = Case> {
    (1..=max_n).prop_flat_map(|n| {
        let squares = |most: usize| prop::collection::vec((0..n, 0..n), 0..=most);
        (squares(2), squares(2 * n)).prop_map(move |(queens, blocked)| Case { n, queens, blocked })
    })
}

pub fn is_solution(solution: &[usize]) -> bool {
    let n = solution.len();
    let mut seen = [vec![false; n], vec![false; 2 * n], vec![false; 2 * n]];
    solution.iter().enumerate().all(|(row, &col)| {
        let lines = seen.iter_mut().zip([col, row + col, n + col - row]);
        col < n && lines.into_iter().all(|(seen, line)| !std::mem::replace(&mut seen[line], true))
    })
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(8);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn published(table: &str, n: usize) -> Value {
    let tables: Value = serde_json::from_str(include_str!("../published.json")).unwrap();
    tables[table]["byN"][n.to_string()].clone()
}

pub fn figure(table: &str, n: usize) -> u64 {
    published(table, n).as_u64().unwrap()
}

pub fn figures(table: &str, n: usize) -> Vec<usize> {
    serde_json::from_value(published(table, n)).unwrap()
}
