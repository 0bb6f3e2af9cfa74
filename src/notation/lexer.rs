//! Cuts plain text into groups of items. Brackets, quotes, separators and words only decide where
//! a group ends, so no reader has to know about them.

use super::atom::{Atom, classify, is_fen, is_made_of, split_digits, value_of};
use super::lexed::{Group, Item, Lexed};
use super::{Cause, ParseError};

pub fn lex(text: Vec<u8>) -> Result<Lexed, ParseError> {
    let mut lexer = Lexer {
        text: &text,
        open: Group { line: 1, ..Group::default() },
        line: 1,
        ..Lexer::default()
    };
    while lexer.at < text.len() {
        lexer.advance();
    }
    if !lexer.brackets.is_empty() {
        // The text has been cut off if its last board is still open.
        lexer.end_group();
        if let Some(last) =
            lexer.groups.last().filter(|last| last.bracket != 0 && !lexer.just_closed)
        {
            return Err(Cause::Unclosed.at(last.line));
        }
    }
    let Lexer { items, groups, .. } = lexer;
    Ok(Lexed { text, items, groups })
}

fn is_separator(byte: &u8) -> bool {
    let is_bracket = matches!(byte, b'[' | b']' | b'(' | b')' | b'{' | b'}' | b'<' | b'>');
    let is_delimiter = matches!(byte, b'\t' | b',' | b';' | b'|' | b':' | b'=' | b'/' | b'\\');
    is_bracket || is_delimiter || matches!(byte, b' ' | b'\n' | b'"' | b'\'' | b'`')
}

#[derive(Default)]
struct Lexer<'a> {
    text: &'a [u8],
    at: usize,
    line: u32,
    items: Vec<Item>,
    groups: Vec<Group>,
    open: Group,
    brackets: Vec<u8>,
    line_start: usize,
    line_has_words: bool,
    /// The delimiter since the last item, the start of a line (`\n`), or 0.
    delimiter: u8,
    /// Whether the open group's last atom drew several squares, and so was a whole row.
    after_row: bool,
    just_closed: bool,
    /// Whether anything but semicolons separates the open group's items.
    has_other_separators: bool,
}

