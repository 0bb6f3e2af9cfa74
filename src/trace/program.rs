//! A program at all its sizes, each of which is read in the light of the others.

use super::answer::Answer;
use super::outline::Outline;
use super::run::{Run, Stop, StopKind};
use super::search::{Search, Style};
use crate::Cause;
use crate::notation::LEAST_TELLING;

/// One size, while it is being judged beside the others.
pub struct Judged<'a> {
    pub run: &'a Run,
    pub answer: Answer,
    pub search: Option<Search>,
    pub is_declined: bool,
}

pub struct Program<'a> {
    pub outline: &'a Outline,
    /// Smallest first.
    pub sizes: Vec<Judged<'a>>,
}

impl<'a> Program<'a> {
    pub fn new(outline: &'a Outline, answers: impl Iterator<Item = (&'a Run, Answer)>) -> Self {
        let judged =
            answers.map(|(run, answer)| Judged { run, answer, search: None, is_declined: false });
        let mut program = Self { outline, sizes: judged.collect() };
        program.sizes.sort_by_key(|size| size.answer.n);
        program.read_answers();
        program
    }

    /// The sizes that have solutions, and outputs long enough to be read by themselves.
    pub fn large(&self) -> impl Iterator<Item = &Judged<'a>> + Clone {
        self.sizes.iter().filter(|size| size.answer.n >= LEAST_TELLING)
    }

    fn read_searches(&mut self) {
        let sizes: Vec<_> = self.sizes.iter().map(|size| (size.run, &size.answer)).collect();
        let style = Style::of(&sizes);
        for size in &mut self.sizes {
            size.search = style.as_ref().and_then(|it| Search::new(it, size.run, &size.answer));
        }
    }

    /// Reads each answer again in the light of the others, and of the search.
    fn read_answers(&mut self) {
        self.read_searches();
        let is_log = self.large().any(|size| size.answer.cause() == Some(Cause::Log));
        let has_debug_lines = is_log || self.large().any(|size| size.answer.report.is_err());
        let with_boards = self.large().filter(|size| size.answer.boards() > 0).last();
        let with_boards = with_boards.and_then(|size| size.answer.report.clone().ok());
        for place in 0..self.sizes.len() {
            self.sizes[place].is_declined = self.declines(&self.sizes[place]);
        }
        let mut has_changed = false;
        for Judged { run, answer, search, is_declined } in &mut self.sizes {
            if *is_declined || run.stop.is_some() {
                continue;
            }
            let is_small = answer.n < LEAST_TELLING;
            let is_in_doubt = answer.report.is_err() || is_small && !answer.is_correct();
            let is_borne_out = |total: &Answer| {
                is_log || search.as_ref().is_some_and(|it| run.is_cut || it.counts(total.found()))
            };
            if let Some(report) = &with_boards {
                answer.read_like(report);
                answer.refuse_other_sizes(run);
            }
            if let Some(total) = answer.total_only().filter(|_| has_debug_lines && is_in_doubt)
                && is_borne_out(&total)
            {
                *answer = total;
                has_changed = true;
            }
            let reached = search.as_ref().map(Search::solutions);
            // There is only one board of this size for a search that fills it to have printed.
            if answer.n == 1
                && answer.report.is_err()
                && with_boards.iter().flat_map(|it| &it.first).any(|it| !it.queens.is_empty())
                && reached == Some(1)
            {
                answer.take_as_one();
            }
            if with_boards.is_some() || reached == Some(0) {
                answer.read_as_empty();
            }
        }
        if has_changed {
            self.read_searches();
        }
    }

    /// Whether a program refuses a size before it searches, while it answers another.
    fn declines(&self, Judged { run, answer, .. }: &Judged) -> bool {
        let others = self.large().filter(|it| it.answer.n != answer.n && it.answer.found() > 0);
        let others = others.filter(|it| it.run.functions.is_empty() || !it.run.calls.is_empty());
        let is_small = answer.n < LEAST_TELLING;
        let may_have_searched = !run.calls.is_empty() || run.functions.is_empty() && !is_small;
        if may_have_searched || others.clone().next().is_none() {
            return false;
        }
        match &run.stop {
            Some(Stop { kind: StopKind::Error, line, .. }) => self.outline.raises_on(*line),
            // It asks again, or its constant cannot be so small.
            Some(Stop { kind: StopKind::Input | StopKind::Compile, .. }) => is_small,
            Some(_) => false,
            None if answer.is_correct() && !run.has_failed => false,
            None => run.has_failed || answer.is_message(others.map(|it| &it.answer)),
        }
    }
}
