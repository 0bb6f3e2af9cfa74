use super::{checked, result_within, send, squares};
use crate::frontend::{self, Conflicts, Report};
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
    Text {
        text: String,
    },
    /// `largest` is none where the limit is the length of the text.
    TooLarge {
        largest: Option<usize>,
    },
    Misread,
}

#[wasm_bindgen]
pub fn format(solution: &[usize], notation: &str) -> Ts<Written> {
    let named = Notation::ALL.into_iter().find(|known| known.name() == notation);
    let notation = checked(named.ok_or(()));
    send(&match crate::format(solution, notation) {
        Ok(text) => Written::Text { text },
        Err(Unwritable::TooLarge) => Written::TooLarge { largest: notation.largest() },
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

/// The verdict on a text, or why it was refused.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Checked {
    Report(Box<Report>),
    Refused(ParseError),
}

#[wasm_bindgen]
pub struct Checker(Result<frontend::Checker, ParseError>);

#[wasm_bindgen]
impl Checker {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, base: Option<usize>, by_column: bool, usual_size: usize) -> Self {
        Self(frontend::Checker::new(text, ParseOptions { base, by_column, size: None }, usual_size))
    }

    /// The result, if `millis` is enough to reach it.
    pub fn work(&mut self, millis: f64) -> Option<Ts<Checked>> {
        let result = match &mut self.0 {
            Ok(checker) => {
                Checked::Report(Box::new(result_within(millis, || checker.work().cloned())?))
            }
            Err(error) => Checked::Refused(*error),
        };
        Some(send(&result))
    }
}
