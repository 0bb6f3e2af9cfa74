use super::{Position, Square, bits};
use crate::error::{Error, check_size};

/// The largest board that can be searched exactly: a row fits in one 32-bit mask.
pub const MAX_SIZE: usize = 32;

/// A board to fill, perhaps with queens already given and squares blocked.
///
/// A blocked square cannot hold a queen, but attacks pass through it. Given queens that attack
/// each other, or stand on a blocked square, make a puzzle with no solution.
///
/// ```
/// use n_queens::{Puzzle, Solutions};
///
/// let puzzle = Puzzle::new(4)?.with_queens([(0, 2)])?;
/// assert_eq!(Solutions::new(&puzzle).collect::<Vec<_>>(), [[2, 0, 3, 1]]);
/// assert_eq!(Solutions::new(&puzzle.with_blocked([(1, 0)])?).count(), 0);
/// # Ok::<(), n_queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    n: usize,
    given: [u32; MAX_SIZE],
    unblocked: [u32; MAX_SIZE],
}

impl Puzzle {
    /// An empty board of `n` by `n`, for `n` up to [`MAX_SIZE`].
    pub fn new(n: usize) -> Result<Self, Error> {
        check_size(n, MAX_SIZE)?;
        Ok(Self { n, given: [0; MAX_SIZE], unblocked: [bits::first(n); MAX_SIZE] })
    }

    /// Adds queens that every solution must contain.
    pub fn with_queens(
        mut self,
        squares: impl IntoIterator<Item: Into<Square>>,
    ) -> Result<Self, Error> {
        for square in squares {
            let Square { row, col } = self.on_board(square.into())?;
            self.given[row] |= 1 << col;
        }
        Ok(self)
    }

    /// Adds squares that no solution may use.
    pub fn with_blocked(
        mut self,
        squares: impl IntoIterator<Item: Into<Square>>,
    ) -> Result<Self, Error> {
        for square in squares {
            let Square { row, col } = self.on_board(square.into())?;
            self.unblocked[row] &= !(1 << col);
        }
        Ok(self)
    }

    /// The number of rows, of columns and of queens in a solution.
    pub fn n(&self) -> usize {
        self.n
    }

    /// Whether it has no given queens and no blocked squares.
    pub(crate) fn is_empty(&self) -> bool {
        (0..self.n).all(|row| self.given[row] == 0 && self.unblocked[row] == bits::first(self.n))
    }

    fn on_board(&self, square: Square) -> Result<Square, Error> {
        let n = self.n;
        if square.row < n && square.col < n {
            Ok(square)
        } else {
            Err(Error::OffBoard { square, n })
        }
    }

    /// The same board and blocked squares with other given queens, which must be on the board.
    pub(crate) fn with_only_queens(&self, queens: &[Square]) -> Self {
        let mut given = [0; MAX_SIZE];
        for queen in queens {
            given[queen.row] |= 1 << queen.col;
        }
        Self { given, ..*self }
    }

    pub(crate) fn is_blocked(&self, square: Square) -> bool {
        self.unblocked(square.row) >> square.col & 1 == 0
    }

    /// The given queens, in reading order.
    pub(crate) fn queens(&self) -> Vec<Square> {
        self.queens_with(&[])
    }

    /// The given queens and `more`, in reading order.
    pub(crate) fn queens_with(&self, more: &[Square]) -> Vec<Square> {
        let mut rows = self.given;
        for queen in more {
            rows[queen.row] |= 1 << queen.col;
        }
        let mut queens = Vec::new();
        for (row, &columns) in rows[..self.n].iter().enumerate() {
            queens.extend(bits::members(columns).map(|col| Square::new(row, col)));
        }
        queens
    }

    pub(crate) fn unblocked(&self, row: usize) -> u32 {
        self.unblocked[row % MAX_SIZE]
    }

    /// The squares of an open `row` where a queen may go.
    pub(crate) fn free(&self, position: &Position, row: usize) -> u32 {
        self.unblocked(row) & position.safe(row)
    }

    /// The squares of all open rows where a queen may go, in reading order.
    pub(crate) fn free_squares(&self, position: &Position) -> Vec<Square> {
        let in_row =
            |row| bits::members(self.free(position, row)).map(move |col| Square::new(row, col));
        bits::members(position.open_rows).flat_map(in_row).collect()
    }

    /// The position with the given queens placed, unless they break the rules.
    pub(crate) fn start(&self) -> Option<Position> {
        self.queens().into_iter().try_fold(Position::empty(self.n), |position, queen| {
            let row_is_open = position.open_rows >> queen.row & 1 == 1;
            let square_is_free = self.free(&position, queen.row) >> queen.col & 1 == 1;
            (row_is_open && square_is_free).then(|| position.with(queen))
        })
    }

    /// Each row's squares that the given queens and blocked squares leave.
    pub(crate) fn squares_left(&self) -> [u32; MAX_SIZE] {
        let mut rows = [0; MAX_SIZE];
        if let Some(start) = self.start() {
            for (row, left) in rows.iter_mut().enumerate().take(self.n) {
                let is_open = start.open_rows >> row & 1 == 1;
                *left = if is_open { self.free(&start, row) } else { self.allowed(row) };
            }
        }
        rows
    }

    /// The columns a solution may use in `row`, going by that row alone.
    pub(crate) fn allowed(&self, row: usize) -> u32 {
        let given = self.given[row];
        self.unblocked[row] & if given == 0 { !0 } else { given }
    }

    /// Whether a solution of the empty board has the given queens, and avoids the blocked squares.
    pub(crate) fn admits(&self, solution: &[usize]) -> bool {
        solution.iter().enumerate().all(|(row, &col)| self.allowed(row) >> col & 1 == 1)
    }

    /// A board with only the given queens' columns filled in.
    pub(crate) fn given_columns(&self) -> Vec<usize> {
        self.given[..self.n].iter().map(|&given| bits::lowest(given) % MAX_SIZE).collect()
    }
}
