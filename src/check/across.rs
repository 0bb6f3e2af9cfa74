//! Finds the known mistake that fits a program's outputs at several sizes.

use super::faulty::{FaultySearch, RULES, Rule};
use super::report::Report;

/// A faulty search is run to its end up to this size, where a report has not tried it.
const LARGEST_RUN: usize = 8;

fn fits(rule: Rule, name: &str, report: &Report) -> bool {
    report.sizes.iter().all(|size| match size.n {
        // These are the outputs that a report has compared with each faulty search.
        _ if !report.correct && size.found > 1 && !report.candidates.is_empty() => {
            report.candidates.contains(&name)
        }
        1..=LARGEST_RUN if report.correct || size.found <= 1 => {
            FaultySearch::new(rule, size.n).total() == report.stated_total.unwrap_or(size.found)
        }
        n => n > LARGEST_RUN && report.correct,
    })
}

/// Whether a search that follows a rule would put the last queen of each path.
fn allows_all(rule: Rule, paths: &[(usize, Vec<usize>)]) -> bool {
    paths.iter().filter(|(n, _)| *n <= LARGEST_RUN).all(|(n, path)| {
        path.split_last().is_none_or(|(col, above)| rule.allows(*n, above) >> col & 1 == 1)
    })
}

/// The name of the one mistake that would give every one of these outputs, the right ones too.
/// `paths` are some of those that the program is seen to take, each with its size.
pub fn mistake_fitting(reports: &[&Report], paths: &[(usize, Vec<usize>)]) -> Option<&'static str> {
    let wrong = || reports.iter().filter(|report| !report.correct);
    // Countless programs give no board or one.
    let telling = || wrong().filter(|report| report.sizes.iter().any(|size| size.found > 1));
    telling().next()?;
    if telling().all(|report| report.candidates.contains(&"shared-board")) {
        return Some("shared-board");
    }
    // A test that skips the first row gives the same counts as one that skips the last queen.
    let has_only_counts = paths.is_empty() && reports.iter().all(|it| it.notation.is_none());
    let rules = RULES.iter().filter(|&&(rule, name)| {
        let fits_reports = match reports {
            // One output alone must single its mistake out, as it has to in a pasted text.
            [only] => only.mistakes.iter().any(|mistake| mistake.name == name),
            _ => reports.iter().all(|report| fits(rule, name, report)),
        };
        fits_reports
            && allows_all(rule, paths)
            && !(has_only_counts && rule == Rule::LastRowUnchecked)
    });
    let mut names = rules.map(|&(_, name)| name);
    names.next().filter(|&first| names.all(|name| name == first))
}
