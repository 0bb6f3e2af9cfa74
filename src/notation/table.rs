//! Applies the header of a table to the runs under it, so that the readers see only the columns
//! that hold a board, in their proper order.

use super::base::is_permutation;
use super::numbers::{Numbers, Run};
use super::text::{ASIDE, Line, Text, digit_runs, is_made_of, shape, stretches, value_of};
use super::vocabulary::{COLUMN, ROW};

pub fn apply_headers(text: &mut Text, numbers: &mut Numbers) {
    let mut place = 0;
    while let Some(&first) = numbers.runs.get(place) {
        let is_alike = |run: &&Run| (run.length, run.gap) == (first.length, first.gap);
        let rows = numbers.runs[place..].iter().take_while(is_alike).count();
        if let Some(header) = line_above(text, first.span().start)
            && let Some(columns) = columns(header.bytes, first.length as usize)
        {
            // The header of a pair stays, since it tells the reader which number is the row.
            if columns.len() > 2 {
                let span = header.span();
                text.bytes[span].fill(ASIDE);
            }
            (place..place + rows).for_each(|row| numbers.select(row, &columns));
        }
        place += rows;
    }
    numbers.runs.retain(|run| text.bytes[run.span().start] != ASIDE);
}

/// The last line before the one that starts with this byte, but for blank lines and borders.
fn line_above(text: &Text, at: usize) -> Option<Line<'_>> {
    let is_frame = |byte: &&u8| is_made_of(&[**byte], b" \t\n+-=|:,;\"");
    let last = at.checked_sub(1 + text.bytes[..at].iter().rev().take_while(is_frame).count())?;
    text.bytes[last..at].contains(&b'\n').then(|| text.line_at(last))
}

/// The columns to keep, of rows with `width` numbers, if this line is their header.
fn columns(header: &[u8], width: usize) -> Option<Vec<usize>> {
    let has_delimiters = header.iter().any(|byte| b",;|\t".contains(byte));
    let delimiters: &[u8] = if has_delimiters { b",;|\t" } else { b" " };
    let names = stretches(header, |byte| !delimiters.contains(&byte)).map(|it| it.1.trim_ascii());
    let names: Vec<_> = names.filter(|name| !name.is_empty()).take(width + 2).collect();
    let number_of = |name: &[u8]| digit_runs(name).next().map(|(_, digits)| value_of(digits));
    let mut numbered: Vec<_> =
        (0..names.len()).filter_map(|place| Some((number_of(names[place])?, place))).collect();
    if numbered.is_empty()
        && names.len() == width
        && let Some(row) = names.iter().position(|name| ROW.any_in(name))
        && let Some(col) = names.iter().position(|name| COLUMN.any_in(name))
    {
        return (row != col).then(|| vec![row.min(col), row.max(col)]);
    }
    if names.len() == width && names.iter().zip(b'a'..=b'z').all(|(name, letter)| *name == [letter])
    {
        return Some((0..width).collect());
    }
    let &(_, first) = numbered.get(2)?;
    let base = usize::from(numbered.iter().all(|it| it.0 != 0));
    let are_alike = numbered.iter().all(|it| shape(names[it.1]) == shape(names[first]));
    if !are_alike || !is_permutation(numbered.iter().map(|it| it.0 as usize), base) {
        return None;
    }
    // Bare numbers could be a board themselves, unless the rows also have an index under no name.
    if !names[first].iter().any(u8::is_ascii_alphabetic) {
        let has_index = numbered.is_sorted() && width == numbered.len() + 1;
        return has_index.then(|| (1..width).collect());
    }
    // A column with no name comes first, and is an index. One with no numbers has no entries.
    let unnamed = width.checked_sub(names.len()).filter(|&unnamed| unnamed < 2);
    if unnamed.is_none() && numbered.len() != width {
        return None;
    }
    let mut columns = vec![0; numbered.len()];
    for (rank, (number, place)) in numbered.drain(..).enumerate() {
        columns[number as usize - base] = unnamed.map_or(rank, |unnamed| place + unnamed);
    }
    Some(columns)
}
