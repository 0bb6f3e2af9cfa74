use crate::board::{Puzzle, bits};
use crate::search::Capabilities;
use crate::search::stepper::Stepper;
use crate::search::walk::{Branch, Walk};

pub const CAPABILITIES: Capabilities =
    Capabilities { uses_masks: true, ..Capabilities::DEPTH_FIRST };

pub fn start(puzzle: &Puzzle, _seed: u32) -> Box<dyn Stepper> {
    Walk::start(puzzle, |puzzle, position| {
        let row = bits::lowest(position.open_rows);
        let free = puzzle.free(position, row);
        Branch { row, tried: free, accepted: free }
    })
}
