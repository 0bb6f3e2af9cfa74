//! The two filters that sort halves by their diagonals.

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
/// Swapping in place would read what was just written, which is slower than going through `scratch`.
pub fn holders_last(sets: &mut [u64], held: u64, scratch: &mut Vec<u64>) -> usize {
    scratch.resize(scratch.len().max(sets.len()), 0);
    let start = sets.as_mut_ptr();
    let (mut next, mut other, mut holder) = (start, start, scratch.as_mut_ptr());
    // SAFETY: it is called once for each set, so `start <= other <= next` and all three stay inside.
    let mut sort_next = || unsafe {
        let set = next.read();
        other.write(set);
        holder.write(set);
        let is_holder = usize::from(set & held != 0);
        (next, other, holder) = (next.add(1), other.add(1 - is_holder), holder.add(is_holder));
    };
    for _ in 0..sets.len() / 4 {
        (0..4).for_each(|_| sort_next());
    }
    (0..sets.len() % 4).for_each(|_| sort_next());
    let others = (other.addr() - start.addr()) / size_of::<u64>();
    let holders = sets.len() - others;
    sets[others..].copy_from_slice(&scratch[..holders]);
    holders
}
