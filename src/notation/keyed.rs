//! Squares whose two numbers are set apart by words or signs: `{0: 1, 1: 3, …}`, `board[0] = 1`,
//! "Row 0 -> Col 1" or "Queen 1 at row 1, column 2".

use super::Notation;
use super::atom::{digit_runs, is_made_of, value_of};
use super::gather::{self, Named, Source, for_each_group};
use super::pairs::names_column_first;
use super::reading::{Majority, ReadOptions, Reading};
use super::text::Text;

/// Visits the squares of a line, and says whether all its numbers were that, but for its own number.
fn read_line(line: &[u8], visit: &mut dyn FnMut([u32; 2])) -> bool {
    if is_made_of(line, b"0123456789 \t,;[]()") {
        return false;
    }
    let count = digit_runs(line).count();
    let mut numbers = digit_runs(line).skip(count % 2);
    while let (Some((start, key)), Some((end, value))) = (numbers.next(), numbers.next()) {
        let between = &line[start + key.len()..end];
        let is_negative = between.len() > 1 && between.ends_with(b"-");
        if is_made_of(between, b" \t,;.|[](){}\"'") || is_negative {
            return false;
        }
        visit([value_of(key), value_of(value)]);
    }
    count > 1
}

/// The letters that a line uses. Lines that one statement prints have the same, and titles others.
fn letters(line: &[u8]) -> u64 {
    line.iter()
        .filter(|byte| byte.is_ascii_alphabetic())
        .fold(0, |set, byte| set | 1 << (byte % 64))
}

pub fn read(text: &Text, options: ReadOptions) -> Option<Reading<'_>> {
    let mut usual = Majority::default();
    let mut header = None;
    for line in text.lines().map(|line| line.bytes) {
        let mut squares = 0;
        if read_line(line, &mut |_| squares += 1) {
            std::iter::repeat_n(letters(line), squares).for_each(|letters| usual.add(letters));
            header = header.or(names_column_first(line));
        }
    }
    let usual = usual.value?;
    let source: Source = Box::new(move |visit| {
        let mut after_break = false;
        for line in text.lines() {
            if letters(line.bytes) != usual || !read_line(line.bytes, &mut |_| {}) {
                after_break = true;
                continue;
            }
            read_line(line.bytes, &mut |numbers| {
                let after_break = std::mem::take(&mut after_break);
                visit(Named { numbers, line: line.number, after_break, flaw: None });
            });
        }
    });
    // Any two numbers in a sentence would do, so only whole boards are believed.
    let (mut whole, mut groups) = (0, 0);
    for_each_group(text, &source, None, &mut |group| {
        whole += usize::from(group.is_whole());
        groups += 1;
    });
    let options = ReadOptions { by_column: options.by_column.or(header), ..options };
    (2 * whole >= groups).then(|| gather::read(text, source, Notation::Pairs, options))?
}
