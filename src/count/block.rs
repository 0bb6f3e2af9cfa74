//! Stage 3: counting the pairs that a block of bottom halves makes with any number of tops,
//! without visiting them.

use super::cut::{Cut, FIRST_LEFTWARD};
use super::lanes::Lanes;
use super::quarters::Diagonals;

const VECTORS: usize = 2;
pub const BLOCK: usize = VECTORS * Lanes::ITEMS;

/// A top's diagonals are read in three chunks for each direction, of at most seven bits.
const CHUNKS: usize = 6;
/// Room for seven bits, and a little more so that the tables do not share cache sets.
const TABLE: usize = 128 + 32;

const fn chunk_start(chunk: usize, chunk_bits: usize) -> usize {
    chunk / 3 * FIRST_LEFTWARD + chunk % 3 * chunk_bits
}

/// For each chunk and each value of it, the set of the bottoms that avoid those diagonals.
type Tables = [[[Lanes; VECTORS]; TABLE]; CHUNKS];
type LookUp = fn(&Tables, &[Diagonals]) -> u64;

pub struct Block {
    cut: Cut,
    chunk_bits: usize,
    tables: Box<Tables>,
    /// For blocks of one vector and of two.
    look_ups: [LookUp; VECTORS],
}

impl Block {
    pub fn new(n: usize) -> Self {
        let (chunk_bits, look_ups): (_, [LookUp; VECTORS]) = match n {
            ..=16 => (5, [look_up::<5, 1>, look_up::<5, 2>]),
            17..=19 => (6, [look_up::<6, 1>, look_up::<6, 2>]),
            _ => (7, [look_up::<7, 1>, look_up::<7, 2>]),
        };
        Self {
            cut: Cut::new(n),
            chunk_bits,
            tables: Box::new([[[Lanes::NONE; _]; _]; _]),
            look_ups,
        }
    }

    /// For each list of `tops`, its pairs with one of 1 to [`BLOCK`] `bottoms` that share no diagonal.
    pub fn count_pairs(&mut self, tops: [&[Diagonals]; 2], bottoms: &[Diagonals]) -> [u64; 2] {
        self.tabulate(bottoms);
        tops.map(|tops| self.look_ups[(bottoms.len() - 1) / Lanes::ITEMS](&self.tables, tops))
    }

    fn tabulate(&mut self, bottoms: &[Diagonals]) {
        let (first, second) = bottoms.split_at(bottoms.len().min(Lanes::ITEMS));
        let holders = [
            Lanes::transpose(first),
            if second.is_empty() { [Lanes::NONE; 64] } else { Lanes::transpose(second) },
        ];
        let all = [Lanes::first(first.len()), Lanes::first(second.len())];
        for (chunk, table) in self.tables.iter_mut().enumerate() {
            table[0] = all;
            for bit in 0..self.chunk_bits {
                let opposite = self.cut.opposite(chunk_start(chunk, self.chunk_bits) + bit);
                let [a, b] =
                    opposite.map_or([Lanes::NONE; 2], |bit| [holders[0][bit], holders[1][bit]]);
                let (without, with) = table.split_at_mut(1 << bit);
                for (with, without) in with.iter_mut().zip(without) {
                    *with = [without[0].without(a), without[1].without(b)];
                }
            }
        }
    }
}

/// Six look-ups, five ANDs and a population count for each top and vector.
fn look_up<const BITS: usize, const USED: usize>(tables: &Tables, tops: &[Diagonals]) -> u64 {
    let mut pairs = 0;
    for top in tops {
        for vector in 0..USED {
            let avoiders = tables.iter().enumerate().map(|(chunk, table)| {
                table[(top >> chunk_start(chunk, BITS)) as usize % (1 << BITS)][vector]
            });
            pairs += avoiders.fold(Lanes::ALL, |all, these| all & these).count();
        }
    }
    pairs
}
