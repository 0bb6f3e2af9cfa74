use super::diagnosis::{Diagnosis, quick_count, telling_size};
use super::judge::{LARGEST_DIAGNOSED, Page, Size};
use super::pattern::{Common, patterns};
use super::report::{MOST_LISTED, Mistake, Pattern, Report, SizeReport, Standing};
use super::source::{self, CheckOptions, Source};
use super::totals::Doubts;
use crate::board::{Puzzle, Solution};
use crate::count::Counter;
use crate::notation::LEAST_TELLING;
use crate::{ParseError, Solutions};

/// Above this, there are too many solutions to say which are missing.
const LARGEST_COMPARED: usize = 16;

/// What is being worked out for the size at hand.
enum Stage {
    Starting,
    /// How many solutions there should be.
    Counting(Counter, Box<Puzzle>),
    /// Which are missing, with this many still to find.
    Listing(Box<Solutions>, u64),
    Diagnosing(Option<Box<Diagnosis>>),
}

/// Works out the [`Report`] on a text. Reading it is one piece of work, and the rest many small ones.
pub struct Checker {
    /// Those that are not finished, largest first.
    sizes: Vec<Size>,
    stage: Stage,
    missing: Page<Solution>,
    common: Common,
    report: Report,
    doubts: Doubts,
    /// Whether its boards are a sample beside the right total.
    is_sample: bool,
    skipped: Vec<u32>,
}

impl Checker {
    /// Reads the text.
    pub fn new(text: &str, options: CheckOptions) -> Result<Self, ParseError> {
        let Source { form, judge, stated_total, doubts, skipped } = source::read(text, options)?;
        let mut sizes: Vec<Size> = Vec::new();
        for size in judge.sizes {
            sizes.insert(sizes.partition_point(|other| other.report.n > size.report.n), size);
        }
        let report = Report {
            notation: form.map(|form| form.notation),
            base: form.and_then(|form| form.base),
            by_column: form.is_some_and(|form| form.by_column),
            stated_total,
            first: judge.first,
            invalid: judge.invalid.listed,
            repeated: judge.repeated.listed,
            ..Report::default()
        };
        let missing = Page::new(options.page);
        Ok(Self {
            sizes,
            stage: Stage::Starting,
            missing,
            common: Common::default(),
            report,
            doubts,
            is_sample: false,
            skipped,
        })
    }

    /// Gives up the numbers of the lines that were passed over.
    pub fn take_skipped(&mut self) -> Vec<u32> {
        std::mem::take(&mut self.skipped)
    }

    /// Does a small piece of the work, and gives the report once it is whole. A text is refused after
    /// all if its verdict would rest on something that is in doubt.
    pub fn work(&mut self) -> Option<Result<&Report, ParseError>> {
        let Some(size) = self.sizes.last_mut() else {
            self.report.missing.append(&mut self.missing.listed);
            self.report.standing = standing(&self.report, self.is_sample);
            self.report.correct = self.report.standing == Standing::Correct;
            self.report.pages = if self.is_sample { 0 } else { pages(&self.report) };
            let Doubts { if_correct, if_wrong } = self.doubts;
            let doubt = if self.report.correct { if_correct } else { if_wrong };
            return Some(doubt.map_or(Ok(&self.report), Err));
        };
        let diagnosing = |size: &Size| Stage::Diagnosing(Diagnosis::new(size).map(Box::new));
        match &mut self.stage {
            Stage::Starting => self.stage = start_counting(size).unwrap_or(Stage::Diagnosing(None)),
            Stage::Counting(counter, puzzle) => {
                let expected = counter.work()?.total;
                let fitting =
                    size.solutions.keys().filter(|solution| puzzle.admits(solution)).count();
                let present = if size.is_count { size.report.found } else { fitting as u64 };
                let missing = expected.saturating_sub(present);
                size.report.expected = Some(expected);
                size.report.missing = Some(missing);
                self.is_sample = self.report.stated_total == Some(expected)
                    && self.report.sizes.is_empty()
                    && missing > 0
                    && size.report.is_valid()
                    && size.is_sample();
                self.stage = match size.is_count || self.missing.skips(missing) {
                    _ if self.is_sample => Stage::Diagnosing(None),
                    true => diagnosing(size),
                    false => Stage::Listing(Box::new(Solutions::new(puzzle)), missing),
                };
            }
            Stage::Listing(solutions, left) => {
                let seeks_pattern = size.report.n <= LARGEST_DIAGNOSED && self.common.is_open();
                if *left == 0 || self.missing.is_full() && !seeks_pattern {
                    if *left > 0 {
                        self.common = Common::default();
                    }
                    self.stage = diagnosing(size);
                } else if let Some(solution) =
                    solutions.next().filter(|it| !size.solutions.contains_key(it))
                {
                    *left -= 1;
                    self.common.add(&solution);
                    self.missing.add(|| solution);
                }
            }
            Stage::Diagnosing(diagnosis) => {
                if diagnosis.as_mut().is_none_or(|diagnosis| diagnosis.work(size)) {
                    let diagnosis = diagnosis.take();
                    self.finish_size(diagnosis.map(|diagnosis| *diagnosis));
                }
            }
        }
        None
    }

