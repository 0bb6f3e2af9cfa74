//! The quarters next to the cut, in groups of up to 64. For each square of the far quarter and of
//! the middle row, a group has the set of its members that allow a queen there.

use super::cut::{Key, near_rows};
use super::quarters::{Quarter, Side};
use super::rank;
use crate::board::MAX_SIZE;
use std::ops::Range;

/// The table starts afresh at this many words (40 MB), which only the largest boards reach. A place
/// in it then fits in 32 bits beside a count of groups, which is at most 12.
pub const MAX_WORDS: usize = 10_000_000;
const COUNT_BITS: u32 = 4;
const GROUP: usize = 64;
/// The words after the last group, so that any group can be read as if it had 65 members.
const PADDING: usize = 2 * GROUP;

/// The far quarter's rows and then, for odd N, the middle row.
fn rows(n: usize) -> usize {
    n.div_ceil(2) - near_rows(n)
}

/// The words in a set. Four rows have 24 orders, so one is enough for them.
fn width(n: usize) -> usize {
    if near_rows(n) <= 4 { 1 } else { 2 }
}

/// Where a group has the set for a square of the far quarter. A column's squares are together, since
/// the far quarters of one list read only a few columns.
pub fn far_square(n: usize, row: usize, col: usize) -> usize {
    (1 + col * rows(n) + row) * width(n)
}

pub fn middle_square(n: usize, col: usize) -> usize {
    far_square(n, rows(n) - 1, col)
}

/// Where a group has the set of all its members.
pub const NO_SQUARE: usize = 0;

pub struct NearQuarters {
    /// For each set of columns, where its groups start and how many they are; 0 until they are listed.
    places: Vec<u32>,
    /// A group is its sets and then, from this word on, its members' keys.
    pub keys_start: usize,
    /// The bits of a 64-bit read that are part of a set.
    pub set_bits: u64,
    words: Vec<u32>,
}

impl NearQuarters {
    pub fn new(n: usize) -> Self {
        let (keys_start, set_bits) = (far_square(n, 0, n), !0 >> (64 - 32 * width(n)));
        Self { places: vec![0; 1 << n], keys_start, set_bits, words: Vec::new() }
    }

    pub fn is_full(&self) -> bool {
        self.words.len() > MAX_WORDS
    }

    /// Groups from `over` must not be used after this.
    pub fn clear(&mut self) {
        self.words.clear();
        self.places.fill(0);
    }

    /// Where each group over `columns` starts.
    #[inline]
    pub fn over(&mut self, side: &Side, columns: u32) -> Range<usize> {
        let place = match self.places[columns as usize] {
            0 => self.list(side, columns),
            place => place,
        } as usize
            - 1;
        let start = place >> COUNT_BITS;
        start..start + place % (1 << COUNT_BITS) * self.group_length()
    }

    pub fn group_length(&self) -> usize {
        self.keys_start + 2 * GROUP
    }

    pub fn first_group(&self) -> Group {
        Group(self.words.as_ptr())
    }

    #[cold]
    fn list(&mut self, side: &Side, columns: u32) -> u32 {
        let start = self.words.len().saturating_sub(PADDING);
        self.words.truncate(start);
        let quarters = side.quarters(0, columns);
        quarters.chunks(GROUP).for_each(|members| self.add_group(side.n, members));
        self.words.resize(self.words.len() + PADDING, 0);
        self.places[columns as usize] =
            (start << COUNT_BITS | quarters.len().div_ceil(GROUP)) as u32 + 1;
        self.places[columns as usize]
    }

    fn add_group(&mut self, n: usize, members: &[Quarter]) {
        let near = near_rows(n);
        // Here the middle row is row 0, and the half's rows follow.
        let lines = |row: usize, col: usize| {
            [row + col, 3 * MAX_SIZE + col - row].map(|line| line % (4 * MAX_SIZE))
        };
        let mut holders = [0u64; 4 * MAX_SIZE];
        for (member, quarter) in members.iter().enumerate() {
            for (row, &col) in quarter.columns[..near].iter().enumerate() {
                for line in lines(1 + row, col.into()) {
                    holders[line] |= 1 << member;
                }
            }
        }
        let all = !0 >> (GROUP - members.len());
        let mut push = |value: u64, words| {
            self.words.push(value as u32);
            if words == 2 {
                self.words.push((value >> 32) as u32);
            }
        };
        push(all, width(n));
        for col in 0..n {
            let safe = |row| lines(row, col).iter().fold(all, |safe, &line| safe & !holders[line]);
            (near..n / 2).for_each(|row| push(safe(1 + row), width(n)));
            if n % 2 == 1 {
                let limit = rank::beside_middle(n, col);
                let is_below = |quarter: &Quarter| u64::from(rank::of(quarter.key) < limit);
                let below = members.iter().rev().fold(0, |set, member| set << 1 | is_below(member));
                push(safe(0) & below, width(n));
            }
        }
        members.iter().for_each(|quarter| push(quarter.key, 2));
    }
}

/// A group, read without checking bounds. It is valid until the table changes.
#[derive(Clone, Copy)]
pub struct Group(*const u32);

impl Group {
    #[inline(always)]
    pub fn moved(self, words: usize) -> Self {
        Self(self.0.wrapping_add(words))
    }

    /// The set for `square`, in [`NearQuarters::set_bits`].
    ///
    /// # Safety
    /// The group must be valid, and `square` must be for its N.
    #[inline(always)]
    pub unsafe fn set(self, square: usize) -> u64 {
        // SAFETY: each set is inside the group, and at least one key follows the last.
        let value = unsafe { self.0.add(square).cast::<u64>().read_unaligned() };
        if cfg!(target_endian = "little") { value } else { value.rotate_left(32) }
    }

    /// # Safety
    /// The group must be valid, and `member` at most 64. One that it lacks gives any value.
    #[inline(always)]
    pub unsafe fn key(self, keys_start: usize, member: usize) -> Key {
        // SAFETY: the table ends with room for 64 more keys.
        unsafe { self.moved(keys_start).set(2 * member) }
    }
}
