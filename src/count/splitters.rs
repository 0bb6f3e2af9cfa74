//! The order in which diagonals are tried for splitting the bottoms: those with the most clashes first.

use super::cut::{Cut, Key};
use super::lanes::Lanes;

/// Later ones are held by too few halves to fill a block.
const WORTH_TRYING: usize = 20;

/// For each bit of a key, how many of an even sample of halves have it.
pub type Usage = [u32; 64];

pub fn usage(halves: &[Key]) -> Usage {
    let stride = halves.len().div_ceil(Lanes::ITEMS).max(1);
    let mut sample = [0; Lanes::ITEMS];
    sample.iter_mut().zip(halves.iter().step_by(stride)).for_each(|(slot, &half)| *slot = half);
    let mut holders = [Lanes::NONE; 64];
    Lanes::transpose(&sample, size_of::<Key>() - 1, &mut holders);
    holders.map(|holders| holders.count() as u32)
}

pub struct Splitters {
    /// Each crossing diagonal's bit in the tops and in the bottoms.
    opposites: Vec<[usize; 2]>,
    /// A score for each diagonal that is not yet in `order`. Its number is in the low six bits, so
    /// the maximum gives both.
    scores: Vec<u32>,
    /// Most jobs need only the first few, so it is made as they are asked for.
    order: Vec<usize>,
}

impl Splitters {
    pub fn new(cut: Cut) -> Self {
        Self { opposites: cut.opposites().collect(), scores: Vec::new(), order: Vec::new() }
    }

    pub fn reset(&mut self, tops: &Usage, bottoms: &Usage) {
        self.order.clear();
        self.scores.clear();
        let score = |(&[top, bottom], diagonal): (&[usize; 2], u32)| {
            (tops[top] * bottoms[bottom]) << 6 | diagonal
        };
        self.scores.extend(self.opposites.iter().zip(0..).map(score));
    }

    /// The diagonal at `place` in the order, as the tops and as the bottoms hold it.
    pub fn get(&mut self, place: usize) -> Option<[Key; 2]> {
        while self.order.len() <= place.min(WORTH_TRYING - 1) {
            let diagonal = self.scores.iter().fold(0, |best, &score| score.max(best)) as usize % 64;
            self.scores[diagonal] = 0;
            self.order.push(diagonal);
        }
        self.order.get(place).map(|&diagonal| self.opposites[diagonal].map(|bit| 1 << bit))
    }
}
