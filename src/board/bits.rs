//! A set of rows or columns is a `u32` in which bit `i` stands for number `i`.

/// The set `0..n`, for `n` up to 32.
pub fn first(n: usize) -> u32 {
    ((1u64 << n) - 1) as u32
}

/// The least member of a set that is not empty.
pub fn lowest(set: u32) -> usize {
    set.trailing_zeros() as usize
}

/// The members of a set, least first.
pub fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| lowest(set))?;
        set &= set - 1;
        Some(member)
    })
}

/// Replaces each member `i` with `n - 1 - i`, for `n` from 1.
pub fn mirrored(set: u32, n: usize) -> u32 {
    set.reverse_bits() >> (32 - n)
}

/// The set that holds `n / 2` if `n` is odd, and is empty if it is even.
pub fn middle(n: usize) -> u32 {
    ((n % 2) << (n / 2)) as u32
}

/// Every subset of `set` that has `size` members, least first.
pub fn subsets(set: u32, size: usize) -> impl Iterator<Item = u32> {
    // The subsets of the first numbers are spread over the members, half of the bits at a time.
    let count = set.count_ones() as usize;
    let mut left = members(set);
    let [low, high] = [count / 2, count - count / 2].map(|bits| {
        let mut spread = Vec::with_capacity(1 << bits);
        spread.push(0);
        for member in left.by_ref().take(bits) {
            (0..spread.len()).for_each(|i| spread.push(spread[i] | 1 << member));
        }
        spread
    });
    let next = |&subset: &u64| {
        let carried = subset + (subset & subset.wrapping_neg());
        (subset != 0).then(|| carried | (subset ^ carried) >> 2 >> subset.trailing_zeros())
    };
    std::iter::successors(Some((1u64 << size) - 1), next)
        .take_while(move |subset| subset >> count == 0)
        .map(move |subset| {
            low[subset as usize & (low.len() - 1)] | high[subset as usize >> (count / 2)]
        })
}
