//! Items that stand together: a list, a pair, or a row of a picture.

use super::Cause;
use super::atom::value_of;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Number,
    /// A number whose digits are not written out.
    Value,
    /// A row with no queen: -1, None or null.
    Missing,
    /// Characters that draw squares.
    Marks,
    /// One square, between bars or in brackets of its own.
    Cell,
    /// Nothing, between two delimiters.
    Blank,
}

/// It is kept to eight bytes, since a list may have millions.
#[derive(Clone, Copy)]
pub struct Item {
    pub kind: Kind,
    /// Where it is in the text; for a `Value` the value, and for a `Cell` its mark.
    pub at: u32,
    pub width: u16,
    /// How many characters come between it and the item before.
    pub gap: u8,
}

impl Item {
    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Value)
    }
}

#[derive(Default)]
pub struct Run<'a> {
    pub text: &'a [u8],
    pub items: Vec<Item>,
    pub line: u32,
    pub last_line: u32,
    /// What comes before it on its line.
    pub label: &'a [u8],
    /// The bracket that holds it and nothing else, or 0.
    pub bracket: u8,
    /// What stands between its first two items.
    pub separator: u8,
    /// Whether it stands unbracketed on a line with words, where it may be part of a title.
    pub in_prose: bool,
    /// Whether a blank line, a word or the end of an outer bracket comes before it.
    pub after_break: bool,
    pub is_quoted: bool,
    /// What is wrong with it, in any notation.
    pub flaw: Option<Cause>,
}

impl<'a> Run<'a> {
    /// The characters of a number or of marks, and none of anything else.
    pub fn characters(&self, item: &Item) -> &'a [u8] {
        match item.kind {
            Kind::Number | Kind::Marks => &self.text[item.at as usize..][..item.width.into()],
            _ => &[],
        }
    }

    pub fn value(&self, item: &Item) -> Option<u32> {
        match item.kind {
            Kind::Number => Some(value_of(self.characters(item))),
            Kind::Value => Some(item.at),
            _ => None,
        }
    }

    pub fn values(&self) -> impl Iterator<Item = u32> {
        self.items.iter().filter_map(|item| self.value(item))
    }

    pub fn numbers(&self) -> usize {
        self.items.iter().filter(|item| item.is_number()).count()
    }

    /// Whether its numbers are all too long for a list of its length, as in `2413 3142`.
    pub fn is_digit_strings(&self) -> bool {
        let is_long = |item: &Item| {
            let is_too_long = u32::from(item.width) > self.items.len().ilog10() + 1;
            item.kind == Kind::Number && item.width > 2 && is_too_long
        };
        let largest = || self.values().max().unwrap_or(0) as usize;
        self.items.iter().all(|item| item.kind == Kind::Blank || is_long(item))
            && largest() > self.items.len()
    }

    /// Whether it is only the numbers of the columns, in order.
    pub fn is_header(&self) -> bool {
        let first = self.values().next().unwrap_or(0).min(1);
        let is_plain = self.items.iter().all(|item| item.kind != Kind::Marks);
        is_plain
            && self.numbers() > 2
            && self.values().zip(first..).all(|(value, next)| value == next)
    }
}
