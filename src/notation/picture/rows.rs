//! Finds the rows of a picture, each as one mark a square.

use crate::collect::{commonest, push};
use crate::notation::characters::{is_letter, is_mark};
use crate::notation::numbers::number;
use crate::notation::reading::LEAST_TELLING;
use crate::notation::text::{
    ASIDE, Line, Span, Text, count, is_digits, is_made_of, shape, split_digits, stretches, value_of,
};

/// The mark of a spreadsheet's empty cell.
pub const BLANK: u8 = b'\t';

/// No text is long enough for a wider picture.
const WIDEST: usize = crate::MAX_TEXT_BYTES.isqrt();

/// It is kept small, since there may be millions.
#[derive(Default)]
pub struct Row {
    start: u32,
    end: u32,
    pub line: u32,
    first: u32,
    length: u16,
    /// The number at its edge, if there is one.
    pub label: Option<u8>,
    pub in_prose: bool,
    /// Whether it is a string in an array.
    pub is_quoted: bool,
}

impl Row {
    pub fn span(&self) -> Span {
        self.start as usize..self.end as usize
    }
}

/// A square as it is drawn. A number has the mark `0`, `1`, or `2` for any higher.
struct Cell {
    mark: u8,
    span: Span,
}

#[derive(Default)]
pub struct Rows {
    pub rows: Vec<Row>,
    marks: Vec<u8>,
    /// Editors trim the empty cells off the end of a spreadsheet's rows, so all are as wide as the
    /// widest.
    pub padded_width: Option<usize>,
}

impl Rows {
    pub fn of(text: &Text) -> Self {
        let mut rows = Self::default();
        text.lines().for_each(|(number, line)| rows.add_line(number, line));
        if rows.marks.contains(&BLANK) {
            let has_queen = |row: &&Row| !is_made_of(rows.marks(row), &[BLANK, b'-', b'_']);
            rows.padded_width = rows.rows.iter().filter(has_queen).map(|it| it.length.into()).max();
        }
        rows
    }

    /// The rows of a picture with one character a square, in which some squares are spaces.
    pub fn with_spaces(text: &Text) -> Self {
        let mut rows = Self::default();
        for (line, Line { start, bytes }) in text.lines() {
            let marks = bytes.trim_ascii_end();
            let is_drawn =
                marks.iter().all(|&it| it == b' ' || is_mark(it)) && marks.len() <= WIDEST;
            if is_drawn
                && marks.contains(&b'q')
                && bytes.contains(&b' ')
                && !is_made_of(marks, b"q ")
            {
                let (start, end) = (start as u32, (start + marks.len()) as u32);
                rows.add(Row { start, end, line, ..Row::default() }, marks);
                rows.padded_width = rows.padded_width.max(Some(marks.len()));
            }
        }
        rows
    }

    fn add(&mut self, row: Row, marks: &[u8]) {
        push(
            &mut self.rows,
            Row { first: self.marks.len() as u32, length: marks.len() as u16, ..row },
        );
        marks.iter().for_each(|&mark| push(&mut self.marks, mark));
    }

    pub fn marks(&self, row: &Row) -> &[u8] {
        &self.marks[row.first as usize..][..row.length.into()]
    }

    fn add_line(&mut self, line_number: u32, line: Line) {
        let part = drawing_in(line.bytes);
        let (in_prose, offset) = (part.len() < line.bytes.len(), line.start + part.start);
        let drawing = &line.bytes[part];
        let delimited = fields(drawing);
        let is_delimited = delimited.is_some();
        let cells = delimited.unwrap_or_else(|| cells(drawing));
        // A row is the cells that the commonest gap of their line joins.
        let gap = |a: &Cell, b: &Cell| {
            let between = &drawing[a.span.end..b.span.start];
            if is_delimited { (0, true) } else { (shape(between), between.is_empty()) }
        };
        let usual = commonest(cells.windows(2).map(|two| gap(&two[0], &two[1])), |gap| gap.1);
        let joins = |a: &Cell, b: &Cell| Some(gap(a, b)) == usual;
        // A mark that is left by itself shows that spaces are squares here, or that they mean nothing.
        let is_stray = |part: &[Cell]| matches!(part, [only] if !only.mark.is_ascii_digit());
        let is_one_row =
            !in_prose && !drawing.contains(&b'[') && cells.chunk_by(joins).any(is_stray);
        let mut passed = 0;
        for row in cells.chunk_by(|a, b| is_one_row || joins(a, b)) {
            passed += row.len();
            let span = row[0].span.start..row[row.len() - 1].span.end;
            let marks: Vec<_> = row.iter().map(|cell| cell.mark).take(WIDEST + 1).collect();
            let before = &drawing[..span.start];
            let is_string = span.len() == marks.len() && !marks[0].is_ascii_digit();
            let is_quoted = is_string && matches!(before, [.., b'"' | b'\'']);
            let is_lone_queen =
                marks == b"q" && cells.len() == 1 && is_made_of(line.bytes, b"q \t|[]()'\",");
            if !is_lone_queen && !is_row(&marks, before, in_prose && !is_quoted) {
                continue;
            }
            let edges =
                [&row[0], &row[row.len() - 1]].map(|it| split_digits(&drawing[it.span.clone()]).0);
            let label = edges.into_iter().find(|digits| !digits.is_empty());
            // Labels and borders belong to the row, so that none is taken for a total.
            let start = if in_prose || passed > row.len() + 1 { span.start } else { 0 };
            let is_closed = drawing[span.end..].iter().take(16).any(|byte| b"]\"'".contains(byte));
            let end = if is_closed || passed + 1 < cells.len() { span.end } else { drawing.len() };
            let row = Row {
                start: (offset + start) as u32,
                end: (offset + end) as u32,
                line: line_number,
                label: label.map(|digits| value_of(digits) as u8),
                in_prose: in_prose && !is_quoted,
                is_quoted,
                ..Row::default()
            };
            self.add(row, &marks);
        }
    }
}

