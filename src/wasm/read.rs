use super::{checked, result_within, send, squares};
use crate::frontend::{self, CheckOptions, Conflicts, ReadOptions, Report};
use crate::{Conflict, Notation, ParseError, Square, Unwritable};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Takes each board as it is read, so that the module never holds them all.
    #[wasm_bindgen(
        typescript_type = "{ add(n: number, queens: Uint32Array, blocked: Uint32Array): void }"
    )]
    pub type BoardSink;

    #[wasm_bindgen(method)]
    fn add(this: &BoardSink, n: usize, queens: &[usize], blocked: &[usize]);
}

fn notation_named(name: &str) -> Option<Notation> {
    Notation::ALL.into_iter().find(|known| known.name() == name)
}

fn flat(squares: &[Square]) -> Vec<usize> {
    squares.iter().flat_map(|square| [square.row, square.col]).collect()
}

/// How a text was read, or why it was refused.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Reading {
    Read {
        notation: Notation,
        #[tsify(type = "0 | 1 | null")]
        base: Option<usize>,
    },
    Refused(ParseError),
}

/// An empty `notation` is told from the text.
#[wasm_bindgen]
pub fn parse(
    text: &str,
    notation: &str,
    base: Option<usize>,
    by_column: Option<bool>,
    size: Option<usize>,
    sink: &BoardSink,
) -> Ts<Reading> {
    let notation = notation_named(notation);
    let options = ReadOptions { base, by_column, size, notation, ..ReadOptions::default() };
    let form = frontend::for_each_board(text, options, &mut |board| {
        sink.add(board.n, &flat(&board.queens), &flat(&board.blocked));
    });
    send(&match form {
        Ok(form) => Reading::Read { notation: form.notation, base: form.base },
        Err(error) => Reading::Refused(error),
    })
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
    let notation = checked(notation_named(notation).ok_or(()));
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
    /// `notation` may also be "count".
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &str,
        notation: &str,
        base: Option<usize>,
        by_column: Option<bool>,
        size: Option<usize>,
        likely_size: Option<usize>,
        is_output: bool,
        page: u32,
    ) -> Self {
        let is_count = notation == "count";
        let notation = notation_named(notation);
        let read = ReadOptions { base, by_column, size, likely_size, notation, is_output };
        let options = CheckOptions { read, is_count, page: page.into() };
        Self(frontend::Checker::new(text, options))
    }

    /// The lines that were passed over. They can be millions, so they are not in the report.
    #[wasm_bindgen(js_name = takeSkipped)]
    pub fn take_skipped(&mut self) -> Vec<u32> {
        self.0.as_mut().map_or(Vec::new(), frontend::Checker::take_skipped)
    }

    /// The result, if `millis` is enough to reach it.
    pub fn work(&mut self, millis: f64) -> Option<Ts<Checked>> {
        let result = match &mut self.0 {
            Ok(checker) => result_within(millis, || checker.work().map(|it| it.cloned()))?,
            Err(error) => Err(*error),
        };
        Some(send(
            &result.map_or_else(Checked::Refused, |report| Checked::Report(Box::new(report))),
        ))
    }
}
