//! Stacks rows into boards. A malformed board is one fault, and reading goes on after it.

use super::rows::{BLANK, Layout, Row};
use crate::Square;
use crate::notation::reading::{Found, LEAST_TELLING, Visit};
use crate::notation::text::{Text, count, has_letters};
use crate::notation::{Board, Cause};

/// The marks that never mean anything but an empty square.
pub const PLAIN: &[u8] = &[b'.', b'-', b'_', b'0', b' ', BLANK];

/// What the marks of a picture stand for.
#[derive(Clone, Copy)]
pub struct Legend {
    pub queen: u8,
    /// Marks are blocked squares only beside some other way of drawing an empty one.
    pub has_blocked: bool,
}

impl Legend {
    pub fn is_queen(self, mark: u8) -> bool {
        mark == self.queen || self.queen == b'1' && mark == b'2'
    }

    fn is_blocked(self, mark: u8) -> bool {
        self.has_blocked && b"*#x".contains(&mark)
    }
}

/// How far apart two rows are where words come between them. No board goes on past that.
const APART: usize = usize::MAX;

/// A row that waits for the rest of its board, and how far it is from the one before.
type Waiting<'a> = (&'a Row, &'a [u8], usize);

pub struct Stack<'a, 'v> {
    text: &'a Text,
    layout: Layout,
    legend: Legend,
    padded_width: Option<usize>,
    visit: Visit<'v>,
    /// The rows that wait, for each of the boards that stand side by side.
    piles: Vec<Vec<Waiting<'a>>>,
    /// The last row, the pile that it went to, and how far its line is from the one before.
    last: Option<(&'a Row, usize, usize)>,
    has_lone_queen: bool,
}

impl<'a, 'v> Stack<'a, 'v> {
    pub fn new(
        text: &'a Text,
        layout: Layout,
        legend: Legend,
        padded_width: Option<usize>,
        visit: Visit<'v>,
    ) -> Self {
        let piles = Vec::new();
        Self { text, layout, legend, padded_width, visit, piles, last: None, has_lone_queen: false }
    }

    pub fn add(&mut self, row: &'a Row, marks: &'a [u8]) {
        let is_beside = |last: &Row| self.layout.is_side_by_side && last.line == row.line;
        let (pile, distance) = match self.last {
            Some((last, pile, distance)) if is_beside(last) => (pile + 1, distance),
            last => (0, last.map_or(APART, |(last, ..)| self.distance(last, row))),
        };
        let is_full = |pile: &Vec<Waiting>| pile.first().is_none_or(|it| it.1.len() == pile.len());
        if pile == 0 && self.piles.len() > 1 && self.piles.iter().all(is_full) {
            self.finish();
        }
        self.last = Some((row, pile, distance));
        self.piles.resize(self.piles.len().max(pile + 1), Vec::new());
        self.piles[pile].push((row, marks, distance));
        self.drain(pile, false);
    }

    pub fn finish(&mut self) {
        (0..self.piles.len()).for_each(|pile| self.drain(pile, true));
        self.piles.clear();
    }

    /// Blank lines, rules and closing brackets all put rows further apart.
    fn distance(&self, last: &Row, row: &Row) -> usize {
        let between = self.text.bytes.get(last.span().end..row.span().start).unwrap_or_default();
        let mut lines = between.split(|&byte| byte == b'\n');
        let has_words = |line: &[u8]| has_letters(line) || line.iter().any(u8::is_ascii_digit);
        // A row's own line may have a label.
        if lines.next().and(lines.next_back()).is_some() && lines.any(has_words) {
            return APART;
        }
        count(between, b'\n') + count(between, b']')
    }

    /// Gives out boards for as long as the row after each is known.
    fn drain(&mut self, pile: usize, is_finished: bool) {
        while let rows @ [_, ..] = &self.piles[pile][..] {
            let width = |row: usize| rows[row].1.len();
            let is_outvoted = rows.len() > 2 && width(1) == width(2) && rows[1].2 <= rows[2].2;
            let n = self.padded_width.unwrap_or(width(usize::from(is_outvoted && width(0) > 1)));
            if !is_finished && rows.len() <= n.max(2) {
                return;
            }
            // A blank line inside a board is harmless, but it is the likeliest place of a missing row.
            let inner = || rows.iter().enumerate().take(n).skip(1);
            let nearest = inner().map(|(_, row)| row.2).min().unwrap_or(0);
            let end = if rows.len() < n { 0 } else { rows.get(n).map_or(APART, |next| next.2) };
            let is_break = |distance| distance == APART || distance > nearest && distance > end;
            let taken =
                inner().find(|(_, row)| is_break(row.2)).map_or(n.min(rows.len()), |it| it.0);
            let mut found = self.board(&rows[..taken], n);
            // A queen alone on a line is a board of one, but several are rows with nothing drawn.
            if n == 1 && (std::mem::replace(&mut self.has_lone_queen, true) || end < 2) {
                found = Err(Cause::BlankSquares.at(rows[0].0.line));
            }
            (self.visit)(rows[0].0.span().start..rows[taken - 1].0.span().end, found);
            self.piles[pile].drain(..taken);
        }
    }

    fn board(&self, rows: &[Waiting], n: usize) -> Found {
        let mut board = Board::new(n, Vec::new(), rows[0].0.line);
        // How each colour of square is drawn when it is empty.
        let mut colours = [None; 2];
        for (row, &(&Row { line, .. }, marks, _)) in rows.iter().enumerate() {
            if marks.len() != n && self.padded_width.is_none() {
                return Err(Cause::Ragged { row: row + 1, length: marks.len(), n }.at(line));
            }
            for (col, &mark) in marks.iter().enumerate().take(n) {
                let empty = if PLAIN.contains(&mark) { b'.' } else { mark };
                if self.legend.is_queen(mark) {
                    board.queens.push(Square::new(row, col));
                } else if self.legend.is_blocked(mark) {
                    board.blocked.push(Square::new(row, col));
                } else if *colours[(row + col) % 2].get_or_insert(empty) != empty {
                    return Err(Cause::UnknownMark.at(line));
                }
            }
            if board.queens.len() + board.blocked.len() > self.text.most_squares() {
                return Err(Cause::Crowded.at(line));
            }
        }
        if rows.len() != n {
            return Err(Cause::RowCount { rows: rows.len(), n }.at(rows[0].0.line));
        }
        let step = |two: &[Waiting]| Some(two[0].0.label?.abs_diff(two[1].0.label?));
        if let Some(two) =
            rows.windows(2).find(|two| self.layout.has_labels && step(two) != Some(1))
        {
            return Err(Cause::RowNumbers.at(two[1].0.line));
        }
        // Marks on every square of one colour are shading.
        let is_shaded = |colour: usize| {
            colours[colour].is_none()
                && board.blocked.iter().all(|square| (square.row + square.col) % 2 == colour)
        };
        if !board.queens.is_empty() && n >= LEAST_TELLING && (is_shaded(0) || is_shaded(1)) {
            board.blocked.clear();
        }
        Ok(board)
    }
}
