use super::json::{Json, ToJson, send};
use super::squares;
use crate::board::{Conflicts, attacked};
use crate::{Board, Cause, Conflict, Notation, ParseError, ParseOptions, Parsed};
use wasm_bindgen::prelude::*;

impl ToJson for Notation {
    fn write(&self, json: &mut Json) {
        self.name().write(json);
    }
}

impl ToJson for Board {
    fn write(&self, json: &mut Json) {
        json.object(&[
            ("n", &self.n),
            ("queens", &self.queens),
            ("blocked", &self.blocked),
            ("line", &self.line),
        ]);
    }
}

impl ToJson for Conflict {
    fn write(&self, json: &mut Json) {
        json.object(&[("a", &self.attacker), ("b", &self.target), ("line", &self.line)]);
    }
}

impl ToJson for Result<Parsed, ParseError> {
    fn write(&self, json: &mut Json) {
        let ParseError { line, cause } = match self {
            Ok(Parsed { boards, notation, base }) => {
                return json.object(&[
                    ("count", &boards.len()),
                    ("notation", notation),
                    ("base", base),
                ]);
            }
            Err(error) => error,
        };
        let (cause, numbers) = match *cause {
            Cause::TooLong => ("tooLong", [0; 3]),
            Cause::NoBoard => ("noBoard", [0; 3]),
            Cause::AmbiguousBase => ("ambiguousBase", [0; 3]),
            Cause::AmbiguousSize => ("ambiguousSize", [0; 3]),
            Cause::Unclosed => ("unclosed", [0; 3]),
            Cause::OffBoard { value, n } => ("offBoard", [n, value, 0]),
            Cause::Ragged { row, length, n } => ("ragged", [n, row, length]),
            Cause::Length { length, n } => ("length", [n, length, 0]),
            Cause::RowCount { rows, n } => ("rowCount", [n, rows, 0]),
        };
        json.object(&[("cause", &cause), ("line", line), ("numbers", &numbers.as_slice())]);
    }
}

/// A parsed text. Its boards are fetched one at a time, so that millions can be checked in slices.
#[wasm_bindgen]
pub struct Reading(Result<Parsed, ParseError>);

#[wasm_bindgen]
impl Reading {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, base: Option<usize>, by_column: bool, size: Option<usize>) -> Self {
        Self(crate::parse(text, ParseOptions { base, by_column, size }))
    }

    pub fn outcome(&self) -> JsValue {
        send(&self.0)
    }

    pub fn board(&self, place: usize) -> JsValue {
        self.0.as_ref().map_or(JsValue::NULL, |parsed| send(&parsed.boards[place]))
    }
}

#[wasm_bindgen(js_name = notationNames)]
pub fn notation_names() -> JsValue {
    send(&Notation::ALL.as_slice())
}

/// The text, or whether the board was too large.
#[wasm_bindgen]
pub fn format(solution: &[usize], notation: usize) -> JsValue {
    match crate::format(solution, Notation::ALL[notation]) {
        Ok(text) => JsValue::from_str(&text),
        Err(error) => (error == crate::Unwritable::TooLarge).into(),
    }
}

#[wasm_bindgen]
pub fn conflicts(queens: &[usize], most: usize) -> JsValue {
    send(&Conflicts::new(&squares(queens)).take(most).collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = attackedSquares)]
pub fn attacked_squares(n: usize, queens: &[usize]) -> JsValue {
    send(&attacked(n, &squares(queens)))
}
