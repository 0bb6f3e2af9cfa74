//! The half-board join: its jobs, and the symmetry that weighs them. See docs/counting.md.

use super::cut::{Cut, middle_queen};
use super::halves::{Halves, Restriction};
use super::join::Join;
use super::{Jobs, Subtotal};
use crate::board::{Position, Square, Symmetry, bits};

/// One job for each set of columns that the top half may use, up to symmetry.
pub struct EmptyBoard {
    n: usize,
    jobs: Vec<u32>,
    halves: Halves,
    join: Join,
    /// The running job's columns for the top half, and how many sets they stand for.
    columns: u32,
    weight: u64,
    /// The columns that the middle row has yet to try. Even N has no middle row, and uses one bit
    /// to stand for its single pass.
    middles: u32,
    middle_weight: u64,
    subtotal: Subtotal,
}

/// How many sets of columns a mirror or a flip makes of `columns`, if it is the least of them.
/// Otherwise 0, since the least one is counted in its place.
fn weight(n: usize, columns: u32) -> u64 {
    let mirrored = bits::mirrored(columns, n);
    // For even N, flipping the board gives the top half the other columns.
    let flip = if n.is_multiple_of(2) { bits::first(n) } else { 0 };
    let orbit = [columns, mirrored, columns ^ flip, mirrored ^ flip];
    let repeats = orbit.iter().filter(|&&image| image == columns).count() as u64;
    if orbit.iter().all(|&image| image >= columns) { 4 / repeats } else { 0 }
}

/// The solutions that a quarter turn leaves alone: their queens come in fours, or on the centre.
fn quarter_turn_solutions(n: usize, position: Position) -> u64 {
    if position.open_rows == 0 {
        return 1;
    }
    let row = bits::lowest(position.open_rows);
    let with_images = |queen: Square| {
        let mut images =
            Symmetry::all().take(4).enumerate().map(|(i, turn)| (i, turn.move_square(n, queen)));
        images.try_fold(position, |position, (i, image)| {
            let is_free =
                (position.open_rows >> image.row) & (position.safe(image.row) >> image.col) & 1
                    == 1;
            (is_free || (i > 0 && image == queen)).then(|| position.with(image))
        })
    };
    let positions = bits::members(position.safe(row) & bits::first(n))
        .filter_map(|col| with_images(Square::new(row, col)));
    positions.map(|position| quarter_turn_solutions(n, position)).sum()
}

impl EmptyBoard {
    /// For `n` from 4.
    pub fn new(n: usize) -> Self {
        let mut jobs = Vec::new();
        bits::subsets(bits::first(n) ^ bits::middle(n), n / 2, &mut jobs);
        jobs.retain(|&columns| weight(n, columns) > 0);
        Self {
            n,
            jobs,
            halves: Halves::new(n),
            join: Join::new(n),
            columns: 0,
            weight: 0,
            middles: 0,
            middle_weight: 0,
            subtotal: Subtotal::default(),
        }
    }

    /// Lists the bottom halves for the middle row's next column.
    fn list_bottoms(&mut self) {
        let n = self.n;
        let mut columns = bits::first(n) ^ self.columns;
        let col = bits::lowest(self.middles);
        self.middles ^= 1 << col;
        let mut restriction = None;
        self.middle_weight = 1;
        if n % 2 == 1 {
            columns ^= 1 << col;
            // Only solutions whose middle column has its queen below the cut, and further from the
            // centre than the middle row's queen, are counted. By a flip and a transposition, each
            // stands for four. A solution with a queen on the centre stands for itself.
            restriction = Some(Restriction {
                diagonals: middle_queen(col),
                middle_rows: col.abs_diff(n / 2),
            });
            self.middle_weight = if col == n / 2 { 1 } else { 4 };
        }
        let halves = self.halves.list(columns, restriction);
        self.join.set_bottoms(halves, restriction.map_or(0, |restriction| restriction.diagonals));
        if columns == bits::mirrored(self.columns, n) {
            let symmetric = halves.iter().filter(|&&half| Cut::new(n).survives_half_turn(half));
            self.subtotal.eighths += self.weight * symmetric.count() as u64;
        }
    }
}

impl Jobs for EmptyBoard {
    fn len(&self) -> usize {
        self.jobs.len()
    }

    fn columns(&self, job: usize) -> u32 {
        self.jobs[job]
    }

    fn start(&mut self, job: usize) {
        let n = self.n;
        self.columns = self.jobs[job];
        self.weight = weight(n, self.columns);
        // The middle column's queen must be further out, so the middle row's cannot be on the edge.
        let inside = bits::first(n - 1) & !1;
        self.middles = if n % 2 == 1 { inside & !self.columns } else { 1 };
        let quarter_turns =
            if job == 0 { quarter_turn_solutions(n, Position::empty(n)) } else { 0 };
        self.subtotal = Subtotal { total: 0, eighths: 2 * quarter_turns };
        let halves = self.halves.list(self.columns, None);
        self.join.set_tops(halves);
    }

    fn work(&mut self) -> Option<Subtotal> {
        if let Some(pairs) = self.join.next_block() {
            let solutions = pairs * self.weight * self.middle_weight;
            self.subtotal.total += solutions;
            self.subtotal.eighths += solutions;
        } else if self.middles != 0 {
            self.list_bottoms();
        } else {
            return Some(self.subtotal);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Puzzle;
    use crate::solve::Solutions;

    /// Whole counts of the widest boards take hours, so their kernel is checked on one job.
    #[test]
    fn a_job_of_each_large_board_matches_plain_enumeration() {
        for n in 18..=22 {
            // Columns in runs keep the halves few enough to enumerate.
            let in_runs = (0..n).filter(|&col| 2 * col + 1 != n && (col + 3) / 6 % 2 == 1);
            let columns = in_runs.chain([0]).take(n / 2).fold(0, |set, col| set | 1 << col);
            assert_eq!(u32::count_ones(columns) as usize, n / 2);

            let mut board = EmptyBoard::new(n);
            board.jobs = vec![0, columns];
            board.start(1);
            board.weight = 1;
            let subtotal = std::iter::repeat_with(|| board.work()).flatten().next().unwrap();

            let middle = n / 2;
            let squares = (0..n * n).map(|i| Square::new(i / n, i % n));
            let blocked =
                squares.filter(|square| (square.row < middle) != (columns >> square.col & 1 == 1));
            let puzzle = Puzzle::new(n).unwrap().with_blocked(blocked).unwrap();
            let weigh = |solution: Vec<usize>| {
                let row = solution.iter().position(|&col| col == middle).unwrap();
                match (row - middle.min(row)).cmp(&solution[middle].abs_diff(middle)) {
                    _ if n % 2 == 0 => 1,
                    std::cmp::Ordering::Less => 0,
                    std::cmp::Ordering::Equal => 1,
                    std::cmp::Ordering::Greater => 4,
                }
            };
            let expected: u64 = Solutions::new(&puzzle).map(weigh).sum();
            assert!(expected > 0);
            assert_eq!(subtotal.total, expected, "N={n}");
        }
    }
}
