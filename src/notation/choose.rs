//! The one rule by which a text is read. Each reader says which parts of the text it explains. Its
//! reading stands if at least half of its boards are well formed, and all that it leaves is prose
//! or the same boards in another notation. Of those that stand, the one with the most solutions is
//! taken. A text with none, or with two that are equally good and differ, is refused.

use super::characters::LOST;
use super::numbers::Numbers;
use super::reading::{ReadOptions, Reading};
use super::text::{Line, Text, find};
use super::vocabulary::{is_code, is_error};
use super::{
    Cause, Notation, ParseError, chess, essence, fen, list, log, pairs, picture, prose, singles,
    table,
};
use std::cmp::Reverse;

/// A text that is ready for the readers.
pub struct Input {
    pub text: Text,
    numbers: Numbers,
    /// Where its log of the search starts.
    log: Option<usize>,
}

impl Input {
    pub fn new(text: &str) -> Result<Self, ParseError> {
        let mut text = Text::new(text)?;
        let code = text.lines().filter(|(_, line)| is_code(line.bytes.trim_ascii())).map(|it| it.0);
        if let [line, _] = code.take(2).collect::<Vec<_>>()[..] {
            // A traceback quotes the lines that it passed through.
            let is_quoted = text.lines().take(line as usize).any(|it| is_error(it.1.bytes));
            return Err(if is_quoted { Cause::ErrorMessage } else { Cause::SourceCode }.at(line));
        }
        let mut numbers = Numbers::of(&text);
        table::apply_headers(&mut text, &mut numbers);
        let log = log::set_aside(&mut text, &mut numbers);
        Ok(Self { text, numbers, log })
    }

