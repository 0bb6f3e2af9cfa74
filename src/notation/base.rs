//! Tells from the numbers whether they count from 0 or from 1.

use super::reading::ReadOptions;
use super::{Cause, ParseError};
use crate::Square;

/// `votes` has one for each board that can tell its base, so that a single wrong board is reported as
/// wrong and does not change how the others are read.
pub fn decide([zero, one]: [usize; 2], options: ReadOptions) -> Option<usize> {
    let voted = (zero != one).then_some(usize::from(one > zero));
    // A size comes from a program or an attribute, whose own squares count from 0.
    options.base.or(voted).or(options.size.map(|_| 0))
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
