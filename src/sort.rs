/// Sorts pairs of numbers. A heap adds far less to the wasm module than the standard sorts.
#[inline(never)]
pub(crate) fn sorted(pairs: Vec<(u64, u64)>) -> Vec<(u64, u64)> {
    std::collections::BinaryHeap::from(pairs).into_sorted_vec()
}
