use super::{send, squares};
use crate::{Board, Notation, frontend};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = writeSquares)]
pub fn write_squares(n: usize, flat: &[usize]) -> String {
    frontend::write_squares(n, &squares(flat))
}

/// What `writeSquares` writes, as a board's queens. Any other text gives nothing.
#[wasm_bindgen(js_name = readSquares)]
pub fn read_squares(text: &str, size: Option<usize>) -> Option<Ts<Board>> {
    let (n, queens) = frontend::read_squares(text, size)?;
    Some(send(&Board { n, queens, blocked: Vec::new(), line: 1 }))
}

#[derive(Serialize, Tsify)]
pub struct Text {
    notation: Notation,
    text: String,
}

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Texts(Vec<Text>);

/// A solution in each notation that has room for it.
#[wasm_bindgen(js_name = writeSolution)]
pub fn write_solution(solution: &[usize]) -> Ts<Texts> {
    let write = |notation| Some(Text { notation, text: frontend::write(solution, notation).ok()? });
    send(&Texts(Notation::ALL.into_iter().filter_map(write).collect()))
}
