//! The verdict on every size that was run, and on the program as a whole.

use super::answer::Answer;
use super::first_wrong::Evidence;
use super::moments::{Case, Wrong};
use super::program::{Judged, Program};
use super::run::{Overflow, Stop, StopKind};
use super::search::Search;
use crate::ParseError;
use crate::check::{Report, Standing, mistake_fitting};
use crate::notation::LEAST_TELLING;

/// A verdict carries this many characters of an output.
const TEXT_SHOWN: usize = 2000;
/// Solutions that differ by symmetry are counted up to this size.
const LARGEST_UNIQUE: usize = 10;
/// A known mistake is held against this many choices of each size.
const PATHS_COMPARED: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub enum Grade {
    Right,
    Wrong,
    /// The program refuses this size.
    Declined,
    /// No answer could be read.
    Unread,
    /// It met an error or a limit.
    Stopped,
}

/// What a program sets out to give, going by all its answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub enum Aim {
    All,
    /// The first solution, or the first few.
    First,
    /// One solution of each class of symmetric ones.
    Unique,
}

/// How a search is shown.
#[derive(Debug)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub struct SearchSummary {
    pub base: usize,
    pub by_column: bool,
    pub hides_last_row: bool,
    pub is_cut: bool,
    pub steps: usize,
    /// How often the recursive function was called.
    pub calls: u64,
    /// Whether it comes to every solution and to no other full board.
    pub is_flawless: bool,
}

#[derive(Debug)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub struct SizeVerdict {
    pub n: usize,
    pub verdict: Grade,
    /// The start of what it printed or returned.
    pub text: String,
    pub is_text_cut: bool,
    pub is_returned: bool,
    pub is_empty: bool,
    pub is_total_only: bool,
    /// There is one for a size that is right or wrong by its answer.
    pub report: Option<Report>,
    pub refusal: Option<ParseError>,
    pub stop: Option<Stop>,
    pub overflow: Option<Overflow>,
    pub steps: u64,
    pub search: Option<SearchSummary>,
    pub wrong: Option<Wrong>,
}

#[derive(Debug)]
#[cfg_attr(feature = "bindings", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "bindings", tsify(rename = "ProgramVerdict"))]
#[cfg_attr(feature = "bindings", serde(rename_all = "camelCase"))]
pub struct Verdict {
    /// Smallest first.
    pub sizes: Vec<SizeVerdict>,
    /// Whether some size is right, and the rest are right or declined.
    pub passed: bool,
    /// Whether it is a skeleton, which neither searches nor answers yet.
    pub is_idle: bool,
    pub aim: Aim,
    /// The one known mistake that would give the answers of every size.
    pub mistake: Option<&'static str>,
    /// The smallest size that shows what is wrong.
    pub failing: Option<usize>,
}