/// One way to take the rows of a text.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// Whether a number at the edge of a row is the row's own.
    pub has_labels: bool,
    /// The width of a board, where a row is several rows with no wider gap between them.
    pub cut: Option<usize>,
    /// Whether the rows on one line belong to as many boards, and not to one.
    pub is_side_by_side: bool,
    /// Whether a row of dashes or the like is a rule, and not a row without a queen.
    pub has_rules: bool,
}

impl Layout {
    /// Visits the rows, with labels taken off and cut to width.
    pub fn for_each<'a>(self, rows: &'a Rows, visit: &mut dyn FnMut(&'a Row, &'a [u8])) {
        for row in &rows.rows {
            let mut marks = rows.marks(row);
            if self.has_labels {
                let is_matrix = is_digits(marks);
                marks = &marks[usize::from(marks[0].is_ascii_digit())..];
                if let [kept @ .., b'0'..=b'9'] = marks {
                    marks = if is_matrix { marks } else { kept };
                }
            }
            let width =
                self.cut.filter(|&it| marks.len().is_multiple_of(it)).unwrap_or(marks.len());
            marks.chunks(width.max(1)).for_each(|marks| visit(row, marks));
        }
    }
}

/// Whether some marks could be a row, and are no border, no pair and no list of numbers.
fn is_row(marks: &[u8], before: &[u8], in_prose: bool) -> bool {
    let is_border = is_made_of(marks, b"+-") && marks.contains(&b'+');
    let queens = count(&marks[1..], b'1') + count(&marks[1..], b'2');
    let is_list = marks[1..].contains(&b'2') && queens > 1
        || marks.contains(&b'2') && marks.len() < LEAST_TELLING;
    let is_pair = marks.len() == 2 && before.trim_ascii_end().ends_with(b"(");
    let least = if in_prose { LEAST_TELLING } else { 2 };
    marks.len() >= least && !is_border && !is_list && !is_pair
}

fn is_in_token(byte: u8) -> bool {
    is_mark(byte) || is_letter(byte) || byte.is_ascii_digit() || matches!(byte, b'?' | b'!' | ASIDE)
}

/// The one mark that a number, a truth value or a numbered queen stands for.
fn mark_of(token: &[u8]) -> Option<u8> {
    match (token, split_digits(token)) {
        (b"true", _) => Some(b'1'),
        (b"false", _) => Some(b'0'),
        ([b'q', b'1'..=b'9'] | [b'q', b'1'..=b'9', b'0'..=b'9'], _) => Some(b'q'),
        (_, (digits, _)) if digits.len() >= LEAST_TELLING && is_made_of(digits, b"01") => None,
        _ => match number(token) {
            (length, Some(value @ 0..)) if b".".starts_with(&token[length..]) => {
                Some(b'0' + value.min(2) as u8)
            }
            _ => None,
        },
    }
}

/// The part of a line between words that has the most in it to draw with.
fn drawing_in(line: &[u8]) -> Span {
    let is_word = |token: &[u8]| {
        // `#100`, `-1` and `0.01` are numbers, though marks could draw them.
        let is_number = match split_digits(token) {
            ([], [b'#' | b'-', rest @ ..]) | ([_, ..], [b'.', rest @ ..]) => is_digits(rest),
            _ => false,
        };
        let is_drawn = token.iter().all(|&it| is_mark(it) || it.is_ascii_digit());
        mark_of(token).is_none() && (is_number || !is_drawn)
    };
    let (mut best, mut most) = (0..0, 0);
    let (mut start, mut length) = (0, 0);
    for (at, token) in stretches(line, is_in_token).chain([(line.len(), &[ASIDE][..])]) {
        if !is_word(token) {
            length += token.len();
            continue;
        }
        if length >= most {
            (best, most) = (start..at, length);
        }
        (start, length) = ((at + token.len()).min(line.len()), 0);
    }
    best
}

