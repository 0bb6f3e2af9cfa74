use crate::board::{MAX_SIZE, Puzzle, Square};
use crate::solve::{Completions, Stop};

const QUEENS_PER_PIECE: u32 = 2048;
/// About half a second. The limit is on work, not on time, so that every machine says the same.
const MAX_PIECES: u32 = 4096;

/// Visits every solution that contains a position, and counts those through each square.
pub struct Visit {
    search: Completions,
    pieces_left: u32,
    pub total: u64,
    through: [[u32; MAX_SIZE]; MAX_SIZE],
}

impl Visit {
    pub fn new(position: &Puzzle) -> Box<Self> {
        let search = Completions::new(position, position.start(), 0);
        Box::new(Self { search, pieces_left: MAX_PIECES, total: 0, through: [[0; _]; _] })
    }

    /// Does a small piece of the work. Once it stops, says whether it has seen every solution.
    pub fn work(&mut self) -> Option<bool> {
        let mut budget = QUEENS_PER_PIECE;
        loop {
            match self.search.advance(&mut budget) {
                Stop::Solution => {
                    self.total += 1;
                    for (row, col) in self.search.solution().into_iter().enumerate() {
                        self.through[row][col] += 1;
                    }
                }
                Stop::End => return Some(true),
                Stop::OutOfBudget => {
                    self.pieces_left -= 1;
                    return (self.pieces_left == 0).then_some(false);
                }
            }
        }
    }

    /// The solutions seen so far that have a queen on `square`.
    pub fn through(&self, square: Square) -> u64 {
        self.through[square.row][square.col].into()
    }
}
