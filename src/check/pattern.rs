//! What the faults of an output have in common.

use super::clashes::Clashes;
use super::judge::Size;
use super::report::Pattern;
use crate::board::{Line, Square};

/// Fewer faults than this have something in common by chance.
const LEAST_FAULTS: u64 = 2;

/// For each row, the column that all of some solutions have their queen in.
#[derive(Default)]
pub struct Common(Option<Vec<Option<usize>>>);

impl Common {
    pub fn add(&mut self, solution: &[usize]) {
        let common = self.0.get_or_insert_with(|| solution.iter().copied().map(Some).collect());
        for (common, &col) in common.iter_mut().zip(solution) {
            *common = common.filter(|&common| common == col);
        }
    }

    /// Whether more solutions could change it.
    pub fn is_open(&self) -> bool {
        self.0.as_ref().is_none_or(|common| common.iter().any(Option::is_some))
    }
}

/// `missing` is what all missing solutions have in common.
pub fn patterns(size: &Size, missing: &Common) -> Vec<Pattern> {
    let report = size.report;
    let mut patterns = Vec::new();
    if size.are_all_same() {
        return vec![Pattern::AllSame];
    }
    let Clashes { lines, uninvolved_rows } = size.clashes;
    if report.invalid >= LEAST_FAULTS && lines != 0 {
        let line = Line::ALL.into_iter().find(|&line| lines == 1 << line as u8);
        patterns.extend(line.map(|line| Pattern::OneLine { line }));
        let row = uninvolved_rows.trailing_ones() as usize;
        patterns.extend((uninvolved_rows.count_zeros() == 1).then_some(Pattern::OneRow { row }));
    }
    if report.missing >= Some(LEAST_FAULTS) && !size.solutions.is_empty() {
        let squares = missing
            .0
            .iter()
            .flatten()
            .enumerate()
            .filter_map(|(row, col)| Some(Square::new(row, (*col)?)));
        let is_absent = |square: &Square| {
            size.solutions.keys().all(|solution| solution[square.row] != square.col)
        };
        patterns.extend(
            squares
                .filter(is_absent)
                .last()
                .map(|square| Pattern::MissingShare { square, n: report.n }),
        );
    }
    if let Some(expected @ 1..) = report.expected
        && size.is_count
        && report.found.is_multiple_of(expected)
        && [2, report.n as u64].contains(&(report.found / expected))
    {
        patterns.push(Pattern::Multiple { times: report.found / expected });
    }
    patterns
}
