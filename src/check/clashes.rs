//! Gathers how the queens of wrong boards clash, as the boards are read.

use crate::board::{Line, Square};

/// The kinds of line that queens clash along, and the rows that stay out of some clash.
#[derive(Default)]
pub struct Clashes {
    pub lines: u8,
    pub uninvolved_rows: u32,
}

impl Clashes {
    pub fn add(&mut self, n: usize, queens: &[Square]) {
        if queens.len() != n {
            return self.add_other_fault();
        }
        for (place, &a) in queens.iter().enumerate() {
            for &b in &queens[..place] {
                if let Some(line) = Line::between(a, b) {
                    self.lines |= 1 << line as u8;
                    self.uninvolved_rows |= !(1 << a.row | 1 << b.row);
                }
            }
        }
    }

    /// A board that is wrong in some other way leaves nothing true of them all.
    pub fn add_other_fault(&mut self) {
        *self = Self { lines: !0, uninvolved_rows: !0 };
    }
}
