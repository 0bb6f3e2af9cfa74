//! Tells prose from anything that could hold a board. It shares no code with the readers, since it
//! is there to notice what they have missed.

use super::characters::{LOST, is_letter, is_mark};
use super::reading::LEAST_TELLING;
use super::text::{
    ASIDE, Line, Span, Text, digit_runs, find, has_letters, is_made_of, shape, stretches, value_of,
    words,
};
use super::vocabulary::{LOG, MEASURE, SOLUTIONS, TOTAL};

/// The first line in a span that is not plainly prose. Beside a picture, a line may also name the
/// columns.
pub fn first_structure(text: &Text, span: Span, is_beside_picture: bool) -> Option<Line<'_>> {
    let mut recent: Vec<Line> = Vec::new();
    for line in text.lines_in(span) {
        let line = Line { bytes: line.bytes.trim_ascii(), ..line };
        if line.bytes.len() < LEAST_TELLING && !line.bytes.iter().any(u8::is_ascii_digit)
            || line.bytes.contains(&ASIDE)
            || names_columns(line.bytes, is_beside_picture)
        {
            if line.bytes == b"q" && text.line_at(line.start).bytes.trim_ascii() == b"q" {
                return Some(line);
            }
            continue;
        }
        if has_like_items(line.bytes) {
            return Some(line);
        }
        let is_empty_row = is_made_of(line.bytes, b"._ ") && line.bytes.len() >= LEAST_TELLING;
        if is_empty_row && recent.last().is_some_and(|last| last.bytes == line.bytes) {
            return recent.pop();
        }
        if let Some(earlier) = recent.iter().find(|it| are_rearranged(it.bytes, line.bytes)) {
            return Some(*earlier);
        }
        if recent.len() == LEAST_TELLING {
            recent.remove(0);
        }
        recent.push(line);
        if recent.len() == LEAST_TELLING && are_like_lines(&recent) {
            return Some(recent[0]);
        }
    }
    None
}

/// The numbers, words and names of a line.
fn items(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    stretches(line, |byte| is_letter(byte) || byte.is_ascii_digit()).map(|(_, item)| item)
}

/// Whether a line counts up from its first item. Away from a picture, `0 1 2 3` and `A B C D` may be
/// boards, and only names such as `r0 r1 r2 r3` are a header.
fn names_columns(line: &[u8], is_beside_picture: bool) -> bool {
    let are_names = || items(line).all(|item| is_letter(item[0]) && item[0] == line[0]);
    if line.contains(&b'[') && !line.starts_with(b"[,") || !is_beside_picture && !are_names() {
        return false;
    }
    let value = |item: &[u8]| match item {
        [letter @ b'a'..=b'z'] => i32::from(letter - b'a'),
        _ => digit_runs(item).next().map_or(-1, |(_, digits)| value_of(digits)),
    };
    let mut values = items(line).map(value);
    let first @ (0 | 1) = values.next().unwrap_or(-1) else { return false };
    values.zip(first + 1..).all(|(value, next)| value == next)
}

fn has_like_items(line: &[u8]) -> bool {
    // Java, JavaScript and Python print these for a board that cannot print itself.
    let is_object =
        ["[i@", "[object", " object at "].iter().any(|it| find(line, it.as_bytes()).is_some());
    is_object || has_like_numbers(line) || has_like_words(line) || has_like_marks(line)
}

/// Numbers whose gaps repeat, as those of a list or of pairs do. A date or a time has three.
fn has_like_numbers(line: &[u8]) -> bool {
    let mut gaps = [u32::MAX; 3];
    let (mut end, mut repeats, mut alternations) = (None, 0, 0);
    digit_runs(line).any(|(start, digits)| {
        let Some(gap) = end.replace(start + digits.len()).map(|end| &line[end..start]) else {
            return false;
        };
        // This is a thousands separator.
        if gap == b"," && digits.len() == 3 {
            return false;
        }
        gaps.rotate_right(1);
        gaps[0] = shape(gap);
        repeats = if gaps[0] == gaps[1] { repeats + 1 } else { 0 };
        alternations = if gaps[0] == gaps[2] { alternations + 1 } else { 0 };
        let is_of_a_list =
            !has_letters(gap) && !matches!(gap, b"-" | b":" | b"." | b"/") && digits.len() < 3;
        repeats >= if is_of_a_list { 1 } else { 2 } || alternations >= 3
    })
}

