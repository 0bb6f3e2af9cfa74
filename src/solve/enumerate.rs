use super::complete::{Completions, Stop};
use crate::board::{MAX_SIZE, Puzzle, Solution, Square, Symmetry, bits};
use crate::error::Error;

/// After this many rows without a solution, it asks the exact search whether there is one ahead.
const PATIENCE: u32 = 1 << 18;
/// The exact search gets one queen for this many rows.
const ROWS_PER_QUEEN: u32 = 32;

/// The solutions for an empty board of `n`, lazily and in lexicographic order.
///
/// ```
/// assert_eq!(n_queens::solve(8)?.next(), Some(vec![0, 4, 7, 5, 2, 6, 1, 3]));
/// assert!(n_queens::solve(33).is_err());
/// # Ok::<(), n_queens::Error>(())
/// ```
pub fn solve(n: usize) -> Result<Solutions, Error> {
    Ok(Solutions::new(&Puzzle::new(n)?))
}

/// The attacks that reach one row from above, and the squares it has yet to try.
#[derive(Clone, Copy, Debug, Default)]
struct Row {
    columns: u32,
    diagonals: u32,
    antidiagonals: u32,
    untried: u32,
}

/// An iterator over the solutions of a [`Puzzle`], in lexicographic order and constant memory.
#[derive(Clone, Debug)]
pub struct Solutions {
    puzzle: Puzzle,
    /// Each row's squares that the given queens and blocked squares leave.
    allowed: [u32; MAX_SIZE],
    /// The rows from the top down to the one being filled.
    rows: [Row; MAX_SIZE],
    depth: usize,
    unique: bool,
    /// N=0 has one solution and no rows, so the loop over rows cannot find it.
    empty_board_pending: bool,
}

impl Solutions {
    /// Stands before the first solution of `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Self {
        let allowed = puzzle.squares_left();
        let mut rows = [Row::default(); MAX_SIZE];
        rows[0].untried = allowed[0];
        let empty_board_pending = puzzle.n() == 0;
        Self { puzzle: puzzle.clone(), allowed, rows, depth: 0, unique: false, empty_board_pending }
    }

    /// Keeps only the least solution of each class under rotation and reflection.
    pub fn unique(self) -> Self {
        Self { unique: true, ..self }
    }

    fn next_of_any_class(&mut self) -> Option<Solution> {
        if std::mem::take(&mut self.empty_board_pending) {
            return Some(Vec::new());
        }
        let mut patience = PATIENCE;
        loop {
            if let Some(next) = self.search(patience) {
                return next;
            }
            if !self.puzzle.is_empty() {
                self.skip_empty_branch(patience / ROWS_PER_QUEEN);
            }
            patience = patience.saturating_mul(2);
        }
    }

    /// Leaves the largest branch around it that is proven empty. Going row by row, a search is
    /// slow to notice what is wrong with a later row.
    #[cold]
    fn skip_empty_branch(&mut self, budget: u32) {
        let mut position = self.puzzle.start();
        for depth in 0..=self.depth {
            if Completions::new(&self.puzzle, position, 0).advance(&mut { budget }) == Stop::End {
                self.depth = depth;
                self.rows[depth].untried = 0;
                return;
            }
            if depth < self.depth {
                let col = bits::lowest(self.rows[depth].columns ^ self.rows[depth + 1].columns);
                position = position.map(|position| position.with(Square::new(depth, col)));
            }
        }
    }

    /// The next solution or the end, unless that takes more than this many rows.
    fn search(&mut self, mut patience: u32) -> Option<Option<Solution>> {
        let n = self.puzzle.n();
        let mut depth = self.depth;
        // The row being filled stays in registers; `% MAX_SIZE` spares the bounds checks.
        let mut row = self.rows[depth];
        loop {
            while row.untried == 0 {
                if depth == 0 {
                    self.depth = 0;
                    self.rows[0] = row;
                    return Some(None);
                }
                depth -= 1;
                row = self.rows[depth % MAX_SIZE];
            }
            let queen = row.untried & row.untried.wrapping_neg();
            row.untried ^= queen;
            if depth + 1 == n {
                self.depth = depth;
                self.rows[depth] = row;
                return Some(Some(self.read_board(queen)));
            }
            let columns = row.columns | queen;
            let diagonals = (row.diagonals | queen) << 1;
            let antidiagonals = (row.antidiagonals | queen) >> 1;
            let untried =
                self.allowed[(depth + 1) % MAX_SIZE] & !(columns | diagonals | antidiagonals);
            if untried != 0 {
                self.rows[depth % MAX_SIZE] = row;
                depth += 1;
                row = Row { columns, diagonals, antidiagonals, untried };
                patience -= 1;
                if patience == 0 {
                    self.depth = depth;
                    self.rows[depth % MAX_SIZE] = row;
                    return None;
                }
            }
        }
    }

    /// Each row's queen is the one column that is taken for the next row and not for this one.
    fn read_board(&self, last_queen: u32) -> Solution {
        let rows = self.rows[..self.puzzle.n()].windows(2);
        let queens = rows.map(|pair| pair[0].columns ^ pair[1].columns).chain([last_queen]);
        queens.map(bits::lowest).collect()
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        loop {
            let solution = self.next_of_any_class()?;
            if !self.unique || Symmetry::is_least(&self.puzzle, &solution) {
                return Some(solution);
            }
        }
    }
}

impl std::iter::FusedIterator for Solutions {}
