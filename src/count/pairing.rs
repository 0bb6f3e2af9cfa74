//! Pairing near and far quarters, eight pairs at a time. Which pairs clash cannot be predicted,
//! so no branch depends on it. The pairs that fit are noted by number, and joined afterwards.

use super::lanes::{Lanes, Octet};
use super::quarters::Diagonals;

/// A pair's number is a `u16`: its near quarter in the low bits, its far quarter above.
const NEAR_BITS: usize = 9;
pub const MAX_NEAR: usize = 1 << NEAR_BITS;
/// A far quarter has five rows at most, and so 120 orders.
pub const MAX_FAR: usize = 128;

#[derive(Default)]
pub struct Found {
    /// Only the first `count` are in use.
    pub halves: Vec<Diagonals>,
    pub count: usize,
    /// Those at the rank that was asked for, which are not in `halves`.
    pub tied: Vec<Diagonals>,
}

pub struct Pairing {
    /// For each set of eight lanes, its members, packed to the front.
    members: [Lanes; 256],
    numbers: Vec<u16>,
}

impl Pairing {
    pub fn new() -> Box<Self> {
        let members = std::array::from_fn(|set| {
            let mut lanes = crate::board::bits::members(set as u32);
            Lanes::of_u16s([0; 8].map(|_| lanes.next().unwrap_or(0) as u16))
        });
        Box::new(Self { members, numbers: vec![0; MAX_NEAR * MAX_FAR + 8] })
    }

    /// Adds each of `near` (whole octets) joined to each of `far` that it does not clash with. If
    /// they are `RANKED`, those whose bits in `mask` are above `rank` are left out.
    pub fn pair<const RANKED: bool>(
        &mut self,
        near: &[Diagonals],
        far: &[Diagonals],
        [mask, rank]: [u64; 2],
        found: &mut Found,
    ) {
        assert!(near.len() <= MAX_NEAR && far.len() <= MAX_FAR);
        let mut count = 0;
        for (i, octet) in near.as_chunks().0.iter().enumerate() {
            count += note_fitting_pairs(
                &self.members,
                octet,
                8 * i as u16,
                far,
                &mut self.numbers[count..],
            );
        }
        if found.halves.len() < found.count + count {
            found.halves.resize(found.count + count, 0);
        }
        let mut kept = found.count;
        let out = found.halves.as_mut_ptr();
        for &number in &self.numbers[..count] {
            let number = usize::from(number);
            // SAFETY: `note_fitting_pairs` made each number from a place in `near` and one in `far`,
            // which the assertion keeps within their bits. `halves` has room for every pair.
            let half = unsafe {
                let half =
                    near.get_unchecked(number % MAX_NEAR) | far.get_unchecked(number >> NEAR_BITS);
                out.add(kept).write(half);
                half
            };
            kept += usize::from(!RANKED || half & mask < rank);
            if RANKED && half & mask == rank {
                found.tied.push(half);
            }
        }
        found.count = kept;
    }
}

/// Writes the number of each pair of `near` and `far` that does not clash, and returns how many.
fn note_fitting_pairs(
    members: &[Lanes; 256],
    near: &[Diagonals; 8],
    first: u16,
    far: &[Diagonals],
    numbers: &mut [u16],
) -> usize {
    assert!(numbers.len() >= 8 * far.len());
    let near = Octet::new(near);
    let mut base = Lanes::new([u64::from(first) * 0x0001_0001_0001_0001; 2]);
    let mut count = 0;
    for &quarter in far {
        let fitting = near.avoiding(quarter);
        let eight = members[usize::from(fitting)] | base;
        // SAFETY: `count` grows by at most 8 for each of `far`, so the assertion leaves room.
        unsafe { numbers.as_mut_ptr().add(count).cast::<Lanes>().write_unaligned(eight) };
        count += fitting.count_ones() as usize;
        base = base + Lanes::of_u16s([MAX_NEAR as u16; 8]);
    }
    count
}