impl Lexer<'_> {
    fn advance(&mut self) {
        let rest = &self.text[self.at..];
        let byte = rest[0];
        self.at += 1;
        match *rest {
            // A board drawn as [ ][Q][ ][ ].
            [b'[', cell, b']', ..]
                if (rest[3..].starts_with(b"[") || self.open_length() > 0)
                    && is_made_of(&[cell], b" q.*x") =>
            {
                self.push(Item::Cells { drawn: cell, count: 1 });
                self.at += 2;
            }
            // A quoted space, as opposed to the gap between two quoted things.
            [b'"' | b'\'', b' ', b'"' | b'\'', b',' | b']', ..] => {
                self.push(Item::Cells { drawn: b'.', count: 1 });
                self.at += 2;
            }
            [b'\n', ..] => self.end_line(),
            [b'[' | b'(' | b'{' | b'<', ..] => {
                self.end_group();
                self.brackets.push(byte);
                self.delimiter = b'[';
            }
            [b']' | b')' | b'}' | b'>', ..] => self.close_bracket(),
            [b';', ..] if self.has_other_separators => self.end_group(),
            [b',' | b';' | b'\t' | b'|', ..] => {
                let starts_line = self.delimiter == b'\n' || self.at == 1;
                if self.delimiter == byte
                    || (starts_line && byte != b'|' && self.brackets.is_empty())
                {
                    self.push(Item::Cells { drawn: b' ', count: 1 });
                }
                self.delimiter = byte;
            }
            [b':' | b'=' | b'/' | b'\\', ..] => self.end_group(),
            [b'"' | b'\'' | b'`', ..] => self.open.is_quoted = true,
            [b' ', ..] => {}
            _ => self.read_word(rest),
        }
    }

    fn read_word(&mut self, rest: &[u8]) {
        let atom = &rest[..rest.iter().position(is_separator).unwrap_or(rest.len())];
        let start = self.at - 1;
        if rest[atom.len()..].starts_with(b"/") && (start == 0 || self.text[start - 1] != b'/') {
            let word = &rest
                [..rest.iter().position(|byte| *byte != b'/' && is_separator(byte)).unwrap_or(0)];
            if is_fen(word) {
                self.at = start + word.len();
                return self.read_fen(word);
            }
        }
        self.at = start + atom.len();
        match classify(atom) {
            Atom::Number(digits) => {
                self.push_number(start, digits);
                // The "1." of a numbered line.
                if atom.ends_with(b".") && self.open_length() == 1 && self.brackets.is_empty() {
                    self.end_group();
                }
            }
            Atom::Chain => {
                let mut start = start;
                for digits in atom.split(|&byte| byte == b'-') {
                    self.push_number(start, digits);
                    start += digits.len() + 1;
                }
            }
            Atom::Value(value) => self.push(Item::Value(value)),
            Atom::Missing => self.push(Item::Missing),
            Atom::Chess { file, rank } => self.push(Item::Chess { file, rank }),
            Atom::Cells => {
                if self.after_row && atom.len() > 1 {
                    self.end_group();
                }
                atom.iter().for_each(|&drawn| self.push(Item::Cells { drawn, count: 1 }));
                self.after_row = atom.len() > 1;
            }
            Atom::Counted(digits) => {
                self.end_group();
                self.push_number(start, digits);
                self.note_word();
            }
            Atom::Word => self.note_word(),
        }
    }

    fn note_word(&mut self) {
        self.end_group();
        self.line_has_words = true;
        self.open.after_break = true;
    }

    fn read_fen(&mut self, word: &[u8]) {
        for mut rank in word.split(|&byte| byte == b'/') {
            self.end_group();
            while let [first, after_first @ ..] = rank {
                let (digits, after_run) = split_digits(rank);
                let (drawn, count) =
                    if digits.is_empty() { (*first, 1) } else { (b'.', value_of(digits)) };
                self.push(Item::Cells { drawn, count });
                rank = if digits.is_empty() { after_first } else { after_run };
            }
            self.open.is_fen = true;
        }
        self.end_group();
    }

    fn open_length(&self) -> usize {
        self.items.len() - self.open.start as usize
    }

    fn push_number(&mut self, start: usize, digits: &[u8]) {
        self.push(Item::Number {
            start: start as u32,
            length: digits.len().min(u16::MAX.into()) as u16,
        });
    }

    fn push(&mut self, item: Item) {
        if self.open_length() == 0 {
            self.open.line = self.line;
        } else if self.delimiter != b';' && !matches!(item, Item::Cells { .. }) {
            self.has_other_separators = true;
        }
        self.items.push(item);
        self.delimiter = 0;
        self.after_row = false;
        self.just_closed = false;
    }

    fn end_group(&mut self) {
        if self.open_length() > 0 {
            self.keep_group();
        }
    }

    fn keep_group(&mut self) {
        let end = self.items.len() as u32;
        self.groups.push(Group {
            end,
            bracket: self.brackets.last().copied().unwrap_or(0),
            ..self.open
        });
        self.open = Group { start: end, line: self.line, ..Group::default() };
        self.delimiter = 0;
        self.after_row = false;
        self.has_other_separators = false;
    }

    fn close_bracket(&mut self) {
        // An empty pair of square brackets is the solution of N=0.
        if self.open_length() > 0
            || (self.delimiter == b'['
                && self.brackets.last() == Some(&b'[')
                && !self.open.is_quoted
                && self.follows_its_bracket())
        {
            self.keep_group();
        } else {
            self.open.after_break = true;
        }
        self.brackets.pop();
        self.delimiter = 0;
        self.just_closed = true;
    }

    fn follows_its_bracket(&self) -> bool {
        self.text[..self.at - 1].iter().rfind(|&&byte| byte != b' ') == Some(&b'[')
    }

    fn end_line(&mut self) {
        let ends_in_number =
            self.open_length() > 0 && !matches!(self.items.last(), Some(Item::Cells { .. }));
        let is_wrapped_list = !self.brackets.is_empty() && self.delimiter == b',' && ends_in_number;
        if self.brackets.is_empty()
            && self.open_length() > 0
            && is_made_of(&[self.delimiter], b",;\t")
        {
            self.push(Item::Cells { drawn: b' ', count: 1 });
        }
        if !is_wrapped_list {
            self.end_group();
            self.open.after_break |= self.line_start == self.groups.len();
        }
        for group in &mut self.groups[self.line_start..] {
            group.in_prose = self.line_has_words && group.bracket == 0;
        }
        // A title's stray bracket, as in "N < 10", does not reach past its line.
        if self.line_has_words && !is_wrapped_list {
            while self.brackets.pop_if(|bracket| matches!(bracket, b'(' | b'<')).is_some() {}
        }
        self.line += 1;
        self.open.is_quoted &= is_wrapped_list;
        self.line_start = self.groups.len();
        self.line_has_words = false;
        self.delimiter = b'\n';
    }
}
