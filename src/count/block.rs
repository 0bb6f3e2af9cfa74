//! Stage 3: counting the pairs that a block of bottom halves makes with any number of tops,
//! without visiting them.

use super::cut::{CHUNK_SHIFT, Cut, EDGE_BIT, Key};
use super::lanes::Lanes;
use std::cell::RefCell;

const VECTORS: usize = 2;
pub const BLOCK: usize = VECTORS * Lanes::ITEMS;

const MIN_CHUNKS: usize = 4;
const MAX_CHUNKS: usize = 6;

/// For each chunk and each value of it, which of 128 bottoms avoid those diagonals. A value has one
/// of an edge's two bits at most.
type Tables = [[Lanes; 3 << EDGE_BIT]; MAX_CHUNKS];
const _: () = assert!(size_of::<Lanes>() == 1 << CHUNK_SHIFT);

thread_local! {
    // The tables for a block's two vectors. In wasm they have constant addresses, which saves an
    // addition in every look-up.
    static FIRST: RefCell<Tables> = const { RefCell::new([[Lanes::NONE; _]; _]) };
    static SECOND: RefCell<Tables> = const { RefCell::new([[Lanes::NONE; _]; _]) };
}

/// Whether the bottoms, and not the tops, may have the first column and the last.
pub type Edges = [bool; 2];
type LookUp = fn(&[Key], Edges) -> u64;

pub struct Block {
    /// For each chunk, the bit that the bottoms have for each of its diagonals, or 0 if it has no such.
    opposites: [[u8; 8]; MAX_CHUNKS],
    chunks: usize,
    /// For each bit of a key, the bottoms that have it.
    holders: [Lanes; 64],
    /// For blocks of one vector and of two.
    look_ups: [LookUp; VECTORS],
}

impl Block {
    pub fn new(cut: Cut) -> Self {
        let (mut opposites, mut chunks) = ([[0; _]; _], MIN_CHUNKS);
        for [in_top, in_bottom] in cut.opposites() {
            let place = in_top - CHUNK_SHIFT;
            opposites[place / 8][place % 8] = in_bottom as u8;
            chunks = chunks.max(place / 8 + 1);
        }
        let look_ups: [LookUp; VECTORS] = match chunks {
            4 => [look_up::<4, 1>, look_up::<4, 2>],
            5 => [look_up::<5, 1>, look_up::<5, 2>],
            _ => [look_up::<6, 1>, look_up::<6, 2>],
        };
        Self { opposites, chunks, holders: [Lanes::NONE; _], look_ups }
    }

    /// For each list of `tops`, its pairs with one of 1 to [`BLOCK`] `bottoms` that share no diagonal.
    pub fn count_pairs(&mut self, tops: [&[Key]; 2], bottoms: &[Key], edges: Edges) -> [u64; 2] {
        for (bottoms, tables) in bottoms.chunks(Lanes::ITEMS).zip([&FIRST, &SECOND]) {
            self.transpose(bottoms);
            tables.with_borrow_mut(|tables| self.tabulate(tables, edges));
        }
        tops.map(|tops| self.look_ups[(bottoms.len() - 1) / Lanes::ITEMS](tops, edges))
    }

    fn transpose(&mut self, bottoms: &[Key]) {
        let mut padded;
        let bottoms = if let Some(full) = bottoms.first_chunk() {
            full
        } else {
            // Every top holds some diagonal, and so clashes with the padding.
            padded = [Key::MAX; _];
            padded[..bottoms.len()].copy_from_slice(bottoms);
            &padded
        };
        Lanes::transpose(bottoms, self.chunks + 1, &mut self.holders);
    }

