use crate::board::{Puzzle, bits};
use crate::search::Capabilities;
use crate::search::stepper::Stepper;
use crate::search::walk::{Branch, Walk};

pub const CAPABILITIES: Capabilities =
    Capabilities { counts_choices: true, ..Capabilities::DEPTH_FIRST };

pub fn start(puzzle: &Puzzle, _seed: u32) -> Box<dyn Stepper> {
    Walk::start(puzzle, |puzzle, position| {
        // Ties go to the top row. A row with no choice wins, which turns the search back.
        let choices = |&row: &usize| puzzle.free(position, row).count_ones();
        let row = bits::members(position.open_rows).min_by_key(choices).unwrap_or_default();
        let free = puzzle.free(position, row);
        Branch { row, tried: free, accepted: free }
    })
}
