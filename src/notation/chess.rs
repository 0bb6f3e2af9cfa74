//! Chess squares, with a1 at the bottom left.

use super::atom::{Atom, atoms, classify};
use super::gather::{self, Named};
use super::reading::{ReadOptions, Reading};
use super::squares::file_and_rank;
use super::text::Text;
use super::{Cause, Notation};

/// A square may end a sentence.
fn square(atom: &[u8]) -> Option<[u32; 2]> {
    let (file, rank) = file_and_rank(atom.strip_suffix(b".").unwrap_or(atom))?;
    Some([file as u32 + 1, rank as u32 + 1])
}

/// Whether a line's squares are meant as squares, and what is wrong with them.
fn read_line(line: &[u8]) -> Option<Option<Cause>> {
    let (mut squares, mut words, mut numbers) = (0, 0, 0);
    let mut files = 0u64;
    // Something other than a square, since the last square.
    let (mut other, mut stray) = (None, None);
    for atom in atoms(line) {
        if let Some([file, _]) = square(atom) {
            squares += 1;
            files |= 1 << file;
            stray = stray.or(other.take());
            continue;
        }
        match classify(atom) {
            Atom::Word => words += 1,
            Atom::Marks if atom != b"-" => words += 1,
            Atom::Marks => continue,
            _ => numbers += 1,
        }
        // One that starts with a letter and ends with a digit was meant as a square.
        if matches!(atom, [b'a'..=b'z', .., b'0'..=b'9']) && atom.len() < 5 && squares > 0 {
            stray = stray.or(Some(Cause::Stray { place: squares + 1 }));
        } else if squares > 0 && !matches!(atom, b"and" | b"queen") {
            other = Some(Cause::Stray { place: squares + 1 });
        }
    }
    // In a sentence or before numbers, one square is more likely a name such as "v2" or "Q1".
    let is_name =
        squares == 1 && (words > 0 || numbers > 0 && square(atoms(line).next()?).is_some());
    // One letter with several numbers is a header such as r0, r1, r2, or variables with their values.
    let is_header = squares > 2 && (files > 1 << 8 || words > 0);
    let are_variables =
        squares > 1 && files.count_ones() == 1 && (is_header || numbers + 1 >= squares);
    (squares > 0 && !is_name && !are_variables && numbers <= squares).then_some(stray)
}

pub fn read(text: &Text, options: ReadOptions) -> Option<Reading<'_>> {
    let is_square = |two: &[u8]| two[0].is_ascii_lowercase() && two[1].is_ascii_digit();
    if !text.bytes.windows(2).any(is_square) {
        return None;
    }
    let source = move |visit: &mut dyn FnMut(Named)| {
        let mut after_break = false;
        for line in text.lines() {
            let Some(flaw) = read_line(line.bytes) else {
                after_break = true;
                continue;
            };
            let squares = || atoms(line.bytes).filter_map(square);
            // A line with several squares is a board.
            after_break |= squares().nth(1).is_some();
            for numbers in squares() {
                visit(Named {
                    numbers,
                    line: line.number,
                    after_break: std::mem::take(&mut after_break),
                    flaw,
                });
            }
        }
    };
    gather::read(text, Box::new(source), Notation::Chess, options)
}