/// The squares of a drawing in which every square has a mark.
fn cells(drawing: &[u8]) -> Vec<Cell> {
    let tokens = || stretches(drawing, is_in_token);
    // Squares may be two or three characters wide, as in `-- Q1 --`.
    let are_short = tokens().nth(LEAST_TELLING - 1).is_some() && tokens().all(|it| it.1.len() < 4);
    // But strings of three are LeetCode's rows for N=3.
    let is_row_of_three = |(at, token): (usize, &[u8])| {
        token.len() == 3 && matches!(drawing[..at], [.., b'"' | b'\''])
    };
    let are_wide = are_short && !tokens().all(is_row_of_three);
    let mut cells = Vec::new();
    let mut end = 0;
    for (at, token) in tokens().chain([(drawing.len(), &[][..])]).take(WIDEST) {
        // A space is a square where it has brackets or quotes of its own.
        for (place, three) in drawing[end..at].windows(3).enumerate() {
            let is_item = matches!(drawing.get(end + place + 3), Some(b',' | b']'));
            if three == b"[ ]" || is_item && matches!(three, b"' '" | b"\" \"") {
                cells.push(Cell { mark: b' ', span: end + place + 1..end + place + 2 });
            }
        }
        end = at + token.len();
        match mark_of(token).or_else(|| one_square(token).filter(|_| are_wide && at < end)) {
            Some(mark) => cells.push(Cell { mark, span: at..end }),
            None => cells.extend((at..end).zip(token).take(WIDEST + 1).map(|(at, &mark)| Cell {
                mark: if mark.is_ascii_digit() { mark.min(b'2') } else { mark },
                span: at..at + 1,
            })),
        }
    }
    cells
}

/// The squares of a drawing in which bars, tabs or commas stand around squares that may be blank.
fn fields(drawing: &[u8]) -> Option<Vec<Cell>> {
    let is_barred = count(drawing, b'|') > 2;
    let delimiter =
        if is_barred { b'|' } else { *drawing.iter().find(|it| b"\t,;".contains(it))? };
    let mut cells = Vec::new();
    let (mut at, mut usual_width) = (0, None);
    for field in drawing.split(|&byte| byte == delimiter).take(WIDEST) {
        let span = at..at + field.len();
        at = span.end + 1;
        let content = field.trim_ascii();
        let is_outer = span.start == 0 || span.end == drawing.len();
        // The gap between two boards is not as wide as a square.
        let is_gap = content.is_empty()
            && !is_outer
            && *usual_width.get_or_insert(field.len()) != field.len();
        if is_barred && (is_gap || is_outer && matches!(content, [] | [.., b':' | b'>' | b'='])) {
            continue;
        }
        usual_width = usual_width.or((!is_outer).then_some(field.len()));
        let mark = match content {
            [] if !is_barred => BLANK,
            [_, _, ..] if !is_barred => mark_of(content)?,
            _ => mark_of(content).or(one_square(content))?,
        };
        let start = span.start + field.len() - field.trim_ascii_start().len();
        cells.push(Cell { mark, span: start..span.end });
    }
    // Where empty squares are drawn, a blank cell is only a margin.
    let drawn = || cells.iter().map(|cell| cell.mark).filter(|&mark| mark != BLANK);
    let is_sparse = drawn().all(|mark| Some(mark) == drawn().next() && !b".-_0".contains(&mark));
    (is_barred || is_sparse && drawn().count() < cells.len()).then_some(cells)
}

/// The mark of one square that is drawn with a few characters, such as `###` or `/Q/`.
fn one_square(drawn: &[u8]) -> Option<u8> {
    let is_fill = |byte: u8| is_mark(byte) || matches!(byte, b'/' | b'\\' | b':' | b' ');
    if drawn.len() > 7 || !drawn.iter().all(|&byte| is_fill(byte)) {
        return None;
    }
    let Some(&fill) = drawn.first() else { return Some(b' ') };
    let middle = drawn.len() / 2;
    let is_filled = |part: &[u8]| is_made_of(part, &[fill, b' ']);
    let is_framed =
        drawn.len() % 2 == 1 && is_filled(&drawn[..middle]) && is_filled(&drawn[middle + 1..]);
    match drawn {
        [b'q', _] | [_, b'q'] => Some(b'q'),
        _ if is_filled(drawn) => Some(fill),
        _ => is_framed.then_some(drawn[middle]),
    }
}
