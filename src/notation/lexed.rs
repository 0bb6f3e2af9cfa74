//! What the lexer makes of a text, and the readers work from.

use super::atom::value_of;

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    /// Where its digits are in the text. They matter one by one in a digit string.
    Number {
        start: u32,
        length: u16,
    },
    /// A number whose digits are not written out.
    Value(u32),
    Missing,
    /// Some squares of a picture, all drawn with one character; a space where nothing is drawn.
    Cells {
        drawn: u8,
        count: u32,
    },
    Chess {
        file: u8,
        rank: u32,
    },
}

/// Items that belong together: a list, a pair, or a row of a picture.
#[derive(Clone, Copy, Default)]
pub struct Group {
    /// Its items, as places in the text's items.
    pub start: u32,
    pub end: u32,
    pub line: u32,
    /// The innermost bracket around it, or 0.
    pub bracket: u8,
    /// Whether it stands unbracketed on a line with words, where it may be part of a title.
    pub in_prose: bool,
    /// Whether a blank line, a word or the end of an outer bracket comes before it.
    pub after_break: bool,
    pub is_quoted: bool,
    pub is_fen: bool,
}

pub struct Lexed {
    pub text: Vec<u8>,
    pub items: Vec<Item>,
    pub groups: Vec<Group>,
}

impl Lexed {
    pub fn items(&self, group: &Group) -> &[Item] {
        &self.items[group.start as usize..group.end as usize]
    }

    /// The digits of a number, and none of anything else.
    pub fn digits(&self, item: Item) -> &[u8] {
        match item {
            Item::Number { start, length } => &self.text[start as usize..][..length.into()],
            Item::Value(value @ 0..=9) => &b"0123456789"[value as usize..][..1],
            _ => &[],
        }
    }

    pub fn value(&self, item: Item) -> Option<usize> {
        match item {
            Item::Number { .. } => Some(value_of(self.digits(item)) as usize),
            Item::Value(value) => Some(value as usize),
            _ => None,
        }
    }

    pub fn numbers_in(&self, group: &Group) -> usize {
        self.items(group)
            .iter()
            .filter(|item| matches!(item, Item::Number { .. } | Item::Value(_)))
            .count()
    }

    /// A lone number that opens the text, as in `8` or `N = 8`.
    pub fn opening_number(&self) -> Option<usize> {
        let [only] = *self.items(self.groups.first()?) else { return None };
        self.value(only)
    }
}
