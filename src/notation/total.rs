//! Output that is only a count, and the total that a program prints beside its boards.

use super::atom::{digit_runs, is_made_of, split_digits};
use super::characters::LETTER;
use super::text::{Line, contains_any};
use super::{Cause, ParseError};

/// More numbers than this are not one count with a few remarks.
const MOST_NUMBERS: usize = 12;

const COUNT_WORDS: [&[u8]; 7] =
    [b"solution", b"total", b"count", b"way", b"found", b"answer", b"result"];
const OTHER_WORDS: [&[u8]; 12] = [
    b"time",
    b"elapsed",
    b"took",
    b"call",
    b"node",
    b"step",
    b"unique",
    b"fundamental",
    b"exit",
    b"memory",
    b"tries",
    b"backtracks",
];
const NONE_WORDS: [&[u8]; 5] =
    [b"no solution", b"not exist", b"not possible", b"impossible", b"no valid"];

/// What a text says of the number of solutions.
#[derive(Default)]
pub struct Total {
    /// The size that it names.
    pub size: Option<usize>,
    pub count: Option<Count>,
}

#[derive(Clone, Copy)]
pub struct Count {
    pub value: u64,
    pub line: u32,
    /// Whether it stands alone on its line, or with a word such as "total".
    pub is_marked: bool,
}

/// The value of the number that `text` starts with, which may be grouped as 14,200, and the rest.
fn grouped(text: &[u8]) -> (u64, &[u8]) {
    let add = |value: u64, digits: &[u8]| {
        digits.iter().fold(value, |value, digit| {
            value.saturating_mul(10).saturating_add((digit - b'0').into())
        })
    };
    let (digits, mut rest) = split_digits(text);
    let mut value = add(0, digits);
    while let [b',', next @ ..] = rest
        && let (group @ [_, _, _], after) = split_digits(next)
    {
        (value, rest) = (add(value, group), after);
    }
    (value, rest)
}

fn is_size(before: &[u8], after: &[u8]) -> bool {
    let name =
        &before[..before.iter().rposition(|byte| !b" =:".contains(byte)).map_or(0, |end| end + 1)];
    let word =
        &name[name.iter().rposition(|byte| !byte.is_ascii_lowercase()).map_or(0, |end| end + 1)..];
    let after = after.strip_prefix(b"-").unwrap_or(after).trim_ascii_start();
    // After a prompt such as "Enter N: " comes the answer, since what was typed is not in the output.
    let is_assigned = matches!(word, b"n" | b"size") && !before[name.len()..].contains(&b':');
    let is_side = word == b"x"
        || after
            .strip_prefix(b"x")
            .is_some_and(|it| !split_digits(it.trim_ascii_start()).0.is_empty());
    is_assigned || is_side || after.starts_with(b"queen")
}

fn is_measure(before: &[u8], after: &[u8]) -> bool {
    let is_decimal = before.ends_with(b".") || matches!(after, [b'.', b'0'..=b'9', ..]);
    let unit = after.trim_ascii_start();
    let unit = &unit[..unit.iter().take_while(|byte| byte.is_ascii_lowercase()).count()];
    is_decimal
        || before.ends_with(b"-")
        || matches!(unit, b"s" | b"ms" | b"sec" | b"seconds" | b"milliseconds" | b"kb" | b"mb")
}

/// `size` is the N that was asked for, which the text may echo.
pub fn read<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    size: Option<usize>,
) -> Result<Total, ParseError> {
    let mut total = Total::default();
    let mut counts = Vec::new();
    for Line { bytes, number: line, .. } in lines {
        let trimmed = bytes.trim_ascii();
        if contains_any(bytes, &NONE_WORDS) || trimmed.ends_with(b"[]") || trimmed == b"[ ]" {
            counts.push(Count { value: 0, line, is_marked: true });
        }
        let mut next = 0;
        for (start, _) in digit_runs(bytes).take(MOST_NUMBERS) {
            if start < next {
                continue;
            }
            let (value, after) = grouped(&bytes[start..]);
            let before = &bytes[next..start];
            next = bytes.len() - after.len();
            let following = &after[..after
                .iter()
                .position(|&byte| b",(".contains(&byte) || byte.is_ascii_digit())
                .unwrap_or(after.len())];
            let has =
                |words: &[&[u8]]| contains_any(before, words) || contains_any(following, words);
            let is_ordinal =
                before.trim_ascii_end().ends_with(b"solution") || before.ends_with(b"#");
            let is_other = contains_any(before, &OTHER_WORDS)
                || contains_any(&following[..following.len().min(12)], &OTHER_WORDS);
            if is_size(before, after) {
                total.size = total.size.or(Some(value.min(u32::MAX.into()) as usize));
            } else if !is_measure(before, after) && !is_other && !is_ordinal {
                let is_alone = is_made_of(trimmed, b"0123456789,");
                // Korean words cannot be told apart here, but a counter follows a count.
                let is_marked = is_alone || has(&COUNT_WORDS) || after.first() == Some(&LETTER);
                counts.push(Count { value, line, is_marked });
            }
        }
        if counts.len() > MOST_NUMBERS {
            return Err(Cause::TwoCounts.at(line));
        }
    }
    let size = size.or(total.size).map(|size| size as u64);
    if counts.len() > 1 && Some(counts[0].value) == size {
        counts.remove(0);
    }
    if counts.iter().any(|count| count.is_marked) {
        counts.retain(|count| count.is_marked);
    }
    if let Some(other) = counts.iter().find(|count| count.value != counts[0].value) {
        return Err(Cause::TwoCounts.at(other.line));
    }
    Ok(Total { count: counts.pop(), ..total })
}
