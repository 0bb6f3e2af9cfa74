//! Chess squares, with a1 at the bottom left.

use super::characters::is_letter;
use super::gather::{self, Named};
use super::reading::{ReadOptions, Reading};
use super::squares::file_and_rank;
use super::text::{Text, stretches};
use super::{Cause, Notation};

fn items(line: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    stretches(line, |byte| is_letter(byte) || byte.is_ascii_digit())
}

/// Whether a line's squares are meant as squares, and what is wrong with them.
fn read_line(line: &[u8]) -> Option<Option<Cause>> {
    let (mut squares, mut words, mut numbers_after) = (0, 0, 0);
    let mut files = 0u64;
    // Something other than a square, since the last square.
    let (mut other, mut stray) = (None, None);
    for (_, item) in items(line) {
        if let Some((file, _)) = file_and_rank(item) {
            squares += 1;
            files |= 1 << file;
            stray = stray.or(other.take());
            continue;
        }
        words += usize::from(is_letter(item[0]));
        numbers_after += usize::from(squares > 0 && item[0].is_ascii_digit());
        let cause = Some(Cause::Stray { place: squares + 1 }).filter(|_| squares > 0);
        match item {
            // One that starts with a letter and ends with a digit was meant as a square.
            [b'a'..=b'z', .., b'0'..=b'9'] if item.len() < 5 => stray = stray.or(cause),
            b"and" | b"queen" => {}
            _ => other = cause,
        }
    }
    // In a sentence or before a number, one square is more likely a name such as "v2" or "Q1".
    let is_name = squares == 1 && words + numbers_after > 0;
    // One letter with several numbers, of which one is no rank, is a header such as r0, r1, r2.
    let is_header = squares > 2 && files.count_ones() == 1 && words > 0;
    let are_variables = squares > 1 && numbers_after >= squares;
    (squares > 0 && !is_name && !is_header && !are_variables).then_some(stray)
}

pub fn read(text: &Text, options: ReadOptions) -> Option<Reading<'_>> {
    text.bytes.windows(2).find(|two| two[0].is_ascii_lowercase() && two[1].is_ascii_digit())?;
    let source = move |visit: &mut dyn FnMut(Named)| {
        let mut end = None;
        for (number, line) in text.lines() {
            let Some(flaw) = read_line(line.bytes) else { continue };
            for (at, item) in items(line.bytes) {
                let Some((file, rank)) = file_and_rank(item) else { continue };
                let span = line.start + at..line.start + at + item.len();
                let between =
                    end.replace(span.end).map_or(&[][..], |end| &text.bytes[end..span.start]);
                let numbers = Some([file as u32 + 1, rank as u32 + 1]);
                visit(Named { numbers, span, line: number, between, flaw });
            }
        }
    };
    gather::read(text, source, Notation::Chess, options)
}
