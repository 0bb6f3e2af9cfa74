//! Pictures of boards: character grids, LeetCode's arrays, FEN and 0/1 matrices.

use super::atom::is_made_of;
use super::lexed::{Group, Item, Lexed};
use super::{Board, Cause, Notation, ParseError, ParseOptions, Parsed, Reading};
use crate::Square;

/// What the characters of one text stand for.
struct Legend {
    /// How often each ASCII character is drawn, in rows that are clearly part of a picture.
    used: [usize; 128],
    rows: usize,
    is_matrix: bool,
}

impl Legend {
    fn uses(&self, characters: &[u8]) -> bool {
        characters.iter().any(|&character| self.used[usize::from(character) % 128] > 0)
    }

    /// Q where there is one; else the mark that is drawn once a row; else X, then O. A star among
    /// dots is always a blocked square.
    fn queen(&self) -> u8 {
        let is_once_a_row = |&mark: &u8| {
            self.used[usize::from(mark)] == self.rows && !(mark == b'*' && self.uses(b"."))
        };
        let first_used = |marks: &[u8]| marks.iter().copied().find(|&mark| self.uses(&[mark]));
        first_used(b"1q")
            .or(b"xo@#*".iter().copied().find(is_once_a_row))
            .or(first_used(b"xo"))
            .unwrap_or(b'q')
    }

    /// Marks are blocked squares only beside some other way of drawing an empty one.
    fn is_blocked(&self, drawn: u8) -> bool {
        is_made_of(&[drawn], b"*#x") && (self.uses(b".-_") || !self.uses(b"qo"))
    }

    /// Delimiters with nothing between them are squares only if empty squares are not drawn.
    fn counts_blanks(&self) -> bool {
        !self.uses(b".-_*#@+xo0")
    }
}

/// Visits the runs of squares in a row. A grid's numbers are its coordinates, except in a row
/// such as `0 Q 0 0`.
fn visit(lexed: &Lexed, row: &Group, is_matrix: bool, run: &mut dyn FnMut(u8, usize)) {
    let items = lexed.items(row);
    let has = |wanted: fn(&Item) -> bool| items.iter().any(wanted);
    let has_queen = has(|item| matches!(item, Item::Cells { drawn: b'q', .. }));
    let has_dots = has(|item| matches!(item, Item::Cells { drawn: b'.' | b'-' | b'_', .. }));
    let zeros_are_squares = has_queen && !has_dots && lexed.numbers_in(row) != 1;
    for &item in items {
        match item {
            Item::Cells { drawn, count } => run(drawn, count as usize),
            // Q1, Q2 and so on.
            Item::Chess { file: 16, .. } if has_dots => run(b'q', 1),
            _ if zeros_are_squares => run(b'.', 1),
            _ if is_matrix => lexed.digits(item).iter().for_each(|&digit| run(digit, 1)),
            _ => {}
        }
    }
}

/// What a group would be as a row.
#[derive(Default)]
struct Look {
    squares: usize,
    blanks: usize,
    /// The character that it is all drawn with, if there is one.
    only: Option<u8>,
    has_queen: bool,
    is_binary: bool,
    ends_blank: bool,
}

fn look(lexed: &Lexed, row: &Group, is_matrix: bool) -> Look {
    let mut look = Look { is_binary: true, ..Look::default() };
    visit(lexed, row, is_matrix, &mut |drawn, count| {
        look.only = (look.squares + look.blanks == 0 || look.only == Some(drawn)).then_some(drawn);
        let tally = if drawn == b' ' { &mut look.blanks } else { &mut look.squares };
        *tally = tally.saturating_add(count).min(u32::MAX as usize / 2);
        look.has_queen |= drawn == b'q';
        look.is_binary &= matches!(drawn, b'0' | b'1' | b' ');
        look.ends_blank = drawn == b' ';
    });
    look
}

/// A line of one character may be a rule between boards, or a row without a queen.
fn may_be_rule(row: &Group, look: &Look) -> bool {
    !row.is_fen && look.only.is_some_and(|drawn| is_made_of(&[drawn], b"-_*# "))
}

/// What a group is to a picture.
#[derive(PartialEq)]
enum Role {
    /// A row that could be nothing else.
    Row,
    /// A row, if the text turns out to be a picture.
    PossibleRow,
    /// Something that speaks against a picture.
    Numbers,
    Irrelevant,
}

fn role_in_grid(group: &Group, look: &Look, numbers: usize) -> Role {
    let places = look.squares + look.blanks;
    let is_partial_list = numbers > 0 && (group.bracket != 0 || look.squares == 0);
    match (look.has_queen, places) {
        _ if group.is_fen => Role::Row,
        (true, 2..) => Role::Row,
        _ if group.in_prose => Role::Irrelevant,
        (true, _) => Role::PossibleRow,
        _ if is_partial_list || places <= numbers.max(1) => Role::Irrelevant,
        _ if numbers > 0 || may_be_rule(group, look) => Role::PossibleRow,
        _ => Role::Row,
    }
}

fn role_in_matrix(group: &Group, look: &Look, numbers: usize) -> Role {
    let is_pair = group.bracket == b'(' && numbers == 2;
    match look.squares {
        _ if group.in_prose => Role::Irrelevant,
        2.. if look.is_binary && !is_pair => Role::Row,
        digits if numbers > 1 || digits > 3 => Role::Numbers,
        _ => Role::Irrelevant,
    }
}

