//! Stacks rows into boards. A malformed board is one fault, and reading goes on after it.

use super::legend::{Legend, PLAIN};
use super::rows::{Arrangement, BLANK, Event, Layout, Row};
use crate::Square;
use crate::notation::reading::{LEAST_TELLING, Sink};
use crate::notation::{Board, Cause, MAX_TEXT_BYTES, ParseError};

/// No text is long enough for a wider picture.
const WIDEST: usize = MAX_TEXT_BYTES.isqrt();
const MOST_SIDE_BY_SIDE: usize = 100;

/// What comes before a row: the number of rules, or this for a blank line or a title.
const BREAK: u8 = 3;

/// The rows that wait to be a board, for each of the boards that stand side by side.
pub struct Stacks<'a> {
    legend: Legend,
    layout: Layout,
    usual_width: Option<usize>,
    keeps_rules: bool,
    most_squares: usize,
    sink: &'a mut dyn Sink,
    stacks: Vec<Vec<(Row, u8)>>,
    /// The line and the width of the last row, and the stack that it went to.
    last: (u32, usize, usize),
    boundary: u8,
    /// The first line since the last row that had something else.
    other_line: Option<u32>,
}

impl<'a> Stacks<'a> {
    pub fn new(
        legend: Legend,
        layout: Layout,
        usual_width: Option<usize>,
        keeps_rules: bool,
        most_squares: usize,
        sink: &'a mut dyn Sink,
    ) -> Self {
        let (stacks, last) = (Vec::new(), (0, 0, 0));
        Self {
            legend,
            layout,
            usual_width,
            keeps_rules,
            most_squares,
            sink,
            stacks,
            last,
            boundary: BREAK,
            other_line: None,
        }
    }

    pub fn add(&mut self, event: Event) {
        match event {
            Event::Row(row) => self.add_row(row),
            Event::Rule(line) => self.add_rule(line),
            Event::Header(line) => {
                self.sink.take(line..=line);
                self.boundary = BREAK;
            }
            Event::Other(run) if run.line > self.last.0 => {
                _ = self.other_line.get_or_insert(run.line)
            }
            Event::Other(_) => {}
        }
    }

    fn add_rule(&mut self, line: u32) {
        self.sink.take(line..=line);
        self.boundary = (self.boundary + 1).min(BREAK);
    }

    fn add_row(&mut self, mut row: Row) {
        let width = row.cells.len();
        let is_usual = Some(width) == self.usual_width || width == self.last.1;
        if row.after_break || self.other_line.take().is_some_and(|line| line < row.line) {
            self.boundary = BREAK;
        }
        let is_remark = match row.only() {
            _ if row.in_prose && width < LEAST_TELLING => true,
            _ if row.is_number => !is_usual && (row.in_prose || width < LEAST_TELLING),
            // Dots that stand for boards left out.
            Some(b'.') => !is_usual && (row.in_prose || self.boundary == BREAK && width < 7),
            only => only.is_some() && row.in_prose && !is_usual,
        };
        if is_remark {
            self.boundary = BREAK;
            return;
        }
        if row.may_be_rule(self.layout) && !(self.keeps_rules && is_usual) {
            return self.add_rule(row.line);
        }
        if !self.legend.counts_blanks {
            row.cells.retain(|&mark| mark != BLANK);
        }
        let is_beside =
            self.layout.arrangement == Arrangement::SideBySide && row.line == self.last.0;
        let place = if is_beside { (self.last.2 + 1).min(MOST_SIDE_BY_SIDE) } else { 0 };
        let is_full = |stack: &Vec<(Row, u8)>| {
            stack.first().is_none_or(|(row, _)| row.cells.len() == stack.len())
        };
        if self.stacks.len() > 1 && place == 0 && self.stacks.iter().all(is_full) {
            self.finish();
        }
        self.sink.take(row.line..=row.line);
        self.last = (row.line, width, place);
        self.stacks.resize(self.stacks.len().max(place + 1), Vec::new());
        let own = std::mem::take(&mut self.boundary);
        let boundary = self.stacks[0].last().filter(|_| is_beside).map_or(own, |first| first.1);
        self.stacks[place].push((row, boundary));
        self.drain(place, false);
    }

