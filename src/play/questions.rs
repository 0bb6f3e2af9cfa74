//! The positions on which a learner's own test for a safe square is tried.

use crate::{Action, Conflict, Search, Square};

const SIZES: [usize; 3] = [4, 5, 6];

/// One call of `safe(board, row, col)`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct Question {
    /// The column of each row's queen. From the square's row on it holds what a search leaves
    /// there: 0, or the column of a queen that has been taken back.
    pub board: Vec<usize>,
    /// The square that is asked about.
    pub square: Square,
    /// None if that square is safe.
    pub attack: Option<Conflict>,
}

/// Every question that plain backtracking asks on the smallest boards, in its own order.
pub fn questions() -> Vec<Question> {
    let mut questions = Vec::new();
    for mut search in SIZES.into_iter().flat_map(Search::new) {
        let mut board = vec![0; search.state().n];
        while let Some(step) = search.step() {
            let (square, attack) = match step.action {
                Action::Place(square) => (square, None),
                Action::Reject(square, attack) => (square, Some(attack)),
                _ => continue,
            };
            questions.push(Question { board: board.clone(), square, attack });
            if attack.is_none() {
                board[square.row] = square.col;
            }
        }
    }
    questions
}
