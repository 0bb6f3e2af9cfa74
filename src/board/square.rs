use std::fmt;

/// A square of the board, counted from 0 with row 0 at the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(into = "(usize, usize)"))]
#[cfg_attr(feature = "bindings", tsify(type = "[row: number, col: number]"))]
pub struct Square {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

impl Square {
    /// The square in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The numbers that programs give its column, its diagonal and its antidiagonal, each from 0.
    pub(crate) fn lines(self, n: usize) -> [usize; 3] {
        [self.col, self.row + n - 1 - self.col, self.row + self.col]
    }
}

impl From<(usize, usize)> for Square {
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

impl From<Square> for (usize, usize) {
    fn from(Square { row, col }: Square) -> Self {
        (row, col)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}