    /// The stricter a notation, the earlier, since that settles a tie between wrong boards.
    fn readings(&self, options: ReadOptions) -> Vec<Reading<'_>> {
        let Self { text, numbers, .. } = self;
        if let Some(puzzle) = essence::read(text, numbers, options) {
            return vec![puzzle];
        }
        let mut readings = Vec::from_iter(fen::read(text));
        // The ranks of a FEN would also pass for marks or for numbers.
        if readings.iter().any(|it| self.stands(it, &readings, options)) {
            return readings;
        }
        readings.extend(picture::read(text, options));
        readings.extend(chess::read(text, options));
        readings.extend(pairs::read(text, numbers, options));
        readings.extend(list::read(text, numbers, options));
        readings.extend(singles::read_digits(text, options));
        readings.extend(singles::read_column(text, options));
        readings
    }

    pub fn read(&self, options: ReadOptions) -> Result<Reading<'_>, ParseError> {
        let mut all = self.readings(options);
        let is_wanted =
            |it: &&Reading| options.notation.is_none_or(|only| only == it.form.notation);
        let stands = |it: &&Reading| self.stands(it, &all, options);
        let standing: Vec<_> = all.iter().filter(is_wanted).filter(stands).collect();
        let Some(&best) = standing.iter().rev().max_by_key(|it| (merit(it), reach(it))) else {
            // The reading that comes nearest knows best what is wrong.
            let nearest = all.iter().filter(is_wanted).rev().max_by_key(|it| reach(it));
            return Err(self.refusal(nearest, &all, options));
        };
        let is_rival = |it: &&&Reading| merit(it) == merit(best) && !agree(best, it);
        if let Some(rival) = standing.iter().find(is_rival).filter(|_| best.tally.solutions > 0) {
            return Err(self.two_readings(best, rival));
        }
        let place = all.iter().take_while(|it| !std::ptr::eq(*it, best)).count();
        Ok(all.swap_remove(place))
    }

    fn stands(&self, reading: &Reading, all: &[Reading], options: ReadOptions) -> bool {
        is_sound(reading) && self.first_unexplained(reading, all, options).is_none()
    }

    /// Why no reading stands.
    fn refusal(
        &self,
        nearest: Option<&Reading>,
        all: &[Reading],
        options: ReadOptions,
    ) -> ParseError {
        let Some(nearest) = nearest else {
            return match (options.notation, self.first_structure()) {
                (Some(notation), _) => Cause::NotIn { notation }.at(0),
                (_, line) => line.map_or_else(|| self.why_no_board(), |line| self.unread(line)),
            };
        };
        let is_rival =
            |it: &&Reading| is_other_notation(nearest, it) && is_sound(it) && !agree(nearest, it);
        let line = self.first_unexplained(nearest, all, options);
        match line.filter(|line| is_sound(nearest) || is_lost(line)) {
            None => nearest.first_error(&self.text).unwrap_or(Cause::NoBoard.at(0)),
            Some(line) => match all.iter().find(is_rival) {
                Some(rival) => self.two_readings(nearest, rival),
                None => self.unread(line),
            },
        }
    }

    /// The first line that would keep the text from being only prose.
    pub fn first_structure(&self) -> Option<Line<'_>> {
        prose::first_structure(&self.text, self.text.all(), false)
    }

    /// The first line that a reading leaves and that is not prose. A user who names a notation has
    /// chosen to pass over the boards in any other.
    fn first_unexplained(
        &self,
        reading: &Reading,
        readings: &[Reading],
        options: ReadOptions,
    ) -> Option<Line<'_>> {
        let helps = |other: &&Reading| {
            let is_excused = agree(reading, other) || options.notation.is_some();
            std::ptr::eq(*other, reading) || is_other_notation(reading, other) && is_excused
        };
        let is_drawn =
            |it: &Reading| it.form.notation.is_picture() && it.tally.fingerprints[0] != 0;
        let is_picture = readings.iter().filter(helps).any(is_drawn);
        let mut lists: Vec<_> =
            readings.iter().filter(helps).map(|it| &it.tally.spans[..]).collect();
        let mut from = 0;
        loop {
            let next = lists.iter_mut().filter(|spans| !spans.is_empty()).min_by_key(|it| it[0]);
            let span = next.and_then(|spans| spans.split_off_first()).copied();
            let to = span.map_or(self.text.bytes.len(), |[start, _]| start as usize);
            let line = prose::first_structure(&self.text, from..to.max(from), is_picture);
            match span {
                Some([_, end]) if line.is_none() => from = from.max(end as usize),
                _ => return line,
            }
        }
    }

    fn two_readings(&self, a: &Reading, b: &Reading) -> ParseError {
        let (first, second) = (a.form.notation, b.form.notation);
        let cause =
            if first == second { Cause::TwoLayouts } else { Cause::TwoNotations { first, second } };
        self.text.refuse(cause, a.start().max(b.start()))
    }

    fn unread(&self, line: Line) -> ParseError {
        let cause = match () {
            _ if is_lost(&line) => Cause::Undecoded,
            _ if pairs::is_count_table(&self.numbers, line.start) => Cause::CountTable,
            _ => Cause::Unread,
        };
        self.error_message().unwrap_or_else(|| self.text.refuse(cause, line.start))
    }

    pub fn error_message(&self) -> Option<ParseError> {
        self.text.lines().find(|it| is_error(it.1.bytes)).map(|it| Cause::ErrorMessage.at(it.0))
    }

    /// Why a text that is all prose has no answer.
    pub fn why_no_board(&self) -> ParseError {
        let log = self.log.map(|at| self.text.refuse(Cause::Log, at));
        self.error_message().or(log).unwrap_or(Cause::NoBoard.at(0))
    }
}

fn is_sound(reading: &Reading) -> bool {
    reading.tally.faults <= reading.tally.boards
}

/// Solutions do not come about by chance. Any numbers make a full list, so that speaks for none.
fn merit(Reading { tally, form, .. }: &Reading) -> impl Ord + use<> {
    let is_array = matches!(form.notation, Notation::List | Notation::Digits);
    (tally.solutions, Reverse(tally.faults), if is_array { 0 } else { tally.full })
}

fn reach(Reading { tally, .. }: &Reading) -> (usize, u32) {
    (tally.solutions, tally.spans.iter().map(|[start, end]| end - start).sum())
}

fn is_other_notation(reading: &Reading, other: &Reading) -> bool {
    other.form.notation != reading.form.notation && other.tally.full > 0
}

/// Whether two readings have the same boards. A list may go by column, and chess counts upward.
fn agree(a: &Reading, b: &Reading) -> bool {
    a.tally.faults == b.tally.faults && b.tally.fingerprints.contains(&a.tally.fingerprints[0])
}

/// A console that lacks a character shows a question mark, and a decoder its own sign.
fn is_lost(line: &Line) -> bool {
    let is_drawn = line.bytes.contains(&b'?') && !line.bytes.iter().any(u8::is_ascii_digit);
    is_drawn || find(line.bytes, LOST.as_bytes()).is_some()
}
