//! Tells what the first entry of each array is, from all arrays together.

use super::arrays::{Array, MINUS_ONE, is_solution, is_whole};
use super::reading::{LEAST_TELLING, ReadOptions};

#[derive(Clone, Copy, PartialEq)]
pub enum Lead {
    Queen,
    /// The array's number, as in a table.
    Ordinal,
    /// Slot 0 of an array that is used from 1.
    UnusedSlot,
    /// A queen or an unused slot.
    Unclear,
}

/// Up to this size, the solutions with a queen in a corner can be as many as all those of the next
/// smaller board, so only their number tells the two apart.
const LARGEST_ALIKE: usize = 6;

#[derive(Default)]
pub struct LeadSurvey {
    length: usize,
    count: usize,
    has_header: bool,
    in_prose: bool,
    has_commas: bool,
    last_lead: Option<u32>,
    is_unordered: bool,
    /// Whether some array has a queen in slot 0, or a 0 after it.
    uses_zero: bool,
    /// Arrays that have each column once only without their first entry.
    whole_without: usize,
    /// Arrays that are solutions with their first entry, and without it.
    solutions: [usize; 2],
    /// Whether the second entry ever reaches the last column.
    second_spans: bool,
}

impl LeadSurvey {
    /// For arrays of this length; others are left out.
    pub fn new(length: usize) -> Self {
        Self { length, ..Self::default() }
    }

    pub fn add(&mut self, array: &Array) {
        let entries = array.entries;
        self.has_header |= self.count == 0 && entries.len() + 1 == self.length && array.counts_up();
        if entries.len() != self.length || self.length <= LEAST_TELLING {
            return;
        }
        let (lead, rest) = (entries[0], &entries[1..]);
        self.count += 1;
        self.in_prose = array.in_prose;
        self.has_commas = array.has_commas && array.bracket != 0;
        self.is_unordered |= self.last_lead.map_or(lead > 1, |last| lead <= last);
        self.last_lead = Some(lead);
        self.uses_zero |= (1..MINUS_ONE).contains(&lead)
            || rest.iter().any(|&entry| !(1..=rest.len()).contains(&(entry as usize)));
        if !self.is_unordered {
            self.whole_without += usize::from(is_whole(rest) && !is_whole(entries));
        }
        if !self.uses_zero {
            self.solutions[0] += usize::from(is_solution(entries));
            self.solutions[1] += usize::from(is_solution(rest));
            self.second_spans |= rest[0] as usize == rest.len();
        }
    }

    /// `opening` is a number at the start of the text, which may be its size.
    pub fn decide(&self, options: ReadOptions, opening: Option<usize>) -> Lead {
        if self.count == 0 || options.size == Some(self.length) {
            return Lead::Queen;
        }
        let n = self.length - 1;
        let is_told = options.size == Some(n);
        let look_numbered =
            (self.count > 1 || self.in_prose) && 2 * self.whole_without >= self.count;
        if !self.is_unordered && (self.has_header || look_numbered) {
            return Lead::Ordinal;
        }
        if self.uses_zero || options.base == Some(0) || options.size.is_some() && !is_told {
            return Lead::Queen;
        }
        let [with, without] = self.solutions;
        if opening == Some(self.length) && with == self.count && !is_told {
            return Lead::Queen;
        }
        let are_all_solutions = without == self.count;
        let are_complete =
            || n <= LARGEST_ALIKE && crate::solve(n).is_ok_and(|all| all.count() == without);
        if is_told || options.base == Some(1) && without > 0 {
            Lead::UnusedSlot
        } else if self.count == 1 {
            // Only printing a whole array shows its slot 0, and that puts in brackets and commas.
            if without > with && self.has_commas { Lead::Unclear } else { Lead::Queen }
        } else if without > with && (are_all_solutions || self.second_spans)
            || are_all_solutions && are_complete()
        {
            Lead::UnusedSlot
        } else {
            Lead::Queen
        }
    }
}
