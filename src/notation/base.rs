//! Tells from the numbers whether they count from 0 or from 1.

use super::reading::ReadOptions;
use super::{Cause, ParseError};
use crate::Square;

/// Each board that can tell has one vote, so that a single wrong board is reported as wrong and
/// does not change how the others are read.
#[derive(Default)]
pub struct Votes([usize; 2]);

impl Votes {
    pub fn add(&mut self, base: Option<usize>) {
        if let Some(base) = base {
            self.0[base] += 1;
        }
    }

    pub fn decide(&self, options: ReadOptions, line: u32) -> Result<usize, ParseError> {
        let [zero, one] = self.0;
        let voted = (zero != one).then_some(usize::from(one > zero));
        // A size comes from a program or an attribute, whose own squares count from 0.
        options.base.or(voted).or(options.size.map(|_| 0)).ok_or(Cause::AmbiguousBase.at(line))
    }
}

/// A number as a row or column of a board of `n`.
pub fn coordinate(value: usize, base: usize, n: usize, line: u32) -> Result<usize, ParseError> {
    value.checked_sub(base).filter(|&index| index < n).ok_or(Cause::OffBoard { value, n }.at(line))
}

pub fn square(first: usize, second: usize, by_column: bool) -> Square {
    if by_column { Square::new(second, first) } else { Square::new(first, second) }
}

/// Whether the numbers are all different, and run on from `base`.
pub fn is_permutation(mut numbers: impl ExactSizeIterator<Item = usize>, base: usize) -> bool {
    let mut seen = vec![false; numbers.len()];
    numbers.all(|number| {
        seen.get_mut(number.wrapping_sub(base)).is_some_and(|seen| !std::mem::replace(seen, true))
    })
}
