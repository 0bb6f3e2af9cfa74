//! What an exercise keeps the reader from changing.

use crate::notation::{NamedSquares, read_squares, write_squares};
use crate::{Puzzle, Square};

/// A position whose size, blocked squares and given queens must stay as they are.
pub struct Exercise {
    position: Puzzle,
    /// The queens that are not the reader's own.
    pub given: Vec<Square>,
}

impl Exercise {
    /// `locked` names the given queens. Until the reader has moved it is empty, and all are given.
    pub fn new(position: Puzzle, locked: &str) -> Self {
        let mut given = position.queens();
        match read_squares(locked, Some(position.n())) {
            _ if locked.is_empty() => {}
            Some(NamedSquares::Squares { squares, .. }) => given.retain(|it| squares.contains(it)),
            _ => given.clear(),
        }
        Self { position, given }
    }

    /// Whether the reader may go on to this position.
    pub fn allows(&self, next: &Puzzle) -> bool {
        let queens = next.queens();
        next.with_only_queens(&[]) == self.position.with_only_queens(&[])
            && self.given.iter().all(|queen| queens.contains(queen))
    }

    /// The value of `locked` that tells the given queens from the reader's.
    pub fn locked(&self) -> String {
        if self.given.is_empty() {
            "none".into()
        } else {
            write_squares(self.position.n(), &self.given)
        }
    }
}
