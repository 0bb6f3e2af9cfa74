//! A set of rows or columns is a `u32` in which bit `i` stands for number `i`.

/// The set `0..n`, for `n` up to 32.
#[inline(always)]
pub fn first(n: usize) -> u32 {
    ((1u64 << n) - 1) as u32
}

/// The least member of a set that is not empty.
#[inline(always)]
pub fn lowest(set: u32) -> usize {
    set.trailing_zeros() as usize
}

/// The members of a set, least first.
#[inline(always)]
pub fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| lowest(set))?;
        set &= set - 1;
        Some(member)
    })
}
