//! Proves that a position has no solution, where a search would take too long to see it.
//!
//! Give each column a price, and each diagonal a price of at least 0, and let a square cost the sum
//! of its lines. A solution uses every column and no diagonal twice, so it costs at most the sum of
//! all prices. If the rows' cheapest squares already cost more, there is none.
//!
//! Such prices exist wherever some rows or columns have too few lines to share. To find them, each
//! row spreads one queen over its squares, and lines that get more than one queen are made lighter.
//! Where that never settles, the rate at which a line loses weight is its price.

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

/// An open row's free squares, each as its three lines.
type Row = Vec<[u8; 3]>;

fn of(numbers: &Lines, square: [u8; 3]) -> [f64; 3] {
    [0, 1, 2].map(|kind| numbers[kind][usize::from(square[kind]) % (2 * MAX_SIZE)])
}

/// True only if `position` cannot be completed.
pub fn rule_out(puzzle: &Puzzle, position: &Position) -> bool {
    let squares = |row| {
        let lines = |col| [col, MAX_SIZE + col - row, row + col].map(|line| line as u8);
        bits::members(puzzle.free(position, row)).map(lines).collect()
    };
    let rows: Vec<Row> = bits::members(position.open_rows).map(squares).collect();
    let mut weights: Lines = [[1.0; _]; _];
    for _ in 0..MOST_ROUNDS {
        let mut prices: Lines = [[0.0; _]; _];
        for kind in 0..weights.len() {
            let loads = loads(&rows, &weights, kind);
            let heaviest = if kind == 0 { 1.0 / LIGHTEST } else { 1.0 };
            for line in (0..loads.len()).filter(|&line| loads[line] > 0.0) {
                let weight = (weights[kind][line] / loads[line]).clamp(LIGHTEST, heaviest);
                let old = std::mem::replace(&mut weights[kind][line], weight);
                // Near enough to the logarithm of their ratio.
                let price = 2.0 * (old - weight) / (old + weight);
                prices[kind][line] = if kind == 0 { price } else { price.max(0.0) };
            }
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
