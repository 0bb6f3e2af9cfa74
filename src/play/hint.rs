use crate::board::{Puzzle, Square};
use crate::solve::Finder;

/// The next thing to do in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(tag = "kind", content = "square", rename_all = "camelCase"))]
pub enum Hint {
    /// A queen on this square leads to a solution.
    Place(Square),
    /// No solution is left, but there is one without this queen.
    TakeBack(Square),
    /// Several queens have to go. This is the first that does not fit with those above her.
    TakeBackFirst(Square),
    /// Even without queens, the board has no solution.
    Unsolvable,
    /// The board is solved already.
    Solved,
}

/// The queens that the running search keeps.
#[derive(Clone, Copy)]
enum Kept {
    All,
    None,
    /// All but the one at this place in `suspects`.
    AllBut(usize),
    /// This many, in reading order.
    First(usize),
}

/// Looks for a [`Hint`], a small piece at a time, by asking which queens a solution can keep.
pub struct HintSearch {
    position: Puzzle,
    queens: Vec<Square>,
    /// The queens, in the order in which each is tried as the one to take back.
    suspects: Vec<Square>,
    kept: Kept,
    finder: Finder,
}

impl HintSearch {
    /// Of several queens that could be taken back, it names `latest`, or else the lowest.
    pub fn new(position: &Puzzle, latest: Option<Square>) -> Self {
        let queens = position.queens();
        let (mut suspects, others): (Vec<_>, Vec<_>) =
            queens.iter().rev().partition(|&&queen| Some(queen) == latest);
        suspects.extend(others);
        let finder = Finder::exact(position, 0);
        Self { position: position.clone(), queens, suspects, kept: Kept::All, finder }
    }

    /// Does a small piece of the work, and gives the hint once it has one.
    pub fn work(&mut self) -> Option<Hint> {
        if !self.finder.work() {
            return None;
        }
        self.kept = match (self.kept, self.finder.solution()) {
            (Kept::All, Some(solution)) => {
                let mut squares = solution.iter().copied().enumerate().map(Square::from);
                let next = squares.find(|square| !self.queens.contains(square));
                return Some(next.map_or(Hint::Solved, Hint::Place));
            }
            (Kept::All, None) => Kept::None,
            (Kept::None, None) => return Some(Hint::Unsolvable),
            (Kept::None, Some(_)) => Kept::AllBut(0),
            (Kept::AllBut(place), Some(_)) => return Some(Hint::TakeBack(self.suspects[place])),
            (Kept::AllBut(place), None) if place + 1 < self.queens.len() => Kept::AllBut(place + 1),
            (Kept::AllBut(_), None) => Kept::First(1),
            (Kept::First(count), Some(_)) => Kept::First(count + 1),
            (Kept::First(count), None) => return Some(Hint::TakeBackFirst(self.queens[count - 1])),
        };
        self.finder = Finder::exact(&self.position.with_only_queens(&self.kept_queens()), 0);
        None
    }

    fn kept_queens(&self) -> Vec<Square> {
        match self.kept {
            Kept::All => self.queens.clone(),
            Kept::None => Vec::new(),
            Kept::AllBut(place) => [&self.suspects[..place], &self.suspects[place + 1..]].concat(),
            Kept::First(count) => self.queens[..count].to_vec(),
        }
    }
}
