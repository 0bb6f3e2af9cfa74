//! Cuts a text into runs, and keeps only the one at hand. Brackets, quotes, separators and words
//! decide where a run ends, so no reader has to know about them.

use super::Cause;
use super::atom::{
    Atom, atoms, classify, digit_runs, first_atom, is_made_of, one_square, split_digits, value_of,
};
use super::run::{Item, Kind, Run};
use super::text::{Line, Text};

pub fn for_each_run(text: &Text, visit: &mut dyn FnMut(&Run)) {
    let mut lexer = Lexer {
        run: Run { text: &text.bytes, ..Run::default() },
        visit,
        most_items: text.most_squares(),
        line: Line { number: 0, start: 0, bytes: &[] },
        has_words: false,
        is_barred: false,
        at: 0,
        item_end: 0,
        opened: 0,
        delimiter: 0,
    };
    text.lines().for_each(|line| lexer.read_line(line));
}

/// A lone number that opens the text, as in `8` or `N = 8`.
pub fn opening_number(text: &Text) -> Option<usize> {
    let line = text.lines().find(|line| line.bytes.iter().any(u8::is_ascii_digit))?;
    let mut numbers = atoms(line.bytes).filter(|atom| classify(atom) != Atom::Word);
    let only = numbers.next().filter(|_| numbers.next().is_none())?;
    matches!(classify(only), Atom::Number(_)).then(|| value_of(split_digits(only).0) as usize)
}

struct Lexer<'a, 'v> {
    run: Run<'a>,
    visit: &'v mut dyn FnMut(&Run),
    most_items: usize,
    line: Line<'a>,
    has_words: bool,
    /// Whether the line has enough bars to stand between squares.
    is_barred: bool,
    at: usize,
    item_end: usize,
    /// The bracket that the run follows directly, or 0.
    opened: u8,
    /// The delimiter since the last item, `\n` at the start of a line, or else a space.
    delimiter: u8,
}

