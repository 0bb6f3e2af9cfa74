//! The shape of a program's source, as its parser found it, in words that fit every language.

use serde::Deserialize;

/// The first and the last of some lines, from 1.
pub type Lines = [u32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum PartKind {
    Function,
    Loop,
    /// What a loop goes through, or goes on for.
    Range,
    /// An `if` with all its branches.
    Branch,
    Condition,
    /// A `return` or a `break`.
    Exit,
    /// A statement by which a program raises an error of its own.
    Raise,
    Call,
    /// A statement that may change the variable that it names.
    Write,
    /// Any mention of a variable.
    Name,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[cfg_attr(feature = "bindings", tsify(rename = "OutlinePart"))]
pub struct Part {
    pub kind: PartKind,
    /// Empty if it has none.
    pub name: String,
    pub lines: Lines,
    /// The place after the last part that is inside it.
    pub end: usize,
}

/// The parts in the order of the source, each followed by those inside it.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Outline(pub Vec<Part>);

impl Outline {
    pub fn all(&self, kind: PartKind) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&part| self[part].kind == kind)
    }

    pub fn inside(&self, outer: usize, kind: PartKind) -> impl Iterator<Item = usize> {
        (outer + 1..self[outer].end).filter(move |&part| self[part].kind == kind)
    }

    pub fn holds(&self, outer: usize, part: usize) -> bool {
        (outer..self[outer].end).contains(&part)
    }

    /// The parts of a kind that hold this one, innermost first.
    pub fn around(&self, part: usize, kind: PartKind) -> impl Iterator<Item = usize> {
        (0..part).rev().filter(move |&outer| self[outer].kind == kind && self.holds(outer, part))
    }

    pub fn names_in(&self, outer: usize) -> impl Iterator<Item = &str> {
        self.inside(outer, PartKind::Name).map(|part| self[part].name.as_str())
    }

    pub fn function_named(&self, name: &str) -> Option<usize> {
        self.all(PartKind::Function).find(|&part| !name.is_empty() && self[part].name == name)
    }

    /// The lines from the first of some parts to the last.
    pub fn span(&self, parts: impl IntoIterator<Item = usize>) -> Option<Lines> {
        let lines = parts.into_iter().map(|part| self[part].lines);
        lines.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
    }

    pub fn raises_on(&self, line: u32) -> bool {
        self.all(PartKind::Raise).any(|it| (self[it].lines[0]..=self[it].lines[1]).contains(&line))
    }
}

impl std::ops::Index<usize> for Outline {
    type Output = Part;

    fn index(&self, place: usize) -> &Part {
        &self.0[place]
    }
}
