//! Decides which of the numbers in a text's prose is its total.

use super::diagnosis::quick_count;
use crate::notation::stated::{Role, Stated, numbers_in};
use crate::notation::text::{Span, Text, find, shape};
use crate::notation::{Input, LEAST_TELLING, LOST, ReadOptions};
use crate::{Cause, MAX_SIZE, ParseError};

/// Prose with more numbers than this is not one total with a few remarks.
const MOST_NUMBERS: usize = 64;

/// The refusals that take the place of a verdict which the text does not bear out.
#[derive(Clone, Copy, Default)]
pub struct Doubts {
    pub if_correct: Option<ParseError>,
    pub if_wrong: Option<ParseError>,
}

/// The one value that some numbers state, or the refusal if they state two.
fn the_one(text: &Text, numbers: &[Stated], roles: &[Role]) -> Result<Option<Stated>, ParseError> {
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

/// The count in a text that has no boards, and the size that it is for.
pub fn alone(
    input: &Input,
    options: ReadOptions,
) -> Result<Option<(Stated, Option<usize>, Doubts)>, ParseError> {
    let text = &input.text;
    let mut numbers: Vec<_> =
        numbers_in(text, text.all()).filter(|it| it.role != Role::Mention).collect();
    let chosen = options.chosen_size().map(|n| n as u64);
    let has_total = numbers.iter().any(|it| it.role == Role::Total);
    // What was typed comes first, and is N. A prompt shares its line with the count if nothing is
    // echoed, so a number that may be either is N only if it is the chosen one or a total follows.
    if let [first, _, ..] = &mut numbers[..]
        && matches!(first.role, Role::Answer | Role::Bare | Role::Unknown)
        && (Some(first.value) == chosen
            || first.role == Role::Answer && has_total && first.value <= MAX_SIZE as u64)
    {
        first.role = Role::Size;
    }
    if let [only] = &mut numbers[..]
        && only.role == Role::Size
        && chosen.is_some_and(|n| n != only.value)
        && text.bytes[..only.at].trim_ascii_end().ends_with(b"=")
    {
        only.role = Role::Answer;
    }
    let named = the_one(text, &numbers, &[Role::Size]);
    let named = named.map_err(|error| ParseError { cause: Cause::CountTable, ..error })?;
    let size = options.size.or(named.map(|it| it.value.min(u32::MAX.into()) as usize));
    let error = Some(input.why_no_board()).filter(|error| error.cause == Cause::ErrorMessage);
    let count = match the_one(text, &numbers, &[Role::Total])? {
        None => the_one(text, &numbers, &[Role::Bare, Role::Answer, Role::Unknown, Role::Unique])?,
        total => total,
    };
    let Some(count) =
        count.filter(|it| error.is_none() || matches!(it.role, Role::Total | Role::Bare))
    else {
        return error.map_or(Ok(None), Err);
    };
    let unclear = text.refuse(Cause::UnclearNumber { value: count.value }, count.at);
    // A program that has crashed may have printed no more than the N that it was given.
    let may_be_size = count.role == Role::Answer && Some(count.value) == chosen;
    let if_wrong = error.or((count.role == Role::Unique || may_be_size).then_some(unclear));
    Ok(Some((count, size.or(options.likely_size), Doubts { if_correct: None, if_wrong })))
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

    /// The numbers after the last board, but for those of a remark that follows every board.
    fn trailing(&self, text: &Text) -> Vec<Stated> {
        let shapes =
            |span: Span| text.lines_in(span).filter(|it| !it.bytes.trim_ascii().is_empty());
        let is_heading =
            |wanted| shapes(self.sizes[0].0.clone()).any(|it| shape(it.bytes) == wanted);
        let mut start = self.end;
        for (line, earlier) in shapes(self.end..text.bytes.len()).zip(shapes(self.inner.clone())) {
            if shape(line.bytes) != shape(earlier.bytes) || is_heading(shape(line.bytes)) {
                break;
            }
            start = line.span().end;
        }
        numbers_in(text, start..text.bytes.len()).take(MOST_NUMBERS).collect()
    }
}

/// The total that a text states beside its boards.
pub fn beside_boards(text: &Text, gaps: &Gaps) -> Result<(Option<u64>, Doubts), ParseError> {
    let boards: u64 = gaps.sizes.iter().map(|size| size.2).sum();
    let is_size = |value: u64| gaps.sizes.iter().any(|size| size.1 as u64 == value);
    let before = |gap: &(Span, usize, u64)| numbers_in(text, gap.0.clone()).take(MOST_NUMBERS);
    // A 0 or a 1 before a board is its own number, and so is a number before a later size's first.
    let is_heading = |it: &Stated| it.value <= 1 && it.role != Role::Size;
    let leading: Vec<_> = gaps.sizes.iter().flat_map(before).filter(|it| !is_heading(it)).collect();
    let trailing = gaps.trailing(text);
    let all = [&leading[..], &trailing].concat();
    // Sizes 2 and 3 have no boards to show.
    let named = || all.iter().filter(|it| it.role == Role::Size && !(1..=3).contains(&it.value));
    let lacking = named().find(|it| !is_size(it.value) && it.value != boards);
    let is_title = gaps.sizes.len() == 1
        && named().any(|it| is_size(it.value) && Some(it.at) > lacking.map(|it| it.at));
    let lacking = lacking
        .filter(|_| !is_title)
        .map(|it| text.refuse(Cause::OtherSize { n: it.value }, it.at));
    let is_count =
        |it: &&Stated| it.value == boards || gaps.sizes.iter().any(|size| size.2 == it.value);
    let unclear = |it: &Stated| unsure(text, Cause::UnclearNumber { value: it.value }, it);
    if gaps.sizes.len() > 1
        || named().count() < all.iter().filter(|it| it.role == Role::Size).count()
    {
        let is_total = |it: &&Stated| matches!(it.role, Role::Total | Role::Bare) && it.value > 0;
        let other = all.iter().filter(is_total).find(|it| !is_count(it) && !is_size(it.value));
        let other =
            other.or(all.iter().find(|it| it.role == Role::Total && it.value > 0 && !is_count(it)));
        return Ok((None, Doubts { if_correct: lacking.or(other.map(unclear)), if_wrong: None }));
    }
    let n = gaps.sizes[0].1;
    let is_right = |it: &Stated| it.at >= gaps.end && quick_count(n) == Some(it.value);
    let is_figure = |it: &&Stated| it.role != Role::Size;
    let total = match (the_one(text, &all, &[Role::Total])?, &trailing[..]) {
        (Some(total), _) => Some(total),
        (None, [only @ Stated { role: Role::Bare, .. }]) => Some(*only),
        // A number of unknown meaning is the total if it is the right one.
        _ => all.iter().filter(is_figure).find(|it| is_count(it) || is_right(it)).copied(),
    };
    // What was typed stands before the boards. Once N is among it, the rest answers other questions.
    let is_typed = leading.iter().any(|it| is_size(it.value));
    let others =
        leading.iter().filter(|it| matches!(it.role, Role::Bare | Role::Answer) && !is_typed);
    let others = others.chain(
        trailing
            .iter()
            .filter(|it| !matches!(it.role, Role::Mention | Role::Answer) || !is_size(it.value)),
    );
    let other = others.filter(is_figure).find(|_| total.is_none()).map(unclear);
    Ok((total.map(|it| it.value), Doubts { if_correct: lacking.or(other), if_wrong: None }))
}
