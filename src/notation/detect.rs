//! Asks every reader, and accepts only a clear winner.

use super::atom::digit_runs;
use super::reading::{LEAST_TELLING, ReadOptions, Reading, Tally};
use super::text::Text;
use super::{
    Cause, Notation, ParseError, chequer, chess, essence, fen, keyed, list, pairs, picture, singles,
};

type Reader = for<'a> fn(&'a Text, ReadOptions) -> Option<Reading<'a>>;

/// The stricter a notation, the earlier: a matrix is also some lists, and a pair is a short list.
const READERS: [(Reader, &[Notation]); 11] = [
    (essence::read, &[Notation::Pairs]),
    (fen::read, &[Notation::Fen]),
    (picture::read_grid, &[Notation::Grid, Notation::LeetCode]),
    (chequer::read, &[Notation::Grid]),
    (picture::read_matrix, &[Notation::Matrix]),
    (chess::read, &[Notation::Chess]),
    (keyed::read, &[Notation::Pairs]),
    (pairs::read, &[Notation::Pairs]),
    (list::read, &[Notation::List]),
    (singles::read_digits, &[Notation::Digits]),
    (singles::read_column, &[Notation::List]),
];

/// A reading with this many times the boards of another is the text, and the other a remark in it.
const CLEAR_LEAD: usize = 4;

pub fn detect(text: &Text, options: ReadOptions) -> Result<Reading<'_>, ParseError> {
    if options.notation.is_none()
        && let Some(line) = text.source_code()
    {
        return Err(Cause::SourceCode.at(line));
    }
    let is_wanted = |notation: &Notation| options.notation.is_none_or(|only| only == *notation);
    let mut best: Option<Reading> = None;
    for (read, _) in READERS.iter().filter(|(_, notations)| notations.iter().any(is_wanted)) {
        let Some(rival) = read(text, options).filter(|it| is_wanted(&it.form.notation)) else {
            continue;
        };
        let leader = match best {
            Some(best) if !displaces(&rival, &best)? => best,
            _ => rival,
        };
        // No line is left that a later reader could win with.
        if leader.tally.is_perfect() && leader.tally.lines.passed_over(text).next().is_none() {
            return Ok(leader);
        }
        best = Some(leader);
    }
    best.filter(|best| !is_stray_number(text, best))
        .ok_or(options.notation.map_or(Cause::NoBoard, |notation| Cause::NotIn { notation }).at(0))
}

/// Whether it is only a number or two, such as a total, beside many that no reader could take.
fn is_stray_number(text: &Text, Reading { tally, form, .. }: &Reading) -> bool {
    let others = tally.lines.passed_over(text).flat_map(|line| digit_runs(line.bytes));
    matches!(form.notation, Notation::List | Notation::Digits)
        && tally.queens < 3
        && tally.faults == 0
        && others.count() >= 2 * LEAST_TELLING
}

/// Whether a later reader's reading is the better one. It is an error if neither clearly is.
fn displaces(rival: &Reading, best: &Reading) -> Result<bool, ParseError> {
    let [new, old]: [&Tally; 2] = [&rival.tally, &best.tally];
    if new.lines.is_within(&old.lines) {
        let mends_it = old.faults > 0 && new.faults == 0 && old.lines.is_within(&new.lines);
        // One row of zeros and marks is no picture, but it is a list with empty rows.
        let was_one_row = old.boards == 0 && old.faults == 1 && new.boards == 1 && new.queens > 0;
        let is_list =
            was_one_row && rival.form.notation == Notation::List && best.form.notation.is_picture();
        return Ok(mends_it && (new.solutions > 0 || is_list));
    }
    if old.full == 0 {
        return Ok(new.solutions > 0 || new.full > old.boards + old.faults);
    }
    // Programs often print each board twice, as a picture and as numbers.
    if best.form.notation.is_picture() {
        return Ok(new.solutions > old.full + old.faults);
    }
    if new.full >= CLEAR_LEAD * old.full || old.lines.is_within(&new.lines) && new.full > old.full {
        return Ok(true);
    }
    let is_remark = new.solutions == 0 || old.full >= CLEAR_LEAD * new.full;
    // Chess counts its ranks from the bottom, so the same boards can come out flipped.
    let is_repeat = new.fingerprint == old.fingerprint
        || best.form.notation == Notation::Chess && new.full == old.full;
    if is_remark || is_repeat {
        return Ok(false);
    }
    let cause = Cause::TwoNotations { first: best.form.notation, second: rival.form.notation };
    Err(cause.at(new.first_line.max(old.first_line) as u32))
}
