//! Decides which of the numbers around a text's boards is its total.

use super::diagnosis::quick_count;
use crate::notation::stated::{Role, Stated, is_question, names_total, numbers_in};
use crate::notation::text::{
    Line, Span, Text, digit_runs, find, is_digits, shape, split_digits, value_of, words,
};
use crate::notation::vocabulary::Words;
use crate::notation::{LEAST_TELLING, LOST};
use crate::{Cause, ParseError};

/// Prose with more numbers than this is not one total with a few remarks.
const MOST_NUMBERS: usize = 64;

/// The refusals that take the place of a verdict which the text does not bear out.
#[derive(Clone, Copy, Default)]
pub struct Doubts {
    pub if_correct: Option<ParseError>,
    pub if_wrong: Option<ParseError>,
}

/// The one value that some numbers state, or the refusal if they state two.
pub fn the_one(
    text: &Text,
    numbers: &[Stated],
    roles: &[Role],
) -> Result<Option<Stated>, ParseError> {
    let mut numbers = numbers.iter().filter(|it| roles.contains(&it.role));
    // Many numbers with like labels are rather a board that no reader knows.
    let cause =
        if numbers.clone().count() < 2 * LEAST_TELLING { Cause::TwoCounts } else { Cause::Unread };
    let first = numbers.next().copied();
    match numbers.find(|other| first.is_some_and(|first| first.value != other.value)) {
        Some(other) => Err(unsure(text, cause, other)),
        None => Ok(first),
    }
}

/// A label that was lost in decoding is the truer cause.
fn unsure(text: &Text, cause: Cause, number: &Stated) -> ParseError {
    let is_lost = find(text.line_at(number.at).bytes, LOST.as_bytes()).is_some();
    text.refuse(if is_lost { Cause::Undecoded } else { cause }, number.at)
}

/// The prose around the boards of each size. Numbers between boards of one size are their own.
#[derive(Default)]
pub struct Gaps {
    /// What comes before the boards of each size, that size, and how many boards there are.
    sizes: Vec<(Span, usize, u64)>,
    /// What comes between the last two boards.
    inner: Span,
    end: usize,
}

impl Gaps {
    /// Takes a board, which has no size if it is malformed. It says whether it starts another size.
    pub fn add(&mut self, span: Span, n: Option<usize>) -> bool {
        let gap = self.end..span.start.max(self.end);
        self.end = self.end.max(span.end);
        let is_full = self.sizes.len() > MOST_NUMBERS;
        match self.sizes.last_mut() {
            Some((_, last, count)) if n.is_none_or(|n| n == *last) || *last == 0 || is_full => {
                (*last, *count, self.inner) = (n.unwrap_or(*last), *count + 1, gap);
                false
            }
            _ => {
                self.sizes.push((gap, n.unwrap_or(0), 1));
                self.sizes.len() > 1
            }
        }
    }

    /// Takes a board that does not count.
    pub fn pass_over(&mut self, span: Span) {
        self.end = if self.sizes.is_empty() { span.end } else { self.end };
    }

    /// Whether a line has the shape of one in a gap.
    fn is_also_in(text: &Text, line: Line, gap: &Span) -> bool {
        filled_lines(text, gap.clone()).any(|other| shape(other.bytes) == shape(line.bytes))
    }

    /// The numbers before the boards of a size, but for the 0 or the 1 that numbers the first.
    fn leading(&self, text: &Text, &(ref gap, _, count): &(Span, usize, u64)) -> Vec<Stated> {
        let is_heading = |it: &Stated| {
            let words = words(text.line_at(it.at).bytes).last();
            let is_repeated =
                words.is_some_and(|word| find(&text.bytes[self.inner.clone()], word).is_some());
            it.value <= 1
                && it.role != Role::Size
                && (it.role != Role::Total || count == 1 || is_repeated)
        };
        // "Solution 1 of 92" states the total too.
        let of_all = |line: Line| {
            let mut numbers = digit_runs(line.bytes);
            let ((start, first), (at, all)) = (numbers.next()?, numbers.next()?);
            let is_of = matches!(line.bytes[start + first.len()..at].trim_ascii(), b"of" | b"/");
            let total =
                Stated { role: Role::Total, value: value_of(all) as u64, at: line.start + at };
            (is_of && first == b"1" && numbers.next().is_none() && count > 1).then_some(total)
        };
        let numbers = numbers_in(text, gap.clone()).take(MOST_NUMBERS).filter(|it| !is_heading(it));
        numbers.chain(filled_lines(text, gap.clone()).filter_map(of_all).last()).collect()
    }

    /// The numbers after the last board, but for those of a remark that follows every board, and for
    /// the answers to last questions.
    fn trailing(&self, text: &Text) -> Vec<Stated> {
        let mut start = self.end;
        let lines = filled_lines(text, self.end..text.bytes.len());
        for (line, earlier) in lines.zip(filled_lines(text, self.inner.clone())) {
            if shape(line.bytes) != shape(earlier.bytes)
                || Self::is_also_in(text, line, &self.sizes[0].0)
            {
                break;
            }
            start = line.span().end;
        }
        let is_typed =
            |it: &Stated| it.role != Role::Total && is_question(text.line_at(it.at).bytes);
        numbers_in(text, start..text.bytes.len())
            .take(MOST_NUMBERS)
            .filter(|it| !is_typed(it))
            .collect()
    }

    fn has_size(&self, value: u64) -> bool {
        self.sizes.iter().any(|size| size.1 as u64 == value)
    }

