//! A 128-bit vector: SIMD128 in wasm, and two words elsewhere, so one kernel runs in both.

use std::ops::{BitAnd, BitOr, BitXor};

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod platform {
    use std::arch::wasm32::*;

    pub use std::arch::wasm32::{
        u64x2 as join, u64x2_shl as shl, u64x2_shr as shr, v128 as Vector, v128_and as and,
        v128_or as or, v128_xor as xor,
    };

    pub fn split(vector: v128) -> [u64; 2] {
        [u64x2_extract_lane::<0>(vector), u64x2_extract_lane::<1>(vector)]
    }

    /// Gathers each of the eight bytes of sixteen words in a vector, by four perfect shuffles.
    #[inline(always)]
    pub fn bytes_apart(eight: [v128; 8]) -> [v128; 8] {
        let low = u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>;
        let high = u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>;
        let shuffle = |[a, b, c, d, e, f, g, h]: [v128; 8]| {
            [
                low(a, e),
                high(a, e),
                low(b, f),
                high(b, f),
                low(c, g),
                high(c, g),
                low(d, h),
                high(d, h),
            ]
        };
        shuffle(shuffle(shuffle(shuffle(eight))))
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
    pub fn bytes_apart(eight: [Vector; 8]) -> [Vector; 8] {
        super::transposed(eight.map(super::Lanes), 8).map(|row| row.0)
    }
}

/// Two 64-bit words, or a set of up to 128 items, in an order that [`Lanes::transpose`] chooses.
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

    /// For each bit in the low `bytes` of a word, the set of the `items` that have it.
    pub fn transpose(items: &[u64; Self::ITEMS], bytes: usize, sets: &mut [Self; 64]) {
        let (sets, _) = sets.as_chunks_mut::<8>();
        for (i, sixteen) in items.as_chunks::<16>().0.iter().enumerate() {
            let pairs = std::array::from_fn(|i| platform::join(sixteen[2 * i], sixteen[2 * i + 1]));
            for (eight, vector) in sets.iter_mut().zip(platform::bytes_apart(pairs)) {
                eight[i] = Self(vector);
            }
        }
        for eight in &mut sets[..bytes] {
            *eight = transposed(*eight, 1);
        }
    }
}

/// Transposes squares of eight by eight fields of `width` bits.
#[inline(always)]
fn transposed(rows: [Lanes; 8], width: usize) -> [Lanes; 8] {
    swap_quadrants::<1>(swap_quadrants::<2>(swap_quadrants::<4>(rows, width), width), width)
}

/// Swaps the off-diagonal quadrants, of `SIDE` fields by `SIDE`, in each square of twice that.
#[inline(always)]
fn swap_quadrants<const SIDE: usize>(mut rows: [Lanes; 8], width: usize) -> [Lanes; 8] {
    let shift = (SIDE * width) as u32;
    let low_halves = Lanes::new([u64::MAX / ((1 << shift) + 1); 2]);
    for pair in 0..4 {
        let upper = pair + (pair & !(SIDE - 1));
        let [a, b] = [rows[upper], rows[upper + SIDE]];
        let swapped = (Lanes(platform::shr(a.0, shift)) ^ b) & low_halves;
        rows[upper] = a ^ Lanes(platform::shl(swapped.0, shift));
        rows[upper + SIDE] = b ^ swapped;
    }
    rows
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

operator!(BitAnd, bitand, and);
operator!(BitOr, bitor, or);
operator!(BitXor, bitxor, xor);
