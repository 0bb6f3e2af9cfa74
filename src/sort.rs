/// Sorts pairs of numbers. A heap adds a tenth as much to the wasm module as the standard sorts.
#[inline(never)]
pub(crate) fn sorted(pairs: Vec<(u64, u64)>) -> Vec<(u64, u64)> {
    std::collections::BinaryHeap::from(pairs).into_sorted_vec()
}
