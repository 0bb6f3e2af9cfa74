//! How long each way of counting a puzzle would take, in nanoseconds on a desktop's browser. The
//! sizes come from random descents, after Knuth. They are seeded, so every worker makes the same plan.

use super::MAX_COUNT_SIZE;
use super::joined::Rows;
use crate::board::{Position, Puzzle, Square, bits};
use crate::random::Random;
use crate::solve::Choice;

const DESCENTS: usize = 96;

const PER_QUEEN: f64 = 50.0;
const PER_SPLIT: f64 = 30.0;
const PER_HALF: f64 = 4.0;
const PER_PAIR: f64 = 0.003;

fn mean(mut descend: impl FnMut(&mut Random) -> f64) -> f64 {
    let mut random = Random::new(0);
    (0..DESCENTS).map(|_| descend(&mut random)).sum::<f64>() / DESCENTS as f64
}

pub fn of_search(puzzle: &Puzzle) -> f64 {
    let Some(start) = puzzle.start() else { return 0.0 };
    PER_QUEEN
        * mean(|random| {
            let (mut position, mut level, mut queens) = (start, 1.0, 0.0);
            while position.open_rows != 0 {
                let choice = Choice::most_constrained(puzzle, &position);
                let count = choice.squares().count();
                let Some(queen) = choice.squares().nth(random.below(count)) else { break };
                position = position.with(queen);
                level *= count as f64;
                queens += level;
            }
            queens
        })
}

/// The ways to fill some rows.
fn fillings(n: usize, rows: &[u32]) -> f64 {
    mean(|random| {
        let mut position = Position::empty(n);
        let mut ways = 1.0;
        for (row, allowed) in rows.iter().enumerate() {
            let free = allowed & position.safe(row);
            let count = free.count_ones() as usize;
            let Some(col) = bits::members(free).nth(random.below(count)) else { return 0.0 };
            position = position.with(Square::new(row, col));
            ways *= count as f64;
        }
        ways
    })
}

fn binomial(n: usize, k: usize) -> f64 {
    (0..k).map(|i| (n - i) as f64 / (i + 1) as f64).product()
}

/// Infinite for a size that the join cannot take.
pub fn of_join(puzzle: &Puzzle) -> f64 {
    let n = puzzle.n();
    if !(4..=MAX_COUNT_SIZE).contains(&n) {
        return f64::INFINITY;
    }
    let Rows { halves, middle } = Rows::of(puzzle);
    let [tops, bottoms] = halves.map(|rows| fillings(n, &rows));
    // Each given queen decides on which side her column is.
    let jobs = binomial(n, n / 2) / f64::from(1 << puzzle.queens().len().min(n / 2));
    // The middle row's queen has half of the columns, and her diagonals remove over half of the halves.
    let (passes, kept) = middle.map_or((1.0, 1.0), |row| (f64::from(row.count_ones()) / 2.0, 0.45));
    PER_SPLIT * jobs * binomial(n / 2, n / 4) * (1.0 + passes)
        + PER_HALF * (tops + bottoms) * passes.max(1.0) * kept
        + PER_PAIR * tops * bottoms / jobs * passes * kept * kept
}

/// About how long a puzzle takes, without symmetry.
#[derive(Clone, Copy, Default)]
pub struct Seconds {
    pub to_count: f64,
    pub to_visit: f64,
}

impl Seconds {
    pub fn of(puzzle: &Puzzle) -> Self {
        let search = of_search(puzzle);
        Self { to_count: of_join(puzzle).min(search) / 1e9, to_visit: search / 1e9 }
    }
}
