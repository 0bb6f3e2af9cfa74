use super::{checked, send, squares};
use crate::frontend::{Conflicts, attacked};
use crate::{Conflict, Notation, ParseError, ParseOptions, Parsed, Unwritable};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The boards in a text, or why it was refused.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Reading {
    Parsed(Parsed),
    Refused(ParseError),
}

#[wasm_bindgen]
pub fn parse(text: &str, base: Option<usize>, by_column: bool, size: Option<usize>) -> Ts<Reading> {
    let parsed = crate::parse(text, ParseOptions { base, by_column, size });
    send(&parsed.map_or_else(Reading::Refused, Reading::Parsed))
}

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Notations([Notation; 8]);

#[wasm_bindgen]
pub fn notations() -> Ts<Notations> {
    send(&Notations(Notation::ALL))
}

/// A solution as text, or why it cannot be written.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Written {
    Text { text: String },
    TooLarge,
    Misread,
}

#[wasm_bindgen]
pub fn format(solution: &[usize], notation: &str) -> Ts<Written> {
    let notation = Notation::ALL.into_iter().find(|known| known.name() == notation);
    send(&match crate::format(solution, checked(notation.ok_or(()))) {
        Ok(text) => Written::Text { text },
        Err(Unwritable::TooLarge) => Written::TooLarge,
        Err(Unwritable::Misread) => Written::Misread,
    })
}

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Pairs(Vec<Conflict>);

/// The first `most` attacking pairs.
#[wasm_bindgen]
pub fn conflicts(queens: &[usize], most: usize) -> Ts<Pairs> {
    send(&Pairs(Conflicts::new(&squares(queens)).take(most).collect()))
}

#[wasm_bindgen(js_name = attackedSquares)]
pub fn attacked_squares(n: usize, queens: &[usize]) -> Vec<u32> {
    attacked(n, &squares(queens))
}