    fn tabulate(&self, tables: &mut Tables, edges: Edges) {
        for (chunk, (table, bits)) in
            tables.iter_mut().zip(&self.opposites).take(self.chunks).enumerate()
        {
            let last_bit = last_bit(chunk, edges);
            let holders = |place: usize| self.holders[usize::from(bits[place]) % 64];
            // The sets for the low three bits stay in registers.
            let lows: [_; 8] = avoiders(holders);
            let highs: [_; 8] = avoiders(|place| holders(3 + place));
            let mut fill = |start: usize, all: Lanes| {
                for (eight, high) in table[start..][..64].as_chunks_mut().0.iter_mut().zip(highs) {
                    let high = high & all;
                    *eight = lows.map(|low| low & high);
                }
            };
            fill(0, Lanes::ALL);
            if bits[last_bit] != 0 {
                fill(1 << last_bit, Lanes::ALL.without(holders(last_bit)));
            }
        }
    }
}

/// The highest of a chunk's bits on which a top can clash.
#[inline(always)]
fn last_bit(chunk: usize, edges: Edges) -> usize {
    EDGE_BIT + usize::from(edges.get(chunk) == Some(&true))
}

/// For each combination of some diagonals, the bottoms that hold none of them.
#[inline(always)]
fn avoiders<const COUNT: usize>(holders: impl Fn(usize) -> Lanes) -> [Lanes; COUNT] {
    let mut sets = [Lanes::ALL; COUNT];
    for value in 1..COUNT {
        sets[value] = sets[value & (value - 1)].without(holders(value.trailing_zeros() as usize));
    }
    sets
}

/// The bottoms that `top` fits: the AND of a look-up for each chunk.
#[inline(always)]
fn fitting<const CHUNKS: usize>(tables: &Tables, top: &Key, edges: Edges) -> Lanes {
    tables[..CHUNKS].iter().enumerate().fold(Lanes::ALL, |all, (chunk, table)| {
        let mask = (((1 << EDGE_BIT) - 1) | 1 << last_bit(chunk, edges)) << CHUNK_SHIFT;
        let byte = if cfg!(target_endian = "little") { chunk } else { 6 - chunk };
        // SAFETY: the two bytes are inside `top`, and the mask leaves the offset of one of the table's sets.
        all & unsafe {
            let bytes = std::ptr::from_ref(top).byte_add(byte).cast::<u16>().read_unaligned();
            table.as_ptr().byte_add(usize::from(bytes) & mask).read()
        }
    })
}

/// Adds three sets bit by bit, into the ones and the twos.
#[inline(always)]
fn carry_save(a: Lanes, b: Lanes, c: Lanes) -> [Lanes; 2] {
    [a ^ b ^ c, a & b | (a ^ b) & c]
}

fn look_up<const CHUNKS: usize, const USED: usize>(tops: &[Key], edges: Edges) -> u64 {
    FIRST.with_borrow(|first| {
        SECOND.with_borrow(|second| {
            count_all::<USED>(tops, |vector, top| {
                fitting::<CHUNKS>([first, second][vector], top, edges)
            })
        })
    })
}

/// The size of `USED` sets for each top. A population count costs more than an addition, so four
/// sets are added for each one.
#[inline(always)]
fn count_all<const USED: usize>(tops: &[Key], set: impl Fn(usize, &Key) -> Lanes) -> u64 {
    let set = |tops: &[Key], i: usize| set(i % USED, &tops[i / USED]);
    let (mut ones, mut twos, mut fours) = (Lanes::NONE, Lanes::NONE, 0);
    let mut steps = tops.chunks_exact(4 / USED);
    for tops in &mut steps {
        let (first, second, carried);
        [ones, first] = carry_save(set(tops, 0), set(tops, 1), ones);
        [ones, second] = carry_save(set(tops, 2), set(tops, 3), ones);
        [twos, carried] = carry_save(first, second, twos);
        fours += carried.count();
    }
    let rest = steps.remainder();
    let rest = (0..rest.len() * USED).map(|i| set(rest, i).count());
    4 * fours + 2 * twos.count() + ones.count() + rest.sum::<u64>()
}
