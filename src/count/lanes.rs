//! A 128-bit vector: SIMD128 in wasm, and two words elsewhere, so one kernel runs in both.

use std::ops::{Add, BitAnd, BitOr, BitXor};

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod platform {
    use std::arch::wasm32::*;

    pub use std::arch::wasm32::{
        u64x2 as join, u64x2_add as add, u64x2_shl as shl, u64x2_shr as shr, v128 as Vector,
        v128_and as and, v128_or as or, v128_xor as xor,
    };

    pub fn split(vector: v128) -> [u64; 2] {
        [u64x2_extract_lane::<0>(vector), u64x2_extract_lane::<1>(vector)]
    }

    /// The low and the high halves of four words, twice.
    pub struct Octet([[v128; 2]; 2]);

    impl Octet {
        pub fn new(words: &[u64; 8]) -> Self {
            Self([0, 4].map(|i| {
                let a = join(words[i], words[i + 1]);
                let b = join(words[i + 2], words[i + 3]);
                [u32x4_shuffle::<0, 2, 4, 6>(a, b), u32x4_shuffle::<1, 3, 5, 7>(a, b)]
            }))
        }

        pub fn avoiding(&self, word: u64) -> u8 {
            let word = u64x2_splat(word);
            let low = u32x4_shuffle::<0, 0, 0, 0>(word, word);
            let high = u32x4_shuffle::<1, 1, 1, 1>(word, word);
            let [first, second] = self.0.map(|[lows, highs]| {
                u32x4_bitmask(u32x4_eq(or(and(lows, low), and(highs, high)), u32x4_splat(0)))
            });
            first | second << 4
        }
    }
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod platform {
    pub type Vector = [u64; 2];

    pub const fn join(low: u64, high: u64) -> Vector {
        [low, high]
    }
    pub fn split(vector: Vector) -> [u64; 2] {
        vector
    }
    pub fn add(a: Vector, b: Vector) -> Vector {
        [a[0].wrapping_add(b[0]), a[1].wrapping_add(b[1])]
    }
    pub fn and(a: Vector, b: Vector) -> Vector {
        [a[0] & b[0], a[1] & b[1]]
    }
    pub fn or(a: Vector, b: Vector) -> Vector {
        [a[0] | b[0], a[1] | b[1]]
    }
    pub fn xor(a: Vector, b: Vector) -> Vector {
        [a[0] ^ b[0], a[1] ^ b[1]]
    }
    pub fn shl(a: Vector, by: u32) -> Vector {
        a.map(|word| word << by)
    }
    pub fn shr(a: Vector, by: u32) -> Vector {
        a.map(|word| word >> by)
    }

    pub struct Octet([u64; 8]);

    impl Octet {
        pub fn new(words: &[u64; 8]) -> Self {
            Self(*words)
        }

        pub fn avoiding(&self, word: u64) -> u8 {
            (0..8).fold(0, |set, i| set | u8::from(self.0[i] & word == 0) << i)
        }
    }
}

/// Eight words. `avoiding` gives the set of those that share no bit with another.
pub use platform::Octet;

/// Two 64-bit words, or a set of up to 128 items: item `i` is bit `i / 2` of word `i % 2`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Lanes(platform::Vector);

impl Lanes {
    pub const ITEMS: usize = 128;
    pub const NONE: Self = Self::new([0; 2]);
    pub const ALL: Self = Self::new([!0; 2]);

    pub const fn new([low, high]: [u64; 2]) -> Self {
        Self(platform::join(low, high))
    }

    /// Eight 16-bit numbers, in the order they have in memory.
    pub fn of_u16s(numbers: [u16; 8]) -> Self {
        let bytes = numbers.map(u16::to_ne_bytes);
        let words = bytes.as_flattened().as_chunks().0;
        Self::new([u64::from_ne_bytes(words[0]), u64::from_ne_bytes(words[1])])
    }

    /// The set of the first `count` items.
    pub fn first(count: usize) -> Self {
        let word = |bits: usize| if bits >= 64 { !0 } else { (1 << bits) - 1 };
        Self::new([word(count.div_ceil(2)), word(count / 2)])
    }

    pub fn words(self) -> [u64; 2] {
        platform::split(self.0)
    }

    pub fn count(self) -> u64 {
        let [low, high] = self.words();
        u64::from(low.count_ones()) + u64::from(high.count_ones())
    }

    pub fn without(self, other: Self) -> Self {
        self & (other ^ Self::ALL)
    }

    /// Turns up to 128 words into, for each bit, the set of the words that have it.
    pub fn transpose(items: &[u64]) -> [Self; 64] {
        let mut rows = [Self::NONE; 64];
        let (pairs, last) = items.as_chunks();
        rows.iter_mut().zip(pairs).for_each(|(row, &pair)| *row = Self::new(pair));
        if let [last] = *last {
            rows[pairs.len()] = Self::new([last, 0]);
        }
        for first in 0..8 {
            Self::swap_quadrants::<8>(&mut rows, first);
        }
        for first in 0..8 {
            Self::swap_quadrants::<1>(&mut rows, 8 * first);
        }
        rows
    }

    /// Three of a transposition's six rounds, on eight rows that stay in registers. Each round
    /// swaps the off-diagonal quadrants of squares of bits half as large as the round before.
    fn swap_quadrants<const STRIDE: usize>(rows: &mut [Self; 64], first: usize) {
        let mut eight: [Self; 8] = std::array::from_fn(|i| rows[first + i * STRIDE]);
        for apart in [4, 2, 1] {
            let side = (apart * STRIDE) as u32;
            let low_halves = Self::new([u64::MAX / ((1 << side) + 1); 2]);
            for pair in 0..4 {
                let upper = pair + (pair & !(apart - 1));
                let a = eight[upper];
                let b = eight[upper + apart];
                let swapped = (Self(platform::shr(a.0, side)) ^ b) & low_halves;
                eight[upper] = a ^ Self(platform::shl(swapped.0, side));
                eight[upper + apart] = b ^ swapped;
            }
        }
        for (i, row) in eight.into_iter().enumerate() {
            rows[first + i * STRIDE] = row;
        }
    }
}

macro_rules! operator {
    ($operator:ident, $method:ident, $function:ident) => {
        impl $operator for Lanes {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(platform::$function(self.0, other.0))
            }
        }
    };
}

operator!(Add, add, add);
operator!(BitAnd, bitand, and);
operator!(BitOr, bitor, or);
operator!(BitXor, bitxor, xor);
