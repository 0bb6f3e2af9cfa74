use crate::board::{Conflict, Puzzle, Square, Symmetry, adjacent_conflicts};
use crate::solve;

/// Above this, there are too many symmetry classes to number them at once.
const LARGEST_NUMBERED: usize = 11;

/// What is true of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(tag = "kind", rename_all = "camelCase"))]
pub enum Verdict {
    /// The board is full and breaks no rule.
    Solved {
        /// The column of each row's queen.
        solution: Vec<usize>,
        /// Its class under turns and mirrors.
        class: SymmetryClass,
    },
    /// Two queens attack each other.
    Attack {
        /// The first such pair.
        conflict: Conflict,
    },
    /// A queen stands on a blocked square.
    OnBlocked {
        /// Her square.
        square: Square,
    },
    /// It breaks no rule, and whether a solution contains it is not known yet.
    Unknown,
    /// It has no queen, and no solution.
    Unsolvable,
    /// It breaks no rule, but no solution contains it.
    DeadEnd,
    /// Some solution contains it.
    Solvable {
        /// How many do, if they have been counted.
        solutions: Option<u64>,
    },
}

/// The solutions that turns and mirrors make of one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
pub struct SymmetryClass {
    /// Its least member.
    pub least: Vec<usize>,
    /// How many members it has.
    pub size: usize,
    /// Its number among all classes, from 1. Only small boards have them numbered.
    pub number: Option<usize>,
    /// How many classes are numbered.
    pub classes: usize,
}

impl SymmetryClass {
    fn of(solution: &[usize]) -> Self {
        let members = Symmetry::class(solution);
        let size = members.len();
        let least = members.into_iter().map(|(_, member)| member).min().unwrap_or_default();
        let all = solve(solution.len()).ok().filter(|_| solution.len() <= LARGEST_NUMBERED);
        let classes: Vec<_> = all.into_iter().flat_map(|all| all.unique()).collect();
        let number = classes.iter().position(|class| *class == least).map(|place| place + 1);
        Self { least, size, number, classes: classes.len() }
    }
}

impl Verdict {
    /// What the rules alone say of `position`, with no search.
    pub(super) fn by_the_rules(position: &Puzzle) -> Self {
        let queens = position.queens();
        if let Some(conflict) = adjacent_conflicts(&queens).next() {
            Self::Attack { conflict }
        } else if let Some(&square) = queens.iter().find(|&&queen| position.is_blocked(queen)) {
            Self::OnBlocked { square }
        } else if queens.len() == position.n() {
            let solution = position.given_columns();
            Self::Solved { class: SymmetryClass::of(&solution), solution }
        } else {
            Self::Unknown
        }
    }
}
