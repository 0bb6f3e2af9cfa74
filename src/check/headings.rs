//! Tells the boards that a program lists from one that it prints under some other heading.

use crate::collect::push;
use crate::notation::Reading;
use crate::notation::stated::{is_question, last_clause};
use crate::notation::text::{Text, has_letters, shape, stretches};

/// For each board, a hash of the last two words, or the command, between it and the one before, or 0.
pub fn headings(text: &Text, reading: &Reading) -> Vec<u16> {
    let (mut headings, mut end, mut may_be_prompt) = (Vec::new(), 0, false);
    (reading.for_each)(&mut |span, found| {
        let between = text.bytes.get(end..span.start).unwrap_or_default();
        let line = between.rsplit(|&byte| byte == b'\n').find(|line| has_letters(line));
        // A command has been overwritten, and so is one long word with no clause.
        let heading =
            line.map(|line| Some(last_clause(line)).filter(|it| !it.is_empty()).unwrap_or(line));
        let words: Vec<_> =
            stretches(heading.unwrap_or_default(), |it| has_letters(&[it])).collect();
        let hashes = words.iter().rev().take(2).map(|(_, word)| shape(&word[..word.len().min(12)]));
        if headings.is_empty() {
            let label = between.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
            let is_no_label = is_question(label) || !has_letters(label);
            may_be_prompt = found.map_or(is_no_label, |board| !board.queens.is_empty());
        }
        push(&mut headings, hashes.reduce(|a, b| a ^ b >> 1).map_or(0, |hash| hash as u16 | 1));
        end = end.max(span.end);
    });
    // A title or a prompt is no heading of the first board, unless the next has a heading too.
    if let [first, 0, ..] = &mut headings[..] {
        *first = if may_be_prompt { 0 } else { *first };
    }
    headings
}

/// Whether a board's heading is unlike its neighbours', as that of a second run or a test case is.
pub fn stands_apart(headings: &[u16], place: usize) -> bool {
    [place.wrapping_sub(1), place + 1]
        .iter()
        .all(|&other| headings.get(other) != Some(&headings[place]))
}
