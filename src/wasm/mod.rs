//! Conversions between JavaScript and the library. The JavaScript side checks every argument
//! first, because wasm-bindgen would wrap or truncate a bad number without a word.

mod count;
mod json;
mod notation;
mod search;
mod shapes;
mod solve;

use crate::{Puzzle, Square};
use json::send;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // Pages, workers and Node all have this global, but only pages have `window`.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

/// Smaller and faster than the default allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A release build traps without a message: see scripts/wasm.js.
#[cfg(debug_assertions)]
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|info| web_sys::console::error_1(&info.to_string().into())));
}

/// Repeats a small piece of work until it reports that it is finished, or `millis` have passed.
#[inline(never)]
fn within(millis: f64, piece: &mut dyn FnMut() -> bool) -> bool {
    // Reading the clock costs as much as a small piece, so work with no deadline never does.
    if millis == f64::INFINITY {
        while !piece() {}
        return true;
    }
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

/// Squares cross as one flat list: row, column, row, column.
#[inline(never)]
fn squares(flat: &[usize]) -> Vec<Square> {
    flat.chunks_exact(2).map(|pair| Square::new(pair[0], pair[1])).collect()
}

#[inline(never)]
fn puzzle(n: usize, queens: &[usize], blocked: &[usize]) -> Puzzle {
    let puzzle = checked(Puzzle::new(n));
    checked(checked(puzzle.with_queens(squares(queens))).with_blocked(squares(blocked)))
}
