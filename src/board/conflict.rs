use super::Square;

/// A line along which queens attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Line {
    /// Left to right.
    Row,
    /// Top to bottom.
    Column,
    /// Running down to the right.
    Diagonal,
    /// Running down to the left.
    Antidiagonal,
}

impl Line {
    const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Diagonal, Self::Antidiagonal];

    /// The line that two different squares share, if any.
    pub fn between(a: Square, b: Square) -> Option<Self> {
        Self::ALL.into_iter().find(|line| a != b && line.through(a) == line.through(b))
    }

    /// A number that tells this line through `square` from its parallels.
    pub(crate) fn through(self, square: Square) -> u64 {
        let (row, col) = (square.row as u64, square.col as u64);
        match self {
            Self::Row => row,
            Self::Column => col,
            Self::Diagonal => col.wrapping_sub(row),
            Self::Antidiagonal => col.wrapping_add(row),
        }
    }
}

/// Two squares on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Conflict {
    /// The queen that attacks.
    pub attacker: Square,
    /// The square under attack.
    pub target: Square,
    /// The line they share.
    pub line: Line,
}

impl Conflict {
    /// The attack on `target` by the first of `queens` that reaches it.
    pub(crate) fn on(target: Square, queens: &[Square]) -> Option<Self> {
        queens.iter().find_map(|&attacker| {
            Line::between(attacker, target).map(|line| Self { attacker, target, line })
        })
    }
}

/// Every attacking pair, in the order of `queens`. A queen in between does not shield.
///
/// ```
/// use n_queens::{Line, Square, conflicts};
///
/// let pairs = conflicts(&[Square::new(0, 0), Square::new(1, 2), Square::new(3, 3)]);
/// assert_eq!(pairs.len(), 1);
/// assert_eq!(pairs[0].line, Line::Diagonal);
/// ```
pub fn conflicts(queens: &[Square]) -> Vec<Conflict> {
    let pairs = queens.iter().enumerate().flat_map(|(i, &attacker)| {
        queens[i + 1..].iter().filter_map(move |&target| Conflict::on(target, &[attacker]))
    });
    pairs.collect()
}
