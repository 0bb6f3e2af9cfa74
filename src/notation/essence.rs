//! CSPLib's parameter files: `letting n = 8`, then given queens as `init`, from 0, or blocked squares
//! as `blocks`, from 1.

use super::atom::{atoms, digit_runs, is_made_of, value_of};
use super::base::{coordinate, square};
use super::reading::{Form, ReadOptions, Reading, Sink};
use super::text::{Line, Text, find};
use super::{Board, Cause, Notation, ParseError};
use crate::MAX_FIND_SIZE;

/// The line that gives `name` a value, and the text from that value up to the next `letting`.
fn statement<'a>(text: &'a Text, name: &[u8]) -> Option<(Line<'a>, &'a [u8])> {
    let line = text.lines().find(|line| atoms(line.bytes).take(2).eq([&b"letting"[..], name]))?;
    let value = line.bytes.iter().position(|&byte| byte == b'[' || byte.is_ascii_digit());
    let rest = &text.bytes[line.start + value.unwrap_or(line.bytes.len())..];
    Some((line, &rest[..find(rest, b"letting").unwrap_or(rest.len())]))
}

pub fn read(text: &Text, options: ReadOptions) -> Option<Reading<'_>> {
    find(&text.bytes, b"letting")?;
    let (size_line, size) = statement(text, b"n")?;
    let n = value_of(digit_runs(size).next()?.1) as usize;
    let (is_blocked, (line, value)) = statement(text, b"init")
        .map(|it| (false, it))
        .or_else(|| Some((true, statement(text, b"blocks")?)))?;
    let end = value.iter().rposition(|&byte| byte == b']').map_or(value.len(), |end| end + 1);
    let value = &value[..end];
    let base = options.base.unwrap_or(is_blocked.into());
    let by_column = options.by_column == Some(true);
    let board = move || -> Result<Board, ParseError> {
        let at = line.number;
        let count = |bracket| value.iter().filter(|&&byte| byte == bracket).count();
        if n > MAX_FIND_SIZE || count(b'[') > text.most_squares() {
            return Err(Cause::Crowded.at(at));
        }
        if count(b'[') != count(b']') {
            return Err(Cause::Unclosed.at(at));
        }
        let mut squares = Vec::new();
        for pair in value.split(|&byte| byte == b']') {
            if !is_made_of(pair, b"0123456789[, \t\n") {
                return Err(Cause::Stray { place: squares.len() + 1 }.at(at));
            }
            let mut numbers = digit_runs(pair)
                .map(|(_, digits)| coordinate(value_of(digits) as usize, base, n, at));
            match (numbers.next(), numbers.next(), numbers.next()) {
                (None, ..) => {}
                (Some(first), Some(second), None) => {
                    squares.push(square(first?, second?, by_column))
                }
                _ => return Err(Cause::NotAPair { length: digit_runs(pair).count() }.at(at)),
            }
        }
        let mut board = Board::new(n, squares, size_line.number);
        if is_blocked {
            std::mem::swap(&mut board.queens, &mut board.blocked);
        }
        Ok(board)
    };
    let emit = move |sink: &mut dyn Sink| {
        let wrapped = value.iter().filter(|&&byte| byte == b'\n').count() as u32;
        sink.take(size_line.number..=size_line.number);
        sink.take(line.number..=line.number + wrapped);
        sink.put(board());
    };
    Reading::new(Form { notation: Notation::Pairs, base: Some(base), by_column }, Box::new(emit))
}
