use super::{Puzzle, Solution, Square};

/// One of the eight ways to turn or flip a board: a mirror image or not, then clockwise turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    /// Whether left and right are swapped first.
    pub mirrored: bool,
    /// Clockwise quarter turns; four make a whole turn.
    pub quarter_turns: u8,
}

impl Symmetry {
    /// Leaves a board as it is.
    pub(crate) const IDENTITY: Self = Self { mirrored: false, quarter_turns: 0 };
    /// Swaps rows and columns.
    pub(crate) const TRANSPOSITION: Self = Self { mirrored: true, quarter_turns: 3 };

    /// All eight: the four turns, the identity first, then their mirror images.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|i| Self { mirrored: i >= 4, quarter_turns: i % 4 })
    }

    pub(crate) fn move_square(self, n: usize, Square { row, col }: Square) -> Square {
        let last = n - 1;
        let col = if self.mirrored { last - col } else { col };
        match self.quarter_turns % 4 {
            0 => Square::new(row, col),
            1 => Square::new(col, last - row),
            2 => Square::new(last - row, last - col),
            _ => Square::new(last - col, row),
        }
    }

    /// The solution that `solution` becomes.
    ///
    /// # Panics
    ///
    /// If a column in `solution` is off the board.
    pub fn apply(self, solution: &[usize]) -> Solution {
        let mut image = vec![0; solution.len()];
        for (row, &col) in solution.iter().enumerate() {
            let moved = self.move_square(solution.len(), Square::new(row, col));
            image[moved.row] = moved.col;
        }
        image
    }

    /// The distinct members of the class of `solution`, itself first, and the way to each.
    ///
    /// ```
    /// let class = n_queens::Symmetry::class(&[1, 3, 0, 2]);
    /// assert_eq!(class.len(), 2);
    /// assert_eq!(class[1].1, [2, 0, 3, 1]);
    /// ```
    pub fn class(solution: &[usize]) -> Vec<(Self, Solution)> {
        let mut members: Vec<(Self, Solution)> = Vec::new();
        for symmetry in Self::all() {
            let image = symmetry.apply(solution);
            if members.iter().all(|(_, member)| *member != image) {
                members.push((symmetry, image));
            }
        }
        members
    }

    /// Whether `solution` is the least member of its class among those that solve `puzzle`.
    pub(crate) fn is_least(puzzle: &Puzzle, solution: &[usize]) -> bool {
        Self::all().skip(1).all(|symmetry| {
            let image = symmetry.apply(solution);
            image.as_slice() >= solution || !puzzle.admits(&image)
        })
    }
}

/// A solution after a mirror or none, and then some clockwise quarter turns.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub struct Pose {
    /// Whether left and right are swapped first.
    pub mirrored: bool,
    /// Clockwise quarter turns.
    pub turns: u8,
    /// The solution that this gives.
    pub solution: Vec<usize>,
    /// The place of the first pose that gives the same solution.
    pub first: usize,
    /// Whether it has the puzzle's given queens, and avoids its blocked squares.
    pub fits: bool,
}

/// The eight poses of a solution of `puzzle`, itself first. With `by_column` the board is shown
/// transposed, and the turns and mirrors are those of the board as it is shown.
pub fn poses(puzzle: &Puzzle, solution: &[usize], by_column: bool) -> Vec<Pose> {
    let shown = |solution: &[usize]| match by_column {
        true => Symmetry::TRANSPOSITION.apply(solution),
        false => solution.to_vec(),
    };
    let mut poses: Vec<Pose> = Vec::new();
    for symmetry in Symmetry::all() {
        let solution = shown(&symmetry.apply(&shown(solution)));
        poses.push(Pose {
            mirrored: symmetry.mirrored,
            turns: symmetry.quarter_turns,
            first: poses.iter().position(|pose| pose.solution == solution).unwrap_or(poses.len()),
            fits: puzzle.admits(&solution),
            solution,
        });
    }
    poses
}
