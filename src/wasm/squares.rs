use super::arguments::{Argument, Checked};
use super::send;
use crate::frontend::{self, NamedSquares};
use crate::{Line, Square};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Squares by their chess names, which leave nothing to guess.
#[wasm_bindgen(js_name = writeSquares)]
pub fn write_squares(
    n: usize,
    #[wasm_bindgen(unchecked_param_type = "Square[]")] squares: JsValue,
) -> Checked<String> {
    Ok(frontend::write_squares(n, &Argument::new("squares", squares).squares(n)?))
}

/// A list of square names. Any other text gives nothing.
#[wasm_bindgen(js_name = readSquares)]
pub fn read_squares(text: &str, size: Option<usize>) -> Option<Ts<NamedSquares>> {
    frontend::read_squares(text, size).as_ref().map(send)
}

#[wasm_bindgen(js_name = lineBetween)]
pub fn line_between(row: usize, col: usize, to_row: usize, to_col: usize) -> Option<Ts<Line>> {
    Line::between(Square { row, col }, Square { row: to_row, col: to_col }).as_ref().map(send)
}

/// The numbers of a square's column, diagonal and antidiagonal.
#[wasm_bindgen(js_name = linesThrough)]
pub fn lines_through(n: usize, row: usize, col: usize) -> Vec<usize> {
    Square { row, col }.lines(n).into()
}