    /// The total that the text states beside its boards, if they are of one size.
    pub fn total(&self, text: &Text) -> Result<(Option<Stated>, Doubts), ParseError> {
        let leading = self.sizes.iter().map(|size| self.leading(text, size));
        let mut gaps: Vec<_> = leading.chain([self.trailing(text)]).collect();
        // The smallest sizes may have a total and no board to show.
        let mut named = None;
        for gap in &mut gaps {
            gap.retain(|it| {
                named = if it.role == Role::Size { Some(it.value) } else { named };
                let small =
                    named.filter(|&n| (1..LEAST_TELLING as u64).contains(&n) && !self.has_size(n));
                small.is_none_or(|n| {
                    it.role != Role::Size && quick_count(n as usize) != Some(it.value)
                })
            });
            named = None;
        }
        let (total, unclear) = match &gaps[..] {
            [leading, trailing] => self.total_of_one_size(text, leading, trailing)?,
            _ => (None, self.misfit(&gaps)),
        };
        let unclear = unclear.map(|it| unsure(text, Cause::UnclearNumber { value: it.value }, &it));
        let if_correct =
            self.size_without_boards(text, &gaps.concat()).or(unclear).or(self.broken_total(text));
        Ok((total, Doubts { if_correct, if_wrong: None }))
    }

    /// The total, or else a number that may be one.
    fn total_of_one_size(
        &self,
        text: &Text,
        leading: &[Stated],
        trailing: &[Stated],
    ) -> Result<(Option<Stated>, Option<Stated>), ParseError> {
        let (_, n, boards) = self.sizes[0];
        let all = [leading, trailing].concat();
        // A number of unknown meaning is the total if it is the right one.
        let is_right = |it: &&Stated| {
            it.role != Role::Size
                && (it.value == boards || it.at >= self.end && quick_count(n) == Some(it.value))
        };
        let total = match (the_one(text, &all, &[Role::Total])?, trailing) {
            (None, [only @ Stated { role: Role::Bare, .. }]) => Some(*only),
            (total, _) => total.or(all.iter().find(is_right).copied()),
        };
        // What was typed stands before the boards. Once N is among it, the rest answers other questions.
        let is_typed = leading.iter().any(|it| it.value == n as u64);
        let before =
            leading.iter().filter(|it| matches!(it.role, Role::Bare | Role::Answer) && !is_typed);
        let is_size = |it: &Stated| match it.role {
            Role::Mention | Role::Answer => it.value == n as u64,
            role => role == Role::Size,
        };
        let mut others = before.chain(trailing.iter().filter(|it| !is_size(it)));
        Ok((total, others.find(|_| total.is_none()).copied()))
    }

    /// A total that does not count the boards of its size. Totals all come after their boards or all
    /// before them, and one at the very end may count every size.
    fn misfit(&self, gaps: &[Vec<Stated>]) -> Option<Stated> {
        let is_total = |it: &&Stated| {
            it.role == Role::Total || it.role == Role::Bare && !self.has_size(it.value)
        };
        let totals = |gap: usize| gaps[gap].iter().filter(is_total);
        let last = self.sizes.len();
        let lead = totals(0).next().is_some();
        let has_own = (1..last).any(|gap| totals(gap).next().is_some());
        let all: u64 = self.sizes.iter().map(|size| size.2).sum();
        let is_misfit = |gap: usize, place: usize, total: &Stated| {
            let size = self.sizes.get(if lead { gap } else { gap - 1 });
            let may_count_all = gap == last && (lead || !has_own || place > 0);
            size.is_none_or(|size| size.2 != total.value) && !(may_count_all && total.value == all)
        };
        let misfit_in =
            |gap| totals(gap).enumerate().find(|&(place, it)| is_misfit(gap, place, it));
        (0..=last).find_map(misfit_in).map(|(_, total)| *total)
    }

    /// A size that is named and has no boards, unless that is only a title above the right one.
    fn size_without_boards(&self, text: &Text, numbers: &[Stated]) -> Option<ParseError> {
        let mut named = numbers.iter().filter(|it| it.role == Role::Size);
        let lacking = named.find(|it| !self.has_size(it.value) && it.value != self.sizes[0].2)?;
        let is_title = self.sizes.len() == 1 && named.any(|it| self.has_size(it.value));
        (!is_title).then(|| text.refuse(Cause::OtherSize { n: lacking.value }, lacking.at))
    }

    /// A line such as "Total: None" or "Total: five" after the boards.
    fn broken_total(&self, text: &Text) -> Option<ParseError> {
        let is_broken = |line: &Line| {
            let end =
                line.bytes.iter().rposition(|byte| b":=".contains(byte)).map_or(0, |it| it + 1);
            let (label, value) = (&line.bytes[..end], line.bytes[end..].trim_ascii());
            let is_no_count = matches!(
                value,
                b"none" | b"null" | b"nan" | b"undefined" | [b'-', b'1'..=b'9', ..]
            ) || matches!(split_digits(value), ([_, ..], [b'.', rest @ ..]) if is_digits(rest) && rest != b"0");
            (is_no_count || SPELLED.any_in(value) && !value.contains(&b' ')) && names_total(label)
        };
        let line = text.lines_in(self.end..text.bytes.len()).find(is_broken)?;
        Some(text.refuse(Cause::NotACount, line.start))
    }
}

/// Numbers in words are not read, so a total that is one cannot be held against the boards.
const SPELLED: Words = Words("zero one two three four five six seven eight nine ten forty ninety");

fn filled_lines(text: &Text, span: Span) -> impl Iterator<Item = Line<'_>> {
    text.lines_in(span).filter(|line| !line.bytes.trim_ascii().is_empty())
}