    fn finish_size(&mut self, diagnosis: Option<Diagnosis>) {
        let Some(size) = self.sizes.pop() else { return };
        let common = std::mem::take(&mut self.common);
        self.stage = Stage::Starting;
        let report = &mut self.report;
        // The smallest size that is wrong is the one to explain.
        let is_first_wrong = report.sizes.iter().all(|size| size.is_correct());
        report.sizes.push(size.report);
        if size.report.is_correct() || self.is_sample || !is_first_wrong {
            return;
        }
        let SizeReport { n, found, expected, .. } = size.report;
        let fitting = diagnosis.map_or(Vec::new(), |diagnosis| diagnosis.fitting);
        report.telling_size = telling_size(&fitting);
        let mut mistakes: Vec<_> = fitting.into_iter().map(|(_, mistake)| mistake).collect();
        if size.are_all_same() && Some(found) == expected {
            mistakes.push(Mistake { name: "shared-board", n, example: None });
        }
        report.candidates = mistakes.iter().map(|mistake| mistake.name).collect();
        let mut sizes = (LEAST_TELLING..=LARGEST_DIAGNOSED).filter(|_| size.is_count);
        let other_size = sizes.find(|&n| quick_count(n) == Some(found));
        // A count as small as N fits too many programs, and so does the count of another size.
        let is_telling = !size.is_count || found > n as u64 && other_size.is_none();
        if mistakes.len() == 1 && is_telling {
            report.mistakes = mistakes;
        } else {
            report.patterns = patterns(&size, &common);
            report.patterns.extend(other_size.map(|n| Pattern::OtherSize { n }));
        }
    }
}

fn standing(report: &Report, is_sample: bool) -> Standing {
    let all = |test: fn(&SizeReport) -> bool| report.sizes.iter().all(test);
    let boards: u64 = report.sizes.iter().map(|size| size.found).sum();
    let has_right_total = |total: u64| {
        total == boards
            || report.sizes.iter().all(|it| it.expected.map_or(total > boards, |all| total == all))
    };
    match () {
        _ if !report.stated_total.is_none_or(has_right_total) => Standing::Wrong,
        _ if all(SizeReport::is_correct) || is_sample && report.sizes.len() == 1 => {
            Standing::Correct
        }
        _ if all(SizeReport::is_valid) && report.notation.is_some() => Standing::Partial,
        _ => Standing::Wrong,
    }
}

fn pages(report: &Report) -> u64 {
    let kinds: [fn(&SizeReport) -> u64; 3] =
        [|size| size.invalid, |size| size.repeated, |size| size.missing.unwrap_or(0)];
    let totals = kinds.map(|kind| report.sizes.iter().map(kind).sum::<u64>());
    // A count does not say which solutions it lacks.
    report.notation.and(totals.into_iter().max()).unwrap_or(0).div_ceil(MOST_LISTED)
}

fn start_counting(size: &Size) -> Option<Stage> {
    let n = Some(size.report.n).filter(|&n| size.is_count || n <= LARGEST_COMPARED)?;
    let puzzle = Puzzle::new(n).ok()?.with_blocked(size.blocked.iter().copied()).ok()?;
    Some(Stage::Counting(Counter::whole(&puzzle).ok()?, Box::new(puzzle)))
}
