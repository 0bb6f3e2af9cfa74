use crate::Square;
use std::fmt;

/// An argument that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The board is larger than the call allows.
    TooLarge {
        /// The size asked for.
        n: usize,
        /// The largest size allowed.
        max: usize,
    },
    /// A given queen or a blocked square lies outside the board.
    OffBoard {
        /// The square at fault.
        square: Square,
        /// The size of the board.
        n: usize,
    },
    /// No strategy has this name.
    UnknownStrategy(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge { n, max } => write!(f, "N must be from 0 to {max}, not {n}"),
            Self::OffBoard { square, n } => write!(f, "square {square} is off a board of {n}"),
            Self::UnknownStrategy(name) => write!(f, "no strategy is called {name:?}"),
        }
    }
}

impl std::error::Error for Error {}

pub(crate) fn check_size(n: usize, max: usize) -> Result<(), Error> {
    if n > max { Err(Error::TooLarge { n, max }) } else { Ok(()) }
}