impl<'a> Program<'a> {
    fn answered(&self) -> impl Iterator<Item = &Judged<'a>> + Clone {
        let is_answered =
            |it: &&Judged| it.run.stop.is_none() && !it.is_declined && it.answer.report.is_ok();
        self.sizes.iter().filter(is_answered)
    }

    fn aim(&self) -> Aim {
        let solvable = self.answered().map(|it| &it.answer).filter(|it| it.n >= LEAST_TELLING);
        if solvable.clone().all(Answer::is_correct) {
            return Aim::All;
        }
        let is_unique = |answer: &Answer| {
            let unique = crate::solve(answer.n).ok().filter(|_| answer.n <= LARGEST_UNIQUE);
            unique.is_none_or(|it| it.unique().count() as u64 == answer.found())
        };
        // N=4 and N=6 have one class each, so they cannot tell this from the first solution.
        if solvable.clone().all(is_unique) && solvable.clone().any(|it| it.found() > 1) {
            return Aim::Unique;
        }
        let most = solvable.clone().map(Answer::boards).max().unwrap_or(0);
        let is_capped =
            |it: &Answer| it.boards() == it.expected().map_or(most, |all| all.min(most));
        let goes_on = |it: &Judged| {
            it.answer.n >= LEAST_TELLING
                && it.answer.boards() == 1
                && it.search.as_ref().is_some_and(|search| !search.ends_open)
        };
        let stops_at_one = most == 1 && !self.answered().any(goes_on);
        // Were one size alone cut short, its number of boards would be the cap by definition.
        let at_cap = solvable.clone().filter(|it| it.boards() == most).count();
        let is_capped = most > 0 && solvable.clone().all(is_capped) && (at_cap > 1 || most == 1);
        if stops_at_one || is_capped { Aim::First } else { Aim::All }
    }

    fn grade(&self, size: &Judged, aim: Aim) -> Grade {
        let Judged { run, answer, search, is_declined } = size;
        let report = match (run.stop_kind(), &answer.report) {
            _ if *is_declined => return Grade::Declined,
            (Some(StopKind::Overflow), _) => return Grade::Wrong,
            (Some(_), _) => return Grade::Stopped,
            (None, Err(_)) => return Grade::Unread,
            (None, Ok(report)) => report,
        };
        let ever_answers = self.answered().any(|it| !it.answer.is_empty);
        let finds_none = |it: &Judged| it.search.as_ref().is_some_and(|it| it.solutions() == 0);
        let is_count = report.notation.is_none();
        match report.standing {
            // Silence is an answer only from a program that speaks elsewhere, or that finds nothing.
            _ if answer.is_empty && !ever_answers && !self.large().any(finds_none) => Grade::Unread,
            _ if answer.is_empty && !ever_answers && search.is_none() => Grade::Unread,
            Standing::Correct => Grade::Right,
            Standing::Partial if aim != Aim::All => Grade::Right,
            Standing::Partial if answer.expected().is_none() => Grade::Unread,
            Standing::Wrong if aim == Aim::Unique && is_count && answer.n >= LEAST_TELLING => {
                if answer.n <= LARGEST_UNIQUE {
                    Grade::Right
                } else {
                    Grade::Unread
                }
            }
            _ => Grade::Wrong,
        }
    }

    /// It has no recursion, answers nothing or 0, and does less than look at each square twice.
    fn is_idle(&self) -> bool {
        self.sizes.iter().all(|Judged { run, answer, .. }| {
            let never_loops = run.calls.iter().all(|it| it.parent.is_none() && it.passes == 0);
            let is_little = run.steps <= 2 * (answer.n as u64 + 2).pow(2);
            // With one size only, an answer that takes no work was written into the program.
            let has_nothing = self.sizes.len() == 1
                || answer.found() == 0
                || answer.boards() == 1 && answer.first_board().is_empty();
            run.stop.is_none() && never_loops && is_little && has_nothing
        })
    }

    /// A tree that lacks the solutions which a program has rightly printed is not its search.
    fn bears_out(size: &Judged, aim: Aim) -> bool {
        let (Some(search), Some(expected @ 1..)) = (&size.search, size.answer.expected()) else {
            return true;
        };
        let reached = search.solutions();
        size.run.is_cut
            || reached == expected
            || aim != Aim::All && reached > 0
            || search.tree.tries_half() && 2 * reached >= expected
    }

    /// The first paths of each search, each with its size.
    fn paths(&self) -> Vec<(usize, Vec<usize>)> {
        let searches = self.sizes.iter().flat_map(|size| &size.search);
        searches
            .flat_map(|it| it.paths().take(PATHS_COMPARED).map(|path| (it.tree.n, path)))
            .collect()
    }

    pub fn verdict(&mut self) -> Verdict {
        let (aim, is_idle) = (self.aim(), self.is_idle());
        let grade = |size| if is_idle { Grade::Unread } else { self.grade(size, aim) };
        let grades: Vec<_> = self.sizes.iter().map(grade).collect();
        let is_misread = (self.sizes.iter().zip(&grades)).any(|(size, &grade)| {
            grade == Grade::Right && size.answer.n >= LEAST_TELLING && !Self::bears_out(size, aim)
        });
        if is_misread || is_idle {
            self.sizes.iter_mut().for_each(|size| size.search = None);
        }
        let passed = grades.contains(&Grade::Right)
            && grades.iter().all(|grade| matches!(grade, Grade::Right | Grade::Declined));
        let reports: Vec<_> = self.answered().flat_map(|size| &size.answer.report).collect();
        let mistake = (grades.contains(&Grade::Wrong) && aim == Aim::All)
            .then(|| mistake_fitting(&reports, &self.paths()))
            .flatten();

        let cases = self.sizes.iter().zip(&grades).filter_map(|(size, &grade)| {
            let Judged { run, answer, search, .. } = size;
            Some(Case { run, answer, search: search.as_ref()?, is_right: grade == Grade::Right })
        });
        let cases: Vec<_> = cases.filter(|_| !passed).collect();
        let evidence = Evidence::new(&cases, self.outline, mistake);
        let sizes = self.sizes.iter().zip(&grades).map(|(size, &grade)| {
            // A search may also show why a program gives no answer at all.
            let fails = matches!(grade, Grade::Wrong | Grade::Stopped)
                || grade == Grade::Unread && size.answer.is_empty;
            let case = cases.iter().find(|case| fails && case.answer.n == size.answer.n);
            size.verdict(grade, case.and_then(|case| evidence.first_wrong(case)))
        });
        let sizes: Vec<_> = sizes.collect();
        let rank = |size: &&SizeVerdict| {
            let has_lines = size.wrong.as_ref().is_some_and(|wrong| wrong.lines.is_some());
            (!has_lines, size.wrong.is_none(), size.verdict == Grade::Unread)
        };
        let failing =
            sizes.iter().filter(|it| !matches!(it.verdict, Grade::Right | Grade::Declined));
        let failing = failing.min_by_key(rank).map(|size| size.n);
        Verdict { sizes, passed, is_idle, aim, mistake, failing }
    }
}

impl Judged<'_> {
    fn verdict(&self, verdict: Grade, wrong: Option<Wrong>) -> SizeVerdict {
        let Self { run, answer, search, .. } = self;
        let is_by_answer = matches!(verdict, Grade::Right | Grade::Wrong) && run.stop.is_none();
        let summary_of = |search: &Search| SearchSummary {
            base: search.style.reading.base(),
            by_column: search.style.by_column,
            hides_last_row: search.style.hides_last_row,
            is_cut: run.is_cut,
            steps: search.events.len(),
            calls: run.functions[search.style.reading.function].calls,
            is_flawless: run.is_whole()
                && !search.style.hides_last_row
                && answer
                    .expected()
                    .is_some_and(|it| search.solutions() == it && search.counts(it)),
        };
        let text: String = answer.text.chars().take(TEXT_SHOWN).collect();
        SizeVerdict {
            n: answer.n,
            verdict,
            is_text_cut: text.len() < answer.text.len(),
            text,
            is_returned: run.value.as_ref() == Some(&answer.text),
            is_empty: answer.is_empty,
            is_total_only: answer.is_total_only,
            report: answer.report.clone().ok().filter(|_| is_by_answer),
            refusal: answer.report.as_ref().err().copied().filter(|_| verdict == Grade::Unread),
            stop: run.stop.clone(),
            overflow: run.overflow.clone(),
            steps: run.steps,
            search: search.as_ref().map(summary_of),
            wrong,
        }
    }
}