impl<'a> Lexer<'a, '_> {
    fn read_line(&mut self, line: Line<'a>) {
        let Line { bytes, start, .. } = line;
        self.line = line;
        self.has_words = bytes.iter().any(u8::is_ascii_alphabetic)
            && atoms(bytes).any(|atom| self.classify(atom) == Atom::Word);
        self.is_barred = bytes.iter().filter(|&&byte| byte == b'|').count() > 2;
        self.at = start;
        if self.run.items.is_empty() {
            self.delimiter = b'\n';
            self.run.after_break |= bytes.trim_ascii().is_empty();
        }
        while let rest @ [_, ..] = &bytes[self.at - start..] {
            self.at += self.read_next(rest);
        }
        self.end_line();
    }

    /// Q1, Q2 and so on are queens in a picture, and names anywhere else.
    fn classify(&self, atom: &[u8]) -> Atom {
        match classify(atom) {
            Atom::Word if self.is_numbered_queen(atom) => Atom::Marks,
            other => other,
        }
    }

    fn is_numbered_queen(&self, atom: &[u8]) -> bool {
        matches!(atom, [b'q', b'0'..=b'9'] | [b'q', b'0'..=b'9', b'0'..=b'9'])
            && self.line.bytes.iter().take(12).any(|byte| b"._-".contains(byte))
    }

    /// Reads the start of `rest`, and says how many characters that was.
    fn read_next(&mut self, rest: &[u8]) -> usize {
        let byte = rest[0];
        let follows_cell = || self.run.items.last().is_some_and(|item| item.kind == Kind::Cell);
        match *rest {
            [b' ', ..] => {}
            // A board drawn as [ ][Q][ ][ ].
            [
                b'[',
                mark @ (b' ' | b'q' | b'.' | b'*' | b'x' | b'_' | b'-'),
                b']',
                ref next @ ..,
            ] if next.trim_ascii_start().starts_with(b"[") || follows_cell() => {
                self.push(Kind::Cell, mark.into(), 3);
                return 3;
            }
            // A quoted space, as opposed to the gap between two quoted things.
            [b'"' | b'\'', b' ', b'"' | b'\'', b',' | b']', ..] => {
                self.push(Kind::Cell, b'.'.into(), 3);
                return 3;
            }
            [b'[' | b'(' | b'{' | b'<', ..] => {
                if self.opened != 0 && self.run.last_line < self.line.number {
                    self.note_unclosed();
                }
                self.end_run(0);
                self.opened = byte;
                self.delimiter = byte;
            }
            [b']' | b')' | b'}' | b'>', ..] => self.close_bracket(),
            [b'|', ref field @ ..] => return 1 + self.read_field(field),
            [b',' | b';' | b'\t', ..] => {
                if self.delimiter == byte || self.delimiter == b'\n' && self.opened == 0 {
                    self.push(Kind::Blank, 0, 0);
                }
                if byte != b'\t' || !matches!(self.delimiter, b',' | b';') {
                    self.delimiter = byte;
                }
            }
            [b':' | b'=' | b'/' | b'\\', ..] => self.end_run(0),
            [b'"' | b'\'' | b'`', ..] => self.run.is_quoted = true,
            _ => return self.read_atom(rest),
        }
        1
    }

    /// Takes what follows a bar, if that is one square up to the next bar.
    fn read_field(&mut self, rest: &[u8]) -> usize {
        self.delimiter = b'|';
        let end = rest.iter().take(16).position(|&byte| byte == b'|').filter(|_| self.is_barred);
        let Some((width, mark)) = end.and_then(|end| Some((end, one_square(&rest[..end])?))) else {
            return 0;
        };
        self.push(Kind::Cell, mark.into(), width);
        width
    }

    fn read_atom(&mut self, rest: &[u8]) -> usize {
        let atom = first_atom(rest);
        let at = self.at as u32;
        // NumPy shows a number in a list as np.int64(3).
        if atom.starts_with(b"np.int")
            && let [b'(', inner @ ..] = &rest[atom.len()..]
            && let (digits @ [_, ..], [b')', ..]) = split_digits(inner)
        {
            self.push(Kind::Value, value_of(digits), 0);
            return atom.len() + digits.len() + 2;
        }
        match self.classify(atom) {
            Atom::Number(digits) => {
                self.push(Kind::Number, at, digits);
                // The "1." of a numbered line.
                if atom.ends_with(b".") && self.run.items.len() == 1 && self.opened == 0 {
                    self.end_run(0);
                }
            }
            Atom::Chain => digit_runs(atom).for_each(|(place, digits)| {
                self.push(Kind::Number, at + place as u32, digits.len())
            }),
            Atom::Value(value) => self.push(Kind::Value, value, atom.len()),
            Atom::Missing => self.push(Kind::Missing, 0, atom.len()),
            Atom::Marks if self.is_numbered_queen(atom) => {
                self.push(Kind::Cell, b'q'.into(), atom.len())
            }
            Atom::Marks => self.push(Kind::Marks, at, atom.len()),
            Atom::Negative => {
                self.push_flaw(Cause::Negative { value: value_of(&atom[1..]) as usize })
            }
            // Set apart from a list, it is more likely a time.
            Atom::Fraction if self.opened != 0 || self.at - self.item_end < 2 => {
                self.push_flaw(Cause::Fraction)
            }
            _ if self.opened != 0
                && matches!(self.run.items[..], [.., before, _] if before.is_number())
                && self.delimiter == b',' =>
            {
                self.push_flaw(Cause::Stray { place: self.run.items.len() + 1 });
            }
            _ => {
                self.end_run(0);
                self.run.after_break = true;
            }
        }
        atom.len()
    }

    fn push_flaw(&mut self, cause: Cause) {
        self.push(Kind::Missing, 0, 1);
        self.run.flaw.get_or_insert(cause);
    }

    fn push(&mut self, kind: Kind, at: u32, width: usize) {
        if !matches!(kind, Kind::Blank | Kind::Cell) {
            self.part_at_new_separator(width);
        }
        match self.run.items.len() {
            0 => {
                self.run.line = self.line.number;
                self.run.label = &self.line.bytes[..self.at - self.line.start];
            }
            1 => self.run.separator = self.delimiter,
            _ => {}
        }
        if self.run.items.len() < self.most_items && width <= u16::MAX.into() {
            let gap = self.at.saturating_sub(self.item_end).min(255) as u8;
            self.run.items.push(Item { kind, at, width: width as u16, gap });
        } else {
            self.run.flaw = Some(Cause::Crowded);
        }
        self.run.last_line = self.line.number;
        self.item_end = self.at + width;
        self.delimiter = b' ';
    }

    /// One list keeps to one separator. Another one starts the next list, as in `0,1 1,3`, or
    /// shows that the first item was a label, as in `1 | 2 4 1 3`.
    fn part_at_new_separator(&mut self, width: usize) {
        let [old, new] = [self.run.separator, self.delimiter]
            .map(|byte| if byte == b'\t' { b' ' } else { byte });
        let [.., before, last] = self.run.items[..] else { return };
        let is_plain = |item: Item| !matches!(item.kind, Kind::Blank | Kind::Cell);
        let is_loose = old == b',' && new == b' ' && last.gap > 1;
        if old == new
            || is_loose
            || !is_plain(before)
            || !is_plain(last)
            || self.opened != 0 && new != b';'
        {
            return;
        }
        let next = self.run.text[self.at + width..].iter().find(|&&byte| byte != b' ');
        let goes_on =
            next.is_some_and(|&byte| byte == new || new == b' ' && byte != old && byte != b'\n');
        if self.run.items.len() > 2 || !goes_on {
            return self.end_run(0);
        }
        self.run.items.pop();
        self.end_run(0);
        self.run.items.push(last);
        self.delimiter = new;
    }

    fn end_run(&mut self, bracket: u8) {
        if !self.run.items.is_empty() {
            self.emit(bracket);
        }
        self.opened = 0;
        self.delimiter = b' ';
    }

    fn emit(&mut self, bracket: u8) {
        let run = &mut self.run;
        run.bracket = bracket;
        run.in_prose = self.has_words && bracket == 0;
        (self.visit)(run);
        run.items.clear();
        (run.after_break, run.is_quoted, run.flaw, run.separator) = (false, false, None, 0);
    }

    fn close_bracket(&mut self) {
        if self.run.items.is_empty() && self.delimiter == b'[' && !self.run.is_quoted {
            // An empty list.
            (self.run.line, self.run.last_line) = (self.line.number, self.line.number);
            self.emit(b'[');
        } else if self.run.items.is_empty() {
            self.run.after_break = true;
        }
        self.end_run(self.opened);
    }

    fn note_unclosed(&mut self) {
        if self.run.items.len() > 1 {
            self.run.flaw.get_or_insert(Cause::Unclosed);
        }
    }

    fn end_line(&mut self) {
        if self.run.items.is_empty() {
            // A title's stray bracket, as in "N < 10", does not reach past its line.
            if self.has_words && self.opened != b'[' {
                self.opened = 0;
            }
            self.run.is_quoted = false;
        } else if self.opened == 0 {
            if is_made_of(&[self.delimiter], b",;\t") {
                self.push(Kind::Blank, 0, 0);
            }
            self.end_run(0);
        } else if !self.wraps() {
            self.end_run(0);
        }
    }

    /// Whether a run in a bracket goes on in the next line. It notes one that is cut off.
    fn wraps(&mut self) -> bool {
        let following = &self.run.text[self.at..];
        let next = following.iter().take(200).find(|byte| !byte.is_ascii_whitespace());
        // NumPy wraps without commas, so only a number too large for the line shows it.
        let items = self.run.items.len();
        let is_unfinished =
            || items > 1000 || self.run.values().any(|value| value as usize > items);
        match next {
            Some(b']' | b')' | b'}') => true,
            Some(_) if self.delimiter == b',' => true,
            Some(b'0'..=b'9') => self.opened == b'[' && is_unfinished(),
            None | Some(b'[' | b'(' | b'{') => {
                self.note_unclosed();
                false
            }
            Some(_) => false,
        }
    }
}
