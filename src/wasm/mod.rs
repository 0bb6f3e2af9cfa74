//! Conversions between JavaScript and the library. The JavaScript side checks every argument
//! first, because wasm-bindgen would wrap or truncate a bad number without a word.

mod search;
mod shapes;
mod solve;

use crate::{Puzzle, Square};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // Pages, workers and Node all have this global, but only pages have `window`.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|info| web_sys::console::error_1(&info.to_string().into())));
}

/// Repeats a small piece of work until it reports that it is finished, or `millis` have passed.
fn within(millis: f64, piece: &mut dyn FnMut() -> bool) -> bool {
    let now = || PERFORMANCE.with(web_sys::Performance::now);
    let deadline = now() + millis;
    while !piece() {
        if now() >= deadline {
            return false;
        }
    }
    true
}

/// Unwraps what the JavaScript side has already checked, without linking the error's formatting.
fn checked<T, E>(result: Result<T, E>) -> T {
    result.unwrap_or_else(|_| {
        wasm_bindgen::throw_val(js_sys::RangeError::new("n-queens: unchecked argument").into())
    })
}

fn send<T: Tsify + Serialize>(value: T) -> Ts<T>
where
    T::JsType: Clone,
{
    checked(value.into_ts())
}

/// Squares cross as one flat list: row, column, row, column.
fn squares(flat: &[usize]) -> Vec<Square> {
    flat.chunks_exact(2).map(|pair| Square::new(pair[0], pair[1])).collect()
}

fn pairs(squares: &[Square]) -> Vec<(usize, usize)> {
    squares.iter().map(|square| (square.row, square.col)).collect()
}

fn puzzle(n: usize, queens: &[usize], blocked: &[usize]) -> Puzzle {
    let puzzle = checked(Puzzle::new(n));
    checked(checked(puzzle.with_queens(squares(queens))).with_blocked(squares(blocked)))
}

fn line_name(line: crate::Line) -> &'static str {
    ["row", "column", "diagonal", "antidiagonal"][line as usize]
}
