//! Stage 2: sorting the bottom halves into blocks that have diagonals in common. A top that holds
//! one of those diagonals clashes with the whole block, and is never shown to it.

use super::block::{BLOCK, Block};
use super::cut::Cut;
use super::lanes::Lanes;
use super::quarters::Diagonals;
use super::sieve::{holders_last, sieve};

/// How many diagonals are ranked for splitting, and how many in a row may fail to fill a block.
const SPLITTERS: usize = 20;
const MAX_FAILURES: usize = 2;
/// A block is worth splitting off when it is this full.
const WELL_FILLED: usize = BLOCK * 5 / 8;

/// Some bottoms that have diagonals in common, and the tops that avoid those.
#[derive(Clone, Copy)]
struct Group {
    /// Its bottoms run from here to the next group's, or to the end.
    bottoms: usize,
    /// Where its two kinds of top start, and where the second ends.
    tops: [usize; 3],
    /// The next diagonal to split it by, as a place in `splitters`.
    splitter: usize,
    failures: usize,
}

pub struct Join {
    cut: Cut,
    /// The job's tops, then each group's.
    tops: Vec<Diagonals>,
    job_tops: [usize; 3],
    top_usage: [u32; 64],
    bottoms: Vec<Diagonals>,
    /// Each group was split off the one before it.
    groups: Vec<Group>,
    /// Diagonals as the tops and as the bottoms hold them, those with the most clashes first.
    splitters: Vec<[Diagonals; 2]>,
    block: Block,
}

/// For each diagonal, how many of an even sample of `halves` hold it.
fn usage(halves: &[Diagonals]) -> [u32; 64] {
    let stride = halves.len().div_ceil(Lanes::ITEMS).max(1);
    let mut sample = [0; Lanes::ITEMS];
    sample.iter_mut().zip(halves.iter().step_by(stride)).for_each(|(slot, &half)| *slot = half);
    Lanes::transpose(&sample).map(|holders| holders.count() as u32)
}

impl Join {
    pub fn new(n: usize) -> Self {
        Self {
            cut: Cut::new(n),
            tops: Vec::new(),
            job_tops: [0; _],
            top_usage: [0; _],
            bottoms: Vec::new(),
            groups: Vec::new(),
            splitters: Vec::new(),
            block: Block::new(n),
        }
    }

    /// The pairs of `tops` and of `others` are counted apart.
    pub fn set_tops(&mut self, tops: &[Diagonals], others: &[Diagonals]) {
        let end = tops.len() + others.len();
        self.job_tops = [0, tops.len(), end];
        self.tops.resize(self.tops.len().max(end), 0);
        self.tops[..tops.len()].copy_from_slice(tops);
        self.tops[tops.len()..end].copy_from_slice(others);
        self.top_usage = usage(&self.tops[..end]);
    }

    /// Starts joining `bottoms` to the tops that avoid `forbidden`.
    pub fn set_bottoms(&mut self, bottoms: &[Diagonals], forbidden: Diagonals) {
        self.bottoms.extend_from_slice(bottoms);
        let all = Group { bottoms: 0, tops: self.job_tops, splitter: 0, failures: 0 };
        let all = if forbidden == 0 { all } else { self.narrowed(all, forbidden) };
        self.groups.push(all);
        if bottoms.len() > BLOCK {
            self.rank_splitters();
        }
    }

    fn rank_splitters(&mut self) {
        let bottom_usage = usage(&self.bottoms);
        // Each score has its diagonal's number in its low six bits, so the maximum gives both.
        let mut clashes: [u32; 64] = std::array::from_fn(|bit| {
            let opposite = self.cut.opposite(bit).map_or(0, |bit| bottom_usage[bit]);
            (self.top_usage[bit] * opposite) << 6 | bit as u32
        });
        self.splitters.clear();
        for _ in 0..SPLITTERS {
            let bit = clashes.iter().fold(0, |best, &clashes| clashes.max(best)) as usize % 64;
            clashes[bit] = 0;
            self.splitters.extend(self.cut.opposite(bit).map(|opposite| [1 << bit, 1 << opposite]));
        }
    }

    /// `group` without the tops that hold any of `diagonals`.
    fn narrowed(&mut self, group: Group, diagonals: Diagonals) -> Group {
        let [start, middle, end] = group.tops;
        self.tops.resize(self.tops.len().max(2 * end - start), 0);
        let (used, free) = self.tops.split_at_mut(end);
        let kept = sieve(&used[start..middle], diagonals, free);
        let others = sieve(&used[middle..], diagonals, &mut free[kept..]);
        Group { tops: [end, end + kept, end + kept + others], ..group }
    }

    /// The pairs that the next block makes, or none when the bottoms are used up.
    pub fn next_block(&mut self) -> Option<[u64; 2]> {
        loop {
            let group = self.groups.last_mut()?;
            let bottoms = &mut self.bottoms[group.bottoms..];
            if bottoms.is_empty() {
                self.groups.pop();
                continue;
            }
            let is_worth_splitting = bottoms.len() > BLOCK && group.failures < MAX_FAILURES;
            let Some(&[in_tops, in_bottoms]) =
                self.splitters.get(group.splitter).filter(|_| is_worth_splitting)
            else {
                let rest = bottoms.len().saturating_sub(BLOCK);
                let tops = [0, 1].map(|kind| &self.tops[group.tops[kind]..group.tops[kind + 1]]);
                let pairs = self.block.count_pairs(tops, &bottoms[rest..]);
                self.bottoms.truncate(group.bottoms + rest);
                return Some(pairs);
            };
            group.splitter += 1;
            let holders = holders_last(bottoms, in_bottoms);
            // Split off whole blocks only, unless the remainder would fill most of another.
            let taken =
                if holders % BLOCK >= WELL_FILLED { holders } else { holders / BLOCK * BLOCK };
            if taken == 0 {
                group.failures += 1;
                continue;
            }
            let inner =
                Group { bottoms: group.bottoms + bottoms.len() - taken, failures: 0, ..*group };
            let inner = self.narrowed(inner, in_tops);
            self.groups.push(inner);
        }
    }
}
