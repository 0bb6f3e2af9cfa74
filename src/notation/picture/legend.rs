//! Tells from a whole picture what its characters stand for.

use super::rows::{self, Arrangement, BLANK, Event, Layout, Row, flat_side};
use crate::notation::atom::is_made_of;
use crate::notation::characters::FIRST_SYMBOL;
use crate::notation::reading::{LEAST_TELLING, Majority, Tally};
use crate::notation::text::Text;

/// The marks that never mean anything but an empty square.
pub const PLAIN: &[u8] = b".-_ \t0";

#[derive(Clone, Copy)]
pub struct Legend {
    queen: u8,
    /// Marks are blocked squares only beside some other way of drawing an empty one.
    has_blocked: bool,
    /// Delimiters with nothing between them are squares only if empty squares are not drawn.
    pub counts_blanks: bool,
}

impl Legend {
    pub fn is_queen(self, mark: u8) -> bool {
        mark == self.queen || self.queen == b'1' && mark == b'2'
    }

    pub fn is_blocked(self, mark: u8) -> bool {
        self.has_blocked && is_made_of(&[mark], b"*#x")
    }
}

/// What a first pass over a text finds, in one layout.
pub struct Survey {
    pub layout: Layout,
    /// How often each mark is drawn, in rows that cannot be rules.
    used: [usize; 256],
    rows: usize,
    /// Rows that could be nothing else.
    certain: usize,
    rules: usize,
    /// Runs of numbers that are not rows, and all other runs.
    lists: usize,
    others: usize,
    widths: Majority<usize>,
    rule_width: usize,
    pub is_quoted: bool,
    pub has_gaps: bool,
    pub has_flat_rows: bool,
    pub has_edge_numbers: bool,
}

impl Survey {
    pub fn of(text: &Text, layout: Layout) -> Self {
        let mut survey = Self {
            layout,
            used: [0; 256],
            rows: 0,
            certain: 0,
            rules: 0,
            lists: 0,
            others: 0,
            widths: Majority::default(),
            rule_width: 0,
            is_quoted: false,
            has_gaps: false,
            has_flat_rows: false,
            has_edge_numbers: false,
        };
        let mut last_line = 0;
        rows::for_each(text, layout, &mut |event| match event {
            Event::Row(row) => {
                survey.has_gaps |= row.has_gaps || row.line == last_line && !row.is_quoted;
                last_line = row.line;
                survey.add(&row);
            }
            Event::Other(run) => {
                let queens = run.values().skip(1).filter(|&value| value > 0).count();
                survey.has_edge_numbers |= run.items.len() > 1 && run.numbers() > 0 && queens < 2;
                survey.lists +=
                    usize::from(!run.in_prose && (run.numbers() > 1 || run.is_digit_strings()));
                survey.others += 1;
            }
            Event::Rule(_) | Event::Header(_) => {}
        });
        survey
    }

    fn add(&mut self, row: &Row) {
        let width = row.cells.len();
        let is_remark =
            row.in_prose && (width < LEAST_TELLING || row.is_number || row.only().is_some());
        if is_remark {
            self.others += 1;
            return;
        }
        if row.may_be_rule(self.layout) {
            self.rules += 1;
            self.rule_width = width;
            return;
        }
        let is_ellipsis =
            row.cells == b"..." && (row.after_break || self.rows == 0) && self.width() != Some(3);
        if is_ellipsis {
            self.rules += 1;
            self.rule_width = width;
        } else {
            self.widths.add(width);
            self.rows += 1;
            row.cells.iter().for_each(|&mark| self.used[usize::from(mark)] += 1);
        }
        self.certain += usize::from(!is_ellipsis && (row.label.is_none() || row.only().is_none()));
        self.is_quoted |= row.is_quoted;
        self.has_flat_rows |= flat_side(width).is_some();
        self.has_edge_numbers |=
            row.cells[0].is_ascii_digit() || row.cells[width - 1].is_ascii_digit();
    }

    /// The usual width of a row, where the rows agree on one.
    pub fn width(&self) -> Option<usize> {
        self.widths.value.or(self.has_only_rules().then_some(self.rule_width))
    }

    /// Whether it is a board that is all blocked, all dashes, or three rows of three dots.
    pub fn has_only_rules(&self) -> bool {
        self.rows == 0 && self.others == 0 && self.rules == self.rule_width
    }

    pub fn is_picture(&self) -> bool {
        match self.layout.is_matrix {
            true => self.certain > 1,
            false => self.certain > 0 || self.has_only_rules() && self.rules > 1,
        }
    }

    /// Whether the rows are more likely lists that happen to have few different numbers.
    pub fn could_be_lists(&self, tally: &Tally) -> bool {
        let is_numbered = self.uses(b"2") || !self.layout.is_matrix && self.uses(b"1");
        let is_zeros = !self.uses(b"1") && tally.faults > 0;
        let is_outnumbered = 4 * self.lists > self.certain;
        let is_unusual = self.layout.arrangement == Arrangement::Flat;
        is_numbered && !self.uses(b"q")
            || is_unusual
            || self.layout.is_matrix && (is_zeros || is_outnumbered)
    }

    fn uses(&self, marks: &[u8]) -> bool {
        marks.iter().any(|&mark| self.used[usize::from(mark)] > 0)
    }

    fn is_once_a_row(&self, mark: u8) -> bool {
        self.rows > 0 && self.used[usize::from(mark)] == self.rows
    }

    /// Q where there is one, or 1; else the mark that is drawn once a row; else X, then O.
    fn queen(&self) -> u8 {
        let first_used = |marks: &[u8]| marks.iter().copied().find(|&mark| self.uses(&[mark]));
        let mut marks = b"xo@#%+*".iter().copied().chain(FIRST_SYMBOL..=u8::MAX);
        first_used(b"q1")
            .or(marks.find(|&mark| self.is_once_a_row(mark) && !(mark == b'*' && self.uses(b"."))))
            .or(first_used(b"xo"))
            .unwrap_or(if self.uses(b"2") { b'1' } else { b'q' })
    }

    pub fn legend(&self) -> Legend {
        let queen = self.queen();
        let is_drawn = |mark: u8| mark != BLANK && mark != queen && self.uses(&[mark]);
        Legend {
            queen,
            has_blocked: self.uses(b".-_ ") || !self.uses(b"qo"),
            counts_blanks: !(0..=u8::MAX).any(is_drawn),
        }
    }

    pub fn with_star_as_queen(&self) -> Option<Legend> {
        let is_possible = self.is_once_a_row(b'*') && !self.uses(&[self.queen()]);
        is_possible.then(|| Legend { queen: b'*', ..self.legend() })
    }
}
