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

/// Appends to `out` every subset of `set` that has `size` members.
pub fn subsets(set: u32, size: usize, out: &mut Vec<u32>) {
    fn choose(mut set: u32, size: usize, chosen: u32, out: &mut Vec<u32>) {
        match size {
            0 => out.push(chosen),
            1 => out.extend(members(set).map(|member| chosen | 1 << member)),
            _ => {
                while set.count_ones() as usize >= size {
                    let member = set & set.wrapping_neg();
                    set ^= member;
                    choose(set, size - 1, chosen | member, out);
                }
            }
        }
    }
    choose(set, size, 0, out);
}
