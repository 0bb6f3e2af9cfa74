//! Proves that a position has no solution, where a search would take too long to see it.
//!
//! Give each column a price, and each diagonal a price of at least 0, and let a square cost the sum
//! of its lines. A solution uses every column and no diagonal twice, so it costs at most the sum of
//! all prices. If the rows' cheapest squares already cost more, there is none.
//!
//! Such prices exist wherever some rows or columns have too few lines to share. To find them, each
//! row spreads one queen over its squares, and lines that get more than one queen are made lighter.
//! Where that never settles, the rate at which a line loses weight is its price. Each round starts
//! by repeating part of the last one's change, or a board that is only just hopeless would take
//! thousands of rounds.

use crate::board::{MAX_SIZE, Position, Puzzle, bits};

const MOST_ROUNDS: usize = 200;
/// Far above any rounding error.
const MARGIN: f64 = 1e-6;
/// Once no weight changes by more than this share, the queens fit and no proof will come.
const SETTLED: f64 = 0.002;
/// Keeps the weight of any square far from underflow.
const LIGHTEST: f64 = 1e-80;

/// A number for each column, each diagonal and each antidiagonal.
type Lines = [[f64; 2 * MAX_SIZE]; 3];
/// The kind of line that must hold a queen; the other two only may.
const COLUMNS: usize = 0;

/// An open row's free squares, each as its three lines.
type Row = Vec<[u8; 3]>;

fn of(numbers: &Lines, square: [u8; 3]) -> [f64; 3] {
    [0, 1, 2].map(|kind| numbers[kind][usize::from(square[kind]) % (2 * MAX_SIZE)])
}

/// The kind and number of every line.
fn all_lines() -> impl Iterator<Item = (usize, usize)> {
    (0..3).flat_map(|kind| (0..2 * MAX_SIZE).map(move |line| (kind, line)))
}

/// Only a column gains weight for having too few queens.
fn bounded(kind: usize, weight: f64) -> f64 {
    weight.clamp(LIGHTEST, if kind == COLUMNS { 1.0 / LIGHTEST } else { 1.0 })
}

/// True only if `position` cannot be completed.
pub fn rule_out(puzzle: &Puzzle, position: &Position) -> bool {
    let squares = |row| {
        let lines = |col| [col, MAX_SIZE + col - row, row + col].map(|line| line as u8);
        bits::members(puzzle.free(position, row)).map(lines).collect()
    };
    let rows: Vec<Row> = bits::members(position.open_rows).map(squares).collect();
    let mut weights: Lines = [[1.0; _]; _];
    let mut rates: Lines = [[0.0; _]; _];
    for round in 0..MOST_ROUNDS {
        let before = weights;
        // Nesterov's schedule: it grows from 0 towards 1.
        let momentum = round.saturating_sub(1) as f64 / (round + 2) as f64;
        for (kind, line) in all_lines() {
            let rate = momentum * rates[kind][line];
            weights[kind][line] = bounded(kind, before[kind][line] * (2.0 - rate) / (2.0 + rate));
        }
        for kind in 0..weights.len() {
            let loads = loads(&rows, &weights, kind);
            for line in (0..loads.len()).filter(|&line| loads[line] > 0.0) {
                weights[kind][line] = bounded(kind, weights[kind][line] / loads[line]);
            }
        }
        let mut prices: Lines = [[0.0; _]; _];
        for (kind, line) in all_lines() {
            let (old, new) = (before[kind][line], weights[kind][line]);
            // Near enough to the logarithm of their ratio.
            let rate = 2.0 * (old - new) / (old + new);
            rates[kind][line] = rate;
            prices[kind][line] = if kind == COLUMNS { rate } else { rate.max(0.0) };
        }
        let cost = |&square: &[u8; 3]| of(&prices, square).iter().sum();
        let cheapest = |row: &Row| row.iter().map(cost).fold(f64::INFINITY, f64::min);
        let prices = prices.as_flattened();
        if rows.iter().map(cheapest).sum::<f64>() > prices.iter().sum::<f64>() + MARGIN {
            return true;
        }
        if prices.iter().all(|price| price.abs() < SETTLED) {
            break;
        }
    }
    false
}

/// How many queens each line of one kind holds, if each row spreads one by its squares' weights.
fn loads(rows: &[Row], weights: &Lines, kind: usize) -> [f64; 2 * MAX_SIZE] {
    let mut loads = [0.0; _];
    let weight = |&square: &[u8; 3]| of(weights, square).iter().product::<f64>();
    for row in rows {
        let share = 1.0 / row.iter().map(weight).sum::<f64>();
        row.iter().for_each(|square| loads[usize::from(square[kind])] += share * weight(square));
    }
    loads
}
