//! The two filters that sort halves and quarters by their diagonals.

/// Writes to `out` each of `sets` that shares no bit with `avoid`, and returns how
/// many. A branch here would be mispredicted, so every set is written, and only the write position
/// depends on the test.
pub fn sieve(sets: &[u64], avoid: u64, out: &mut [u64]) -> usize {
    assert!(out.len() >= sets.len());
    let start = out.as_mut_ptr();
    let mut next = start;
    // SAFETY: `next` moves one place for each set at most, so while sets remain it is inside `out`,
    // which has room for them all.
    let mut sift = |&set: &u64| unsafe {
        next.write(set);
        next = next.add(usize::from(set & avoid == 0));
    };
    let (fours, rest) = sets.as_chunks::<4>();
    fours.iter().for_each(|four| four.iter().for_each(&mut sift));
    rest.iter().for_each(sift);
    (next.addr() - start.addr()) / size_of::<u64>()
}

/// Moves the sets that share a bit with `held` to the end, without a branch, and counts them.
pub fn holders_last(sets: &mut [u64], held: u64) -> usize {
    let std::ops::Range { start, end } = sets.as_mut_ptr_range();
    let mut next = start;
    let mut first_holder = start;
    // SAFETY: it is called once for each set, so `start <= first_holder <= next < end`.
    let mut sort_next = || unsafe {
        let set = next.read();
        next.write(first_holder.read());
        first_holder.write(set);
        first_holder = first_holder.add(usize::from(set & held == 0));
        next = next.add(1);
    };
    for _ in 0..sets.len() / 4 {
        (0..4).for_each(|_| sort_next());
    }
    (0..sets.len() % 4).for_each(|_| sort_next());
    (end.addr() - first_holder.addr()) / size_of::<u64>()
}
