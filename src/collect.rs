//! Helpers for collections that may be as long as a pasted text.

/// Grows by an eighth, since doubling would take several times the memory of a long text.
pub fn push<T>(items: &mut Vec<T>, item: T) {
    if items.len() == items.capacity() {
        items.reserve_exact(items.len() / 8 + 64);
    }
    items.push(item);
}

/// The commonest of some values, and of equals the one that `rank` puts highest or that came last.
pub fn commonest<T: Copy + PartialEq>(
    values: impl Iterator<Item = T>,
    rank: impl Fn(T) -> bool,
) -> Option<T> {
    // A text with more different values than this has no usual one to speak of.
    const MOST_KINDS: usize = 32;
    let mut kinds: Vec<(T, usize, usize)> = Vec::new();
    for (place, value) in values.enumerate() {
        match kinds.iter().position(|kind| kind.0 == value) {
            Some(kind) => kinds[kind] = (value, kinds[kind].1 + 1, place),
            None if kinds.len() < MOST_KINDS => kinds.push((value, 1, place)),
            None => {}
        }
    }
    kinds.into_iter().max_by_key(|&(value, count, last)| (count, rank(value), last)).map(|it| it.0)
}
