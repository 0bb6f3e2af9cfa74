//! Stage 2: sorting the bottom halves into blocks that have diagonals in common. A top that holds
//! one of those diagonals clashes with the whole block, and is never shown to it.

use super::block::{BLOCK, Block, Edges};
use super::cut::{Cut, Key};
use super::sieve::{holders_last, sieve};
use super::splitters::{Splitters, Usage, usage};

/// How many diagonals may fail to fill a block before a group is left whole.
const MAX_FAILURES: usize = 2;
/// With no more bottoms than this, sorting them costs more than it saves.
const WORTH_SPLITTING: usize = 3 * BLOCK;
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
    n: usize,
    /// The job's tops, then each group's.
    tops: Vec<Key>,
    job_tops: [usize; 3],
    top_usage: Option<Usage>,
    edges: Edges,
    bottoms: Vec<Key>,
    /// Each group was split off the one before it.
    groups: Vec<Group>,
    splitters: Splitters,
    scratch: Vec<Key>,
    block: Block,
}

impl Join {
    pub fn new(n: usize) -> Self {
        Self {
            n,
            tops: Vec::new(),
            job_tops: [0; _],
            top_usage: None,
            edges: Edges::default(),
            bottoms: Vec::new(),
            groups: Vec::new(),
            splitters: Splitters::new(Cut::new(n)),
            scratch: Vec::new(),
            block: Block::new(Cut::new(n)),
        }
    }

    /// Takes the halves over `columns`. The pairs of `tops` and of `others` are counted apart.
    pub fn set_tops(&mut self, columns: u32, tops: &[Key], others: &[Key]) {
        let end = tops.len() + others.len();
        self.job_tops = [0, tops.len(), end];
        self.tops.resize(self.tops.len().max(end), 0);
        self.tops[..tops.len()].copy_from_slice(tops);
        self.tops[tops.len()..end].copy_from_slice(others);
        self.top_usage = None;
        self.edges = [0, self.n - 1].map(|col| columns >> col & 1 == 0);
    }

    /// Starts joining `bottoms` to the tops that avoid `forbidden`.
    pub fn set_bottoms(&mut self, bottoms: &[Key], forbidden: Key) {
        self.bottoms.extend_from_slice(bottoms);
        let all = Group { bottoms: 0, tops: self.job_tops, splitter: 0, failures: 0 };
        let all = if forbidden == 0 { all } else { self.narrowed(all, forbidden) };
        self.groups.push(all);
        if bottoms.len() > WORTH_SPLITTING {
            let tops = self.top_usage.get_or_insert_with(|| usage(&self.tops[..self.job_tops[2]]));
            self.splitters.reset(tops, &usage(bottoms));
        }
    }

    /// `group` without the tops that hold any of `diagonals`.
    fn narrowed(&mut self, group: Group, diagonals: Key) -> Group {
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
            let is_worth_splitting =
                bottoms.len() > WORTH_SPLITTING && group.failures < MAX_FAILURES;
            let Some([in_tops, in_bottoms]) =
                is_worth_splitting.then(|| self.splitters.get(group.splitter)).flatten()
            else {
                let rest = bottoms.len().saturating_sub(BLOCK);
                let tops = [0, 1].map(|kind| &self.tops[group.tops[kind]..group.tops[kind + 1]]);
                let pairs = self.block.count_pairs(tops, &bottoms[rest..], self.edges);
                self.bottoms.truncate(group.bottoms + rest);
                return Some(pairs);
            };
            group.splitter += 1;
            let holders = holders_last(bottoms, in_bottoms, &mut self.scratch);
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