/// Four letters, four names of squares, or four words of two kinds.
fn has_like_words(line: &[u8]) -> bool {
    let mut last: [&[u8]; LEAST_TELLING] = Default::default();
    let is_lost = find(line, LOST.as_bytes()).is_some();
    items(line).any(|item| {
        last.rotate_left(1);
        last[LEAST_TELLING - 1] = item;
        let all = |test: &dyn Fn(&[u8]) -> bool| last.iter().all(|item| test(item));
        let other = last.iter().find(|&&other| other != item);
        let is_of_two = |word: &[u8]| word == item || Some(&word) == other;
        // A board may also be one word, with a letter for each queen's column.
        let is_file = |&letter: &u8| usize::from(letter.wrapping_sub(b'a')) < item.len();
        all(&|item| matches!(item, [b'a'..=b'z']))
            || all(&|item| matches!(item, [b'a'..=b'z', b'0'..=b'9', ..]) && item.len() < 4)
            || !is_lost && other.is_some() && all(&|word| has_letters(word) && is_of_two(word))
            || (LEAST_TELLING..=10).contains(&item.len()) && item.iter().all(is_file)
    })
}

/// A queen among marks, or a line of nothing but two characters of which one is a letter.
fn has_like_marks(line: &[u8]) -> bool {
    let is_drawn = |byte: u8| is_mark(byte) || b" \t|,;[]'\"/:".contains(&byte);
    let is_row = |row: &[u8]| {
        let marks = row.iter().filter(|&&byte| is_mark(byte)).count();
        words(row).any(|word| word == b"q") && (marks >= LEAST_TELLING || row.len() == line.len())
    };
    let mut drawn = line.iter().filter(|byte| !byte.is_ascii_whitespace());
    let kinds = characters_of(line) & !(1 << b' ');
    line.split(|&byte| !is_drawn(byte)).any(is_row)
        || kinds.count_ones() <= 2
            && !line.iter().any(u8::is_ascii_digit)
            && drawn.clone().count() >= LEAST_TELLING
            && drawn.any(|byte| byte.is_ascii_lowercase() || *byte == b'?')
}

/// Which characters a line has, but for digits, as bits.
fn characters_of(line: &[u8]) -> u128 {
    line.iter().filter(|byte| !byte.is_ascii_digit()).fold(0, |set, byte| set | 1 << (byte % 128))
}

/// The rows of a picture, and boards written as letters, are the same characters in another order.
fn are_rearranged(a: &[u8], b: &[u8]) -> bool {
    a.len() == b.len() && characters_of(a) == characters_of(b) && shape(a) != shape(b)
}

/// Whether lines that one statement has printed could be a board, with a row on each.
fn are_like_lines(lines: &[Line]) -> bool {
    let first = lines[0].bytes;
    let all = |test: &dyn Fn(&[u8]) -> bool| lines.iter().all(|line| test(line.bytes));
    if all(&|line| find(line, LOST.as_bytes()).is_some()) {
        let is_mark = |&byte: &u8| !byte.is_ascii() || byte <= b' ' || is_mark(byte);
        return all(&|line| line.iter().all(is_mark) && line.len().abs_diff(first.len()) < 7);
    }
    if !all(&|line| shape(line) == shape(first)) {
        return false;
    }
    let last_number = |line: &[u8]| digit_runs(line).last().map(|(_, digits)| value_of(digits));
    if last_number(first).is_none() {
        return !has_letters(first) && first.iter().any(|&byte| is_mark(byte));
    }
    let is_numbering =
        digit_runs(first).count() == 1 && (SOLUTIONS.any_in(first) || TOTAL.any_in(first));
    let is_remark = is_numbering || MEASURE.any_in(first) || LOG.any_in(first);
    !is_remark && !all(&|line| last_number(line) == last_number(first))
}
