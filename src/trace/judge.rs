//! Takes a program's runs one by one, and checks their outputs a small piece at a time.

use super::answer::{Answer, checker, is_blank};
use super::outline::Outline;
use super::program::Program;
use super::replay::Frame;
use super::run::{Run, StopKind};
use super::search::Search;
use super::verdict::Verdict;
use crate::Cause;
use crate::check::Checker;
use crate::search::Timeline;
use std::sync::Arc;

struct Size {
    n: usize,
    run: Run,
    /// Its text read by itself, once that is done.
    answer: Option<Answer>,
    search: Option<Arc<Search>>,
}

/// Takes the runs of one program, and gives its verdict and its replays.
pub struct Judge {
    outline: Outline,
    /// In the order in which they were added.
    sizes: Vec<Size>,
    checking: Option<Checker>,
}

impl Judge {
    pub fn new(outline: Outline) -> Self {
        Self { outline, sizes: Vec::new(), checking: None }
    }

    /// The first run should be of a size that has solutions, so that it shows where the answer goes.
    pub fn add(&mut self, n: usize, run: Run) {
        self.sizes.push(Size { n, run, answer: None, search: None });
    }

    fn text_of<'a>(&self, run: &'a Run) -> &'a str {
        let first = &self.sizes[0].run;
        let answers_elsewhere = is_blank(&first.output) && first.value.is_none();
        match &run.value {
            Some(value) => value,
            None if is_blank(&run.output) && (answers_elsewhere || run.has_failed) => {
                &run.elsewhere
            }
            None => &run.output,
        }
    }

    /// Does a small piece of the work, and gives the verdict once every output is checked.
    pub fn work(&mut self) -> Option<Verdict> {
        let Some(place) = self.sizes.iter().position(|size| size.answer.is_none()) else {
            return Some(self.verdict());
        };
        let Size { n, run, .. } = &self.sizes[place];
        let text = self.text_of(run);
        let report = match &mut self.checking {
            Some(checker) => checker.work()?.cloned(),
            // What a stopped program has printed is no answer, and may be megabytes long.
            None if run.stop.as_ref().is_some_and(|it| it.kind != StopKind::Input) => {
                Err(Cause::ErrorMessage.at(0))
            }
            None => match checker(text, *n, None) {
                Ok(checker) => {
                    self.checking = Some(checker);
                    return None;
                }
                Err(error) => Err(error),
            },
        };
        let mut answer = Answer::new(*n, text.to_owned(), report);
        answer.fall_back_on_output(run);
        answer.refuse_other_sizes(run);
        self.checking = None;
        self.sizes[place].answer = Some(answer);
        None
    }

    pub fn timeline(&self, n: usize) -> Option<Timeline> {
        self.sizes.iter().find(|size| size.n == n)?.search.as_ref()?.timeline()
    }

    pub fn frame(&self, n: usize, step: usize) -> Option<Frame> {
        let size = self.sizes.iter().find(|size| size.n == n)?;
        size.search.as_ref()?.frame(&size.run, step)
    }

    fn verdict(&mut self) -> Verdict {
        let answers = self.sizes.iter().filter_map(|it| Some((&it.run, it.answer.clone()?)));
        let mut program = Program::new(&self.outline, answers);
        let verdict = program.verdict();
        let searches: Vec<_> =
            program.sizes.into_iter().map(|it| (it.answer.n, it.search)).collect();
        for (n, search) in searches {
            if let Some(size) = self.sizes.iter_mut().find(|size| size.n == n) {
                size.search = search.map(Arc::new);
            }
        }
        verdict
    }
}
