//! Makes the halves of a board by pairing quarters. `docs/counting.md` has the whole method.
//!
//! The board is cut between its middle rows. Each half is a *near* quarter, the rows next to the cut,
//! and a *far* quarter, the rest. Near quarters are stored in groups of up to 64 *members*. For each
//! square of the far rows, a group has a *set*: a word with one bit for each member that does not
//! attack that square. The work has three steps:
//!
//! 1. [`Candidates`] lists each far quarter with each group that uses the other columns.
//! 2. [`find`] ANDs the sets of a far quarter's squares. The bits left are the members that fit.
//! 3. [`take`] turns each of those bits into a half's key, which names its diagonals across the cut.
//!
//! This is the hottest code of a count, and the processor cannot predict how many members fit. So
//! no branch depends on that. Each step always writes its result, and then moves the write position
//! on only if the result is wanted. An unwanted one is overwritten by the next.

use super::cut::Key;
use super::far::Far;
use super::near::{Group, NearQuarters};
use std::ops::Range;

/// Far quarters, each with a group to try it on.
///
/// They come in runs: a few neighbours in the table of far quarters, all for one group. A loop over
/// each run would end unpredictably, so the runs make one list. An entry is not a place but a jump
/// from the next far quarter in the table, and from the same group. So it is zero inside a run, and
/// adding a run writes only its first entry.
#[derive(Default)]
pub struct Candidates {
    /// For each candidate, how far to move in the two tables: of far quarters, and of groups.
    jumps: Vec<[usize; 2]>,
    count: usize,
    /// The far quarter and the group that a jump of zero would lead to next.
    next: [usize; 2],
}

impl Candidates {
    /// Empties the list. Jumps are added to what is there, so the used ones go back to zero.
    pub fn clear(&mut self) {
        self.jumps.iter_mut().take(self.count + 1).for_each(|jump| *jump = [0; 2]);
        (self.count, self.next) = Default::default();
    }

    /// Adds a run. An empty one leaves its jump behind, and the next run's is added to that.
    #[inline(always)]
    pub fn add(&mut self, fars: Range<usize>, group: usize) {
        let end = self.count + (fars.end - fars.start);
        if end >= self.jumps.len() {
            self.grow(end);
        }
        let [to_far, to_group] = &mut self.jumps[self.count];
        *to_far = to_far.wrapping_add(fars.start.wrapping_sub(self.next[0]));
        *to_group = to_group.wrapping_add(group.wrapping_sub(self.next[1]));
        (self.count, self.next) = (end, [fars.end, group]);
    }

    #[cold]
    fn grow(&mut self, end: usize) {
        self.jumps.resize(2 * end + 1, [0; 2]);
    }
}

/// A far quarter, and the members of a group that fit it and are not yet joined to it.
#[derive(Clone, Copy)]
pub struct Match {
    far: Key,
    members: u64,
    group: Group,
}

/// On an odd board, the middle row's queen: where a group has the set for her square, and her
/// diagonals.
#[derive(Clone, Copy)]
pub struct Middle {
    pub square: usize,
    pub diagonals: Key,
}

/// [`find`] for one size of board, whose loops the compiler has unrolled.
pub type Find = unsafe fn(&Candidates, &NearQuarters, &[Far], Middle, &mut Vec<Match>);

/// Fills `matches` with the candidates that make a half. A far quarter has `ROWS` rows at most.
///
/// # Safety
/// The candidates must be from `near` and `far`, which must be for one N, as must `middle`.
pub unsafe fn find<const ROWS: usize, const HAS_MIDDLE: bool>(
    candidates: &Candidates,
    near: &NearQuarters,
    far: &[Far],
    middle: Middle,
    matches: &mut Vec<Match>,
) {
    matches.clear();
    matches.reserve(candidates.count);
    // A set is always read as 64 bits, and `set_bits` masks off those that are not part of it.
    let (mut next_far, mut group, set_bits) = (far.as_ptr(), near.first_group(), near.set_bits);
    let mut next = matches.as_mut_ptr();
    // SAFETY: the jumps lead to the places that were added, and there is room for each to match.
    let mut try_next = |&[to_far, to_group]: &[usize; 2]| unsafe {
        (next_far, group) = (next_far.wrapping_add(to_far), group.moved(to_group));
        let far = &*next_far;
        next_far = next_far.add(1);
        let squares = far.squares[..ROWS].iter().map(|&square| square.into());
        let squares = squares.chain(HAS_MIDDLE.then_some(middle.square));
        let members = squares.fold(set_bits, |members, square| members & group.set(square));
        next.write(Match { far: far.key, members, group });
        let fits = !HAS_MIDDLE || far.key & middle.diagonals == 0;
        next = next.add(usize::from((members != 0) & fits));
    };
    // Taking two candidates in each turn halves the cost of the loop itself.
    let (twos, rest) = candidates.jumps[..candidates.count].as_chunks::<2>();
    twos.iter().for_each(|two| two.iter().for_each(&mut try_next));
    rest.iter().for_each(try_next);
    // SAFETY: the matches before `next` are written.
    unsafe { matches.set_len(next.offset_from_unsigned(matches.as_ptr())) };
}

/// How many halves a round takes from each match. Few matches have more members than this.
const AT_ONCE: usize = 3;

/// Appends to `halves` all that `matches` make. It goes in rounds: each takes the lowest members of
/// every match, and keeps for the next round only the matches that still have some.
///
/// # Safety
/// The table of the matches' groups must not have changed since they were found.
pub unsafe fn take(near: &NearQuarters, matches: &mut Vec<Match>, halves: &mut Vec<Key>) {
    let keys_start = near.keys_start;
    while !matches.is_empty() {
        halves.reserve(AT_ONCE * matches.len());
        // SAFETY: there is room for all that is written to `halves`, and a match is written back no
        // later than it was. A match that has run out has 64 trailing zeros, and `key` allows that.
        unsafe {
            let all = matches.as_mut_ptr_range();
            let (mut next, mut kept) = (all.start, all.start);
            let mut next_half = halves.as_mut_ptr().add(halves.len());
            while next != all.end {
                let Match { far, mut members, group } = next.read();
                next = next.add(1);
                let count = members.count_ones() as usize;
                // The quarters share no diagonal, so XOR joins their keys. Then the lowest bit goes.
                for i in 0..AT_ONCE {
                    next_half
                        .add(i)
                        .write(far ^ group.key(keys_start, members.trailing_zeros() as usize));
                    members &= members.wrapping_sub(1);
                }
                next_half = next_half.add(count.min(AT_ONCE));
                kept.write(Match { far, members, group });
                kept = kept.add(usize::from(members != 0));
            }
            matches.set_len(kept.offset_from_unsigned(all.start));
            halves.set_len(next_half.offset_from_unsigned(halves.as_ptr()));
        }
    }
}
