use super::send;
use crate::{Notation, frontend};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Text {
    notation: Notation,
    text: String,
}

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Texts(Vec<Text>);

/// A solution as it is shown, in each notation that has room for it.
#[wasm_bindgen(js_name = writeSolution)]
pub fn write_solution(solution: &[usize], base: usize, by_column: bool) -> Ts<Texts> {
    let write = |notation| {
        Some(Text {
            notation,
            text: frontend::write_as_shown(solution, notation, base, by_column).ok()?,
        })
    };
    send(&Texts(Notation::ALL.into_iter().filter_map(write).collect()))
}
