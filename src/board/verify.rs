/// Checks a board of any size, some rows at a time. It shares no code with the solvers, so that
/// it can vouch for them.
pub struct Verifier {
    n: usize,
    rows_seen: usize,
    /// One bit a line: the columns, then the diagonals, then the antidiagonals.
    taken: Vec<u64>,
    has_fault: bool,
}

impl Verifier {
    /// Stands before the first row of a board of `n`.
    pub fn new(n: usize) -> Self {
        Self { n, rows_seen: 0, taken: vec![0; (5 * n).div_ceil(64)], has_fault: false }
    }

    /// Whether `columns`, one a row, are a solution of a board of `n`.
    pub(crate) fn accepts(n: usize, columns: impl Iterator<Item = usize>) -> bool {
        let mut verifier = Self::new(n);
        columns.for_each(|col| verifier.add_rows(&[col]));
        verifier.is_solution()
    }

    /// Takes the columns of the next rows' queens.
    pub fn add_rows(&mut self, columns: &[usize]) {
        let n = self.n;
        for (row, &col) in (self.rows_seen..).zip(columns) {
            if row >= n || col >= n {
                self.has_fault = true;
                continue;
            }
            for line in [col, 2 * n + col - row, 3 * n + col + row] {
                let word = &mut self.taken[line / 64];
                self.has_fault |= *word >> (line % 64) & 1 == 1;
                *word |= 1 << (line % 64);
            }
        }
        self.rows_seen += columns.len();
    }

    /// Whether every row has been added, and no two queens share a line.
    pub fn is_solution(&self) -> bool {
        self.rows_seen == self.n && !self.has_fault
    }
}
