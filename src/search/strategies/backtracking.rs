use crate::board::{Puzzle, bits};
use crate::search::Capabilities;
use crate::search::stepper::Stepper;
use crate::search::walk::{Branch, Walk};

pub const CAPABILITIES: Capabilities = Capabilities { rejects: true, ..Capabilities::DEPTH_FIRST };

pub fn start(puzzle: &Puzzle, _seed: u32) -> Box<dyn Stepper> {
    Walk::start(puzzle, |puzzle, position| {
        let row = bits::lowest(position.open_rows);
        Branch { row, tried: puzzle.unblocked(row), accepted: puzzle.free(position, row) }
    })
}
