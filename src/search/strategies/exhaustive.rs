use crate::board::{Puzzle, bits};
use crate::search::Capabilities;
use crate::search::stepper::Stepper;
use crate::search::walk::{Branch, Walk};

pub const CAPABILITIES: Capabilities = Capabilities {
    rejects: true,
    keeps_to_free_squares: false,
    // Every square of every row is tried under each board above it: N + N^2 + ... + N^N.
    tried_formula: Some(|n| (0..n).fold(0.0, |below, _| (below + 1.0) * n as f64)),
    ..Capabilities::DEPTH_FIRST
};

pub fn start(puzzle: &Puzzle, _seed: u32) -> Box<dyn Stepper> {
    Walk::start(puzzle, |puzzle, position| {
        let row = bits::lowest(position.open_rows);
        let tried = puzzle.unblocked(row);
        // Only the queen that fills the board sets off a check, and that is of the whole board.
        let accepted = if position.open_rows.count_ones() > 1 {
            tried
        } else if position.has_no_attacks(puzzle.n()) {
            puzzle.free(position, row)
        } else {
            0
        };
        Branch { row, tried, accepted }
    })
}
