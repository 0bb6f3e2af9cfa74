//! A picture with one character a square, in which the squares of one colour are spaces. Only the
//! pattern tells those from gaps, so every square must keep to it.

use super::atom::is_mark;
use super::reading::{LEAST_TELLING, ReadOptions, Reading, Sink};
use super::text::{Line, Text};
use super::{Board, Notation};
use crate::Square;

/// Wider than any terminal.
const WIDEST: usize = 1000;

fn board(rows: &[Line]) -> Option<Board> {
    let n = rows.len();
    let mut queens = Vec::new();
    let mut colours = [None; 2];
    for (row, line) in rows.iter().enumerate() {
        if line.bytes.trim_ascii_end().len() > n {
            return None;
        }
        for col in 0..n {
            let mark = line.bytes.get(col).copied().unwrap_or(b' ');
            if mark == b'q' {
                queens.push(Square::new(row, col));
            } else if *colours[(row + col) % 2].get_or_insert(mark) != mark {
                return None;
            }
        }
    }
    let is_chequered = colours[0] != colours[1] && colours.contains(&Some(b' '));
    (n >= LEAST_TELLING && is_chequered).then(|| Board::new(n, queens, rows[0].number))
}

pub fn read(text: &Text, _: ReadOptions) -> Option<Reading<'_>> {
    let is_row = |line: &Line| {
        line.bytes.iter().all(|&byte| byte == b' ' || is_mark(byte))
            && line.bytes.iter().filter(|&&byte| byte == b'q').count() == 1
    };
    let emit = move |sink: &mut dyn Sink| {
        let mut lines = text.lines();
        while let Some(first) = lines.find(is_row) {
            let rows: Vec<_> =
                [first].into_iter().chain(lines.by_ref().take_while(is_row).take(WIDEST)).collect();
            if let Some(board) = board(&rows) {
                sink.take(first.number..=first.number + rows.len() as u32 - 1);
                sink.add(Ok(&board));
            }
        }
    };
    Reading::drawn(Notation::Grid, Box::new(emit))
}
