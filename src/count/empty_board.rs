//! The half-board join: its jobs, and the symmetry that weighs them. See docs/counting.md.

use super::cut::Cut;
use super::halves::Halves;
use super::join::Join;
use super::quarters::Side;
use super::rank;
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
    /// The passes left. For odd N, each is a column for the middle row. For even N, bit 0 is the
    /// bottoms below the job's rank, and bit 1 those at it.
    passes: u32,
    /// How many solutions a pair of this pass stands for, by the kind of its top.
    pass_weights: [u64; 2],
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
        let sets = bits::subsets(bits::first(n) ^ bits::middle(n), n / 2);
        let jobs = sets.filter(|&columns| weight(n, columns) > 0).collect();
        Self {
            n,
            jobs,
            halves: Halves::new(Side::ranked(n)),
            join: Join::new(n),
            columns: 0,
            weight: 0,
            passes: 0,
            pass_weights: [0; 2],
            subtotal: Subtotal::default(),
        }
    }

    fn start_even_pass(&mut self, pass: usize) {
        if pass == 0 {
            let columns = bits::first(self.n) ^ self.columns;
            self.count_half_turns(columns, None);
            self.halves.list(columns, rank::of_job(self.n, self.columns), None);
        }
        self.pass_weights = [2 - pass as u64, 1];
        self.join.set_bottoms(self.halves.found()[pass], 0);
    }

    /// Only solutions whose middle column has its queen below the cut, and further from the centre
    /// than the middle row's queen, are counted. By a flip and a transposition, each stands for
    /// four. A solution with a queen on the centre stands for itself.
    fn start_odd_pass(&mut self, col: usize) {
        let n = self.n;
        let columns = bits::first(n) ^ self.columns ^ 1 << col;
        self.count_half_turns(columns, Some(col));
        self.pass_weights = [if col == n / 2 { 1 } else { 4 }; 2];
        let rank = rank::beside_middle(n, col);
        let [bottoms, _] = self.halves.list(columns, rank, Some(col));
        self.join.set_bottoms(bottoms, Cut::new(n).queen(-1, col));
    }

    /// Adds the solutions that a half turn leaves alone, if the bottom's `columns` can have any.
    fn count_half_turns(&mut self, columns: u32, middle: Option<usize>) {
        if columns == bits::mirrored(self.columns, self.n) {
            let [halves, _] = self.halves.list(columns, rank::ANY, middle);
            self.subtotal.eighths += self.weight * Cut::new(self.n).half_turn_solutions(halves);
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

    fn run_length(&self) -> usize {
        Halves::run_length(self.len())
    }

    fn start(&mut self, job: usize) {
        let n = self.n;
        self.columns = self.jobs[job];
        self.weight = weight(n, self.columns);
        // The middle column's queen must be further out, so the middle row's cannot be on the edge.
        let inside = bits::first(n - 1) & !1;
        self.passes = if n % 2 == 1 { inside & !self.columns } else { 0b11 };
        let quarter_turns =
            if job == 0 { quarter_turn_solutions(n, Position::empty(n)) } else { 0 };
        self.subtotal = Subtotal { total: 0, eighths: 2 * quarter_turns };
        let rank = if n % 2 == 1 { rank::ANY } else { rank::of_job(n, self.columns) };
        let [below, tied] = self.halves.list(self.columns, rank, None);
        self.join.set_tops(self.columns, below, tied);
    }

    fn work(&mut self) -> Option<Subtotal> {
        if let Some(pairs) = self.join.next_block() {
            let solutions =
                self.weight * (pairs[0] * self.pass_weights[0] + pairs[1] * self.pass_weights[1]);
            self.subtotal.total += solutions;
            self.subtotal.eighths += solutions;
        } else if self.passes != 0 {
            let pass = bits::lowest(self.passes);
            self.passes ^= 1 << pass;
            if self.n % 2 == 1 { self.start_odd_pass(pass) } else { self.start_even_pass(pass) }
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

    /// 2 if a solution's rank is below its transposition's, 1 if they are equal, and else 0.
    fn even_weight(n: usize, solution: &[usize]) -> u64 {
        let rank = |solution: &[usize]| {
            let top = solution[..n / 2].iter().fold(0, |set, col| set | 1 << col);
            rank::of_job(n, top)
        };
        let by_rows = rank(&Symmetry::TRANSPOSITION.apply(solution));
        (1 + rank(solution).cmp(&by_rows) as i64) as u64
    }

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
                    _ if n % 2 == 0 => even_weight(n, &solution),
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