    pub fn finish(&mut self) {
        (0..self.stacks.len()).for_each(|place| self.drain(place, true));
    }

    /// Gives out boards for as long as the row after each is known.
    fn drain(&mut self, place: usize, is_finished: bool) {
        while let rows @ [(first, _), ..] = &self.stacks[place][..] {
            if !is_finished && rows.len() <= first.cells.len().clamp(2, WIDEST) {
                return;
            }
            let n = self.width_of(rows);
            if !is_finished && rows.len() <= n.min(WIDEST) {
                return;
            }
            // A blank line inside a board is harmless, but it is the likeliest place of a missing row.
            let inner_break = (1..n.min(rows.len())).find(|&row| rows[row].1 == BREAK);
            let ends_cleanly = rows.len() == n || rows.get(n).is_some_and(|next| next.1 == BREAK);
            let short =
                inner_break.filter(|_| !ends_cleanly).or((rows.len() < n).then_some(rows.len()));
            let taken = short.unwrap_or(n).max(1);
            let board = self.board(&rows[..taken], n, rows.get(taken).map(|next| next.1));
            self.sink.put(board);
            self.stacks[place].drain(..taken);
        }
    }

    fn width_of(&self, rows: &[(Row, u8)]) -> usize {
        let length = |row: usize| rows[row].0.cells.len();
        let is_outvoted =
            rows.len() > 2 && length(1) == length(2) && length(0) > 1 && rows[1].1 != BREAK;
        let mut n = length(usize::from(is_outvoted));
        // Editors trim the empty cells off the end of a spreadsheet's rows, so the board is as
        // wide as the longest of the rows that this makes it need.
        let mut seen = 0;
        while self.legend.counts_blanks && seen < n.min(rows.len()) {
            n = n.max(length(seen));
            seen += 1;
        }
        n
    }

    fn board(
        &self,
        rows: &[(Row, u8)],
        n: usize,
        next_boundary: Option<u8>,
    ) -> Result<Board, ParseError> {
        let line = rows[0].0.line;
        let mut board = Board::new(n, Vec::new(), line);
        // How each colour of square is drawn when it is empty.
        let mut colours = [None; 2];
        for (row, (Row { cells, line, .. }, _)) in rows.iter().enumerate() {
            let was_trimmed =
                self.legend.counts_blanks && cells.last() != Some(&BLANK) && cells.len() < n;
            if cells.len() != n && !was_trimmed {
                return Err(Cause::Ragged { row: row + 1, length: cells.len(), n }.at(*line));
            }
            for (col, &mark) in cells.iter().enumerate() {
                let empty = if PLAIN.contains(&mark) { b'.' } else { mark };
                if self.legend.is_queen(mark) {
                    board.queens.push(Square::new(row, col));
                } else if self.legend.is_blocked(mark) {
                    board.blocked.push(Square::new(row, col));
                } else if *colours[(row + col) % 2].get_or_insert(empty) != empty {
                    return Err(Cause::UnknownMark.at(*line));
                }
            }
            if board.queens.len() + board.blocked.len() > self.most_squares {
                return Err(Cause::Crowded.at(*line));
            }
        }
        if rows.len() != n {
            return Err(Cause::RowCount { rows: rows.len(), n }.at(line));
        }
        let labels = |two: &[(Row, u8)]| Some(two[0].0.label?.abs_diff(two[1].0.label?));
        if let Some(two) =
            rows.windows(2).find(|two| self.layout.has_labels && labels(two) != Some(1))
        {
            return Err(Cause::RowNumbers.at(two[1].0.line));
        }
        // Nothing marks an end here and queens are lacking, so each square may be several lines tall.
        let inner = rows[1..].iter().map(|row| row.1).max().unwrap_or(0);
        if next_boundary.is_some_and(|next| next <= inner && next < BREAK)
            && inner > 0
            && board.queens.len() < n
        {
            return Err(Cause::TallSquares.at(line));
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
