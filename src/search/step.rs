use crate::{Conflict, Solution, Square};

/// One thing that a search did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Its number, from 1.
    pub index: u64,
    /// What happened.
    pub action: Action,
}

/// What happened in a [`Step`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A queen went on this square.
    Place(Square),
    /// This square was tried and refused. The conflict names its attacker in the earliest row.
    /// Exhaustive search also refuses a safe square when two other queens clash, and names those.
    Reject(Square, Conflict),
    /// The queen on this square was taken back.
    Remove(Square),
    /// Local search slid a queen along its row.
    Move {
        /// Where it stood.
        from: Square,
        /// Where it stands now.
        to: Square,
    },
    /// The board is full and no queen is attacked.
    Solution(Solution),
}

/// A moment in a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct State {
    /// The size of the board.
    pub n: usize,
    /// How many steps have been taken.
    pub index: u64,
    /// The last of them.
    pub step: Option<Step>,
    /// The queens on the board, given ones included, in reading order.
    pub queens: Vec<Square>,
    /// How many squares have been tried.
    pub tried: u64,
    /// How many times a queen has been put down.
    pub placed: u64,
    /// How many solutions have been found.
    pub solutions: u64,
    /// Whether no step is left.
    pub done: bool,
}
