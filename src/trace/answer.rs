//! What a program answers at one size. A small board's output says little by itself, as `0` may be
//! a count or a list, so it is read in the way that the larger sizes show.

use super::run::Run;
use crate::check::{CheckOptions, Checker, Report, Standing};
use crate::notation::text::{digit_runs, has_letters, shape};
use crate::notation::{LEAST_TELLING, ReadOptions};
use crate::{Cause, ParseError, Square};

#[derive(Clone, Debug)]
pub struct Answer {
    pub n: usize,
    /// What it printed or returned.
    pub text: String,
    pub report: Result<Report, ParseError>,
    /// Whether the text has neither a board nor a count. The report is then that of a count of 0.
    pub is_empty: bool,
    /// Whether only the last line could be read.
    pub is_total_only: bool,
}

pub fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}

pub fn checker(text: &str, n: usize, like: Option<&Report>) -> Result<Checker, ParseError> {
    let read = ReadOptions {
        size: Some(n),
        is_output: true,
        notation: like.and_then(|report| report.notation),
        base: like.and_then(|report| report.base),
        by_column: like.and_then(|report| report.base.map(|_| report.by_column)),
        ..ReadOptions::default()
    };
    Checker::new(
        if is_blank(text) { "0" } else { text },
        CheckOptions { read, ..Default::default() },
    )
}

fn check(text: &str, n: usize, like: Option<&Report>) -> Result<Report, ParseError> {
    let mut checker = checker(text, n, like)?;
    loop {
        if let Some(result) = checker.work() {
            return result.cloned();
        }
    }
}

fn last_line(text: &str) -> &str {
    text.trim_end().rsplit('\n').next().unwrap_or_default()
}

impl Answer {
    pub fn new(n: usize, text: String, report: Result<Report, ParseError>) -> Self {
        Self { n, is_empty: is_blank(&text), text, report, is_total_only: false }
    }

    /// How many boards it has, or the count that it gives.
    pub fn found(&self) -> u64 {
        self.report.iter().flat_map(|report| &report.sizes).map(|size| size.found).sum()
    }

    pub fn boards(&self) -> u64 {
        if self.report.as_ref().is_ok_and(|it| it.notation.is_some()) { self.found() } else { 0 }
    }

    pub fn expected(&self) -> Option<u64> {
        self.report.as_ref().ok()?.sizes.iter().find(|size| size.n == self.n)?.expected
    }

    pub fn first_board(&self) -> &[Square] {
        let first = self.report.as_ref().ok().and_then(|report| report.first.as_ref());
        first.map_or(&[], |board| &board.queens)
    }

    pub fn is_correct(&self) -> bool {
        self.report.as_ref().is_ok_and(|report| report.correct)
    }

    pub fn cause(&self) -> Option<Cause> {
        self.report.as_ref().err().map(|error| error.cause)
    }

    /// Takes it as the only solution of N=1.
    pub fn take_as_one(&mut self) {
        self.report = check("1", self.n, None);
    }

    /// A function that is called for one size may not return boards of another.
    pub fn refuse_other_sizes(&mut self, run: &Run) {
        // A reader passes over the board of N=1, which is a lone letter.
        let has_more_queens = self.text.matches('Q').count() as u64 > self.boards() * self.n as u64;
        if let Ok(report) = &mut self.report
            && (report.sizes.len() > 1 || report.correct && has_more_queens)
            && run.value.as_ref() == Some(&self.text)
        {
            (report.correct, report.standing) = (false, Standing::Wrong);
        }
    }

    /// Reads what a function printed, if what it returned is no answer.
    pub fn fall_back_on_output(&mut self, run: &Run) {
        if self.report.is_err() && run.value.is_some() && !is_blank(&run.output) {
            *self = Self::new(self.n, run.output.clone(), check(&run.output, self.n, None));
        }
    }

    /// The same text, with only the count on its last line read.
    pub fn total_only(&self) -> Option<Self> {
        let report = check(last_line(&self.text), self.n, None).ok()?;
        let is_count = report.notation.is_none() && !self.is_empty;
        is_count.then(|| Self { report: Ok(report), is_total_only: true, ..self.clone() })
    }

    /// Reads a small or an unread size in the notation of a larger one, if that makes it correct, or
    /// if that one's boards are faulty too.
    pub fn read_like(&mut self, larger: &Report) {
        if self.n >= LEAST_TELLING && self.report.is_ok() || self.is_correct() || self.is_empty {
            return;
        }
        // A list of one number is no list to any reader.
        let item = self.text.trim_matches(|it: char| it.is_whitespace() || "[](){},".contains(it));
        let is_list_of_one = self.n == 1 && larger.stated_total.is_none();
        if is_list_of_one && item.parse().ok().is_some_and(|col| Some(col) == larger.base) {
            self.take_as_one();
        } else if let Ok(report) = check(&self.text, self.n, Some(larger))
            && (report.correct || self.report.is_err() && !larger.invalid.is_empty())
        {
            self.report = Ok(report);
        }
    }

    /// Takes a heading alone, a `None`, a `-1` or a board with no queen as saying that there is no
    /// solution.
    pub fn read_as_empty(&mut self) {
        let is_bare_board = self.boards() == 1
            && self.first_board().is_empty()
            && self.report.iter().all(|it| it.first.is_some());
        let own_size = self.n.to_string();
        let is_heading = !self.text.starts_with("[[")
            && digit_runs(self.text.as_bytes()).all(|(_, it)| it == own_size.as_bytes());
        if self.cause() == Some(Cause::NoBoard) && is_heading
            || self.text.trim() == "-1"
            || is_bare_board
        {
            self.report = check("0", self.n, None);
            self.is_empty = true;
        }
    }

    /// Whether it ends in words that the answers at other sizes do not have, and does not simply
    /// claim that this size has no solution.
    pub fn is_message<'a>(&self, mut others: impl Iterator<Item = &'a Self>) -> bool {
        let line = last_line(&self.text).as_bytes();
        let own_size = self.n.to_string();
        let names_a_bound = digit_runs(line).any(|(_, it)| it != own_size.as_bytes() && it != b"0");
        let claims_none = self.report.is_ok() && self.found() == 0 && !names_a_bound;
        has_letters(line)
            && line.trim_ascii().contains(&b' ')
            && self.boards() == 0
            && !claims_none
            && !others.any(|it| it.text.lines().any(|other| shape(other.as_bytes()) == shape(line)))
    }
}
