use super::{Square, bits};

/// The lines that some queens hold on a board of up to 32.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    /// Rows that still need a queen.
    pub open_rows: u32,
    pub columns: u32,
    /// Bit `31 + col - row`.
    diagonals: u64,
    /// Bit `row + col`.
    antidiagonals: u64,
}

impl Position {
    pub fn empty(n: usize) -> Self {
        Self { open_rows: bits::first(n), columns: 0, diagonals: 0, antidiagonals: 0 }
    }

    pub fn with(&self, Square { row, col }: Square) -> Self {
        Self {
            open_rows: self.open_rows & !(1 << row),
            columns: self.columns | 1 << col,
            diagonals: self.diagonals | 1 << (31 + col - row),
            antidiagonals: self.antidiagonals | 1 << (row + col),
        }
    }

    /// The squares of `row` attacked along columns, diagonals and antidiagonals.
    pub fn masks(&self, row: usize) -> [u32; 3] {
        [self.columns, (self.diagonals >> (31 - row)) as u32, (self.antidiagonals >> row) as u32]
    }

    /// The squares of an open `row` that no queen attacks. Bits past the board's edge are set.
    pub fn safe(&self, row: usize) -> u32 {
        let [columns, diagonals, antidiagonals] = self.masks(row);
        !(columns | diagonals | antidiagonals)
    }

    /// Whether no two queens attack each other, given that each has a row of its own.
    pub fn has_no_attacks(&self, n: usize) -> bool {
        let queens = n as u32 - self.open_rows.count_ones();
        self.columns.count_ones() == queens
            && self.diagonals.count_ones() == queens
            && self.antidiagonals.count_ones() == queens
    }
}
