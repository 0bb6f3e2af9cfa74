//! The rules for someone who makes the moves of plain backtracking themselves.

use crate::{Conflict, Puzzle, Square};

/// What the search does to the board. The squares that it refuses on the way are no moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(tag = "kind", content = "square", rename_all = "camelCase"))]
pub enum Move {
    /// It puts a queen on this square.
    Place(Square),
    /// It takes this queen back.
    Remove(Square),
}

/// Why a square is not the search's next move. None of these says which square is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(tag = "kind", content = "detail", rename_all = "camelCase"))]
pub enum Objection {
    /// No queen may stand there.
    Blocked,
    /// That queen is part of the puzzle.
    Given,
    /// A later queen has to go before that one.
    NotLast,
    /// This row still has a safe square to try.
    NotUsedUp(usize),
    /// Every row has its queen.
    Full,
    /// The search is in this row.
    OtherRow(usize),
    /// A queen attacks it.
    Attacked(Conflict),
    /// It is safe, but its queen has been placed and taken back already.
    Tried,
    /// It is safe, but so is an untried square before it.
    NotFirst,
}

/// A moment of the search, from which its next move follows.
pub struct Prediction {
    puzzle: Puzzle,
    path: Vec<Square>,
    queens: Vec<Square>,
    /// The first column of the open row that the search has not tried.
    untried: usize,
}

impl Prediction {
    /// `path` has the search's own queens, oldest first. `tried` is the square of its last step, if
    /// that refused a queen or took one back.
    pub fn new(puzzle: Puzzle, path: Vec<Square>, tried: Option<Square>) -> Self {
        let queens = puzzle.queens_with(&path);
        Self { puzzle, path, queens, untried: tried.map_or(0, |square| square.col + 1) }
    }

    /// The row that is being filled, unless the board is full.
    pub fn row(&self) -> Option<usize> {
        (0..self.puzzle.n()).find(|&row| self.queens.iter().all(|queen| queen.row != row))
    }

    /// None once the search has no move left.
    pub fn next_move(&self) -> Option<Move> {
        self.puzzle.start()?;
        let is_safe = |&square: &Square| {
            !self.puzzle.is_blocked(square) && Conflict::on(square, &self.queens).is_none()
        };
        let in_row =
            |row| (self.untried..self.puzzle.n()).map(|col| Square::new(row, col)).find(is_safe);
        let place = self.row().and_then(in_row).map(Move::Place);
        place.or(self.path.last().copied().map(Move::Remove))
    }

    /// None if the next move is on this square.
    pub fn objection_to(&self, square: Square) -> Option<Objection> {
        if matches!(self.next_move(), Some(Move::Place(it) | Move::Remove(it)) if it == square) {
            return None;
        }
        Some(match (self.row(), Conflict::on(square, &self.queens)) {
            (Some(row), _) if self.path.last() == Some(&square) => Objection::NotUsedUp(row),
            _ if self.path.contains(&square) => Objection::NotLast,
            _ if self.queens.contains(&square) => Objection::Given,
            _ if self.puzzle.is_blocked(square) => Objection::Blocked,
            (None, _) => Objection::Full,
            (Some(row), _) if row != square.row => Objection::OtherRow(row),
            (_, Some(attack)) => Objection::Attacked(attack),
            _ if square.col < self.untried => Objection::Tried,
            _ => Objection::NotFirst,
        })
    }
}