/// The groups that are rows, if the text is a picture.
fn rows(lexed: &Lexed, is_matrix: bool) -> Option<Vec<(&Group, Look)>> {
    let mut rows = Vec::new();
    let mut certain = 0;
    let mut against = 0;
    for group in &lexed.groups {
        let look = look(lexed, group, is_matrix);
        let role = if is_matrix { role_in_matrix } else { role_in_grid }(
            group,
            &look,
            lexed.numbers_in(group),
        );
        certain += usize::from(role == Role::Row);
        against += usize::from(role == Role::Numbers);
        if matches!(role, Role::Row | Role::PossibleRow) {
            rows.push((group, look));
        }
    }
    // A lone Q, or a board that is all blocked.
    let is_plain_square =
        |(_, look): &(_, Look)| look.squares == lexed.groups.len() && look.only.is_some();
    let is_picture = match is_matrix {
        true => certain > 1 && 4 * against <= certain,
        false => {
            certain > 0
                || rows.len() == lexed.groups.len().max(1) && rows.iter().all(is_plain_square)
        }
    };
    is_picture.then_some(rows)
}

pub fn read(lexed: &Lexed, _: ParseOptions) -> Option<Reading> {
    let (is_matrix, rows) = [false, true]
        .into_iter()
        .find_map(|is_matrix| Some((is_matrix, rows(lexed, is_matrix)?)))?;
    let mut legend = Legend { used: [0; 128], rows: 0, is_matrix };
    let are_all_rules = rows.iter().all(|(row, look)| may_be_rule(row, look));
    for (row, _) in rows.iter().filter(|(row, look)| are_all_rules || !may_be_rule(row, look)) {
        legend.rows += 1;
        visit(lexed, row, is_matrix, &mut |drawn, _| legend.used[usize::from(drawn) % 128] += 1);
    }
    let notation = match rows[0].0 {
        _ if is_matrix => Notation::Matrix,
        Group { is_fen: true, .. } => Notation::Fen,
        Group { is_quoted: true, bracket: b'[', .. } => Notation::LeetCode,
        _ => Notation::Grid,
    };

    // Lines that may be rules are tried as rows first if the picture draws squares that way, but a
    // text that is whole without them has them as rules.
    let keeping = |keep: &dyn Fn(&Look) -> bool| {
        let kept = rows.iter().filter(|(row, look)| !may_be_rule(row, look) || keep(look));
        boards(lexed, &kept.collect::<Vec<_>>(), &legend)
    };
    let width = rows
        .iter()
        .find(|(row, look)| are_all_rules || !may_be_rule(row, look))
        .map_or(0, |(_, look)| look.squares + look.blanks);
    let is_like_a_row =
        |look: &Look| legend.uses(&[look.only.unwrap_or(0)]) && look.squares + look.blanks == width;
    let boards =
        keeping(&|_| are_all_rules).or_else(|error| keeping(&is_like_a_row).map_err(|_| error));
    Some(boards.map(|boards| Parsed { boards, notation, base: None }))
}

fn boards(
    lexed: &Lexed,
    mut rows: &[&(&Group, Look)],
    legend: &Legend,
) -> Result<Vec<Board>, ParseError> {
    let queen = legend.queen();
    let counts_blanks = legend.counts_blanks();
    let length = |look: &Look| look.squares + if counts_blanks { look.blanks } else { 0 };
    let mut boards = Vec::new();
    // A blank line inside a board is harmless, but it is the likeliest place of a missing row.
    let mut suspect = None;
    while let [(first, _), ..] = rows {
        let mut n = match rows {
            [a, b, c, ..] if length(&b.1) == length(&c.1) && length(&a.1) > 1 => length(&b.1),
            _ => length(&rows[0].1),
        };
        // Editors trim the empty cells off the end of a spreadsheet's rows, so the board is as
        // wide as the longest of the rows that this makes it need.
        let mut seen = 0;
        while counts_blanks && seen < n.min(rows.len()) {
            n = n.max(length(&rows[seen].1));
            seen += 1;
        }
        let mut board = Board::new(n, Vec::new(), first.line);
        for (row, (group, look)) in rows.iter().take(n).enumerate() {
            if row > 0 && group.after_break {
                suspect.get_or_insert(Cause::RowCount { rows: row, n }.at(first.line));
            }
            let was_trimmed = counts_blanks && !look.ends_blank && length(look) < n;
            if length(look) != n && !was_trimmed {
                return Err(Cause::Ragged { row: row + 1, length: length(look), n }.at(group.line));
            }
            let mut col = 0;
            visit(lexed, group, legend.is_matrix, &mut |drawn, count| {
                if drawn == queen {
                    board.queens.push(Square::new(row, col));
                } else if legend.is_blocked(drawn) {
                    board.blocked.push(Square::new(row, col));
                }
                col += if drawn != b' ' || counts_blanks { count } else { 0 };
            });
        }
        if n == 0 || rows.len() < n {
            return Err(suspect.unwrap_or(Cause::RowCount { rows: rows.len(), n }.at(first.line)));
        }
        boards.push(board);
        rows = &rows[n..];
    }
    if boards.is_empty() { Err(Cause::NoBoard.at(0)) } else { Ok(boards) }
}
