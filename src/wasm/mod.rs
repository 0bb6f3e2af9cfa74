//! Conversions between JavaScript and the library. The JavaScript side checks every argument
//! first, because wasm-bindgen would wrap or truncate a bad number without an error.

#[cfg(feature = "wasm-solve")]
mod count;
#[cfg(feature = "wasm-solve")]
mod play;
#[cfg(feature = "wasm-read")]
mod read;
#[cfg(feature = "wasm-search")]
mod search;
#[cfg(feature = "wasm-solve")]
mod solve;
#[cfg(feature = "wasm-search")]
mod squares;
#[cfg(feature = "wasm-search")]
mod step;
#[cfg(feature = "wasm-solve")]
mod symmetry;

use crate::Square;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Smaller and faster than the default allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Repeats a small piece of work until it gives a result, or `millis` have passed.
fn result_within<T>(millis: f64, mut piece: impl FnMut() -> Option<T>) -> Option<T> {
    // Reading the clock costs as much as a small piece, so work with no deadline never does.
    let deadline = millis.is_finite().then(|| now() + millis);
    loop {
        let result = piece();
        if result.is_some() || deadline.is_some_and(|deadline| now() >= deadline) {
            return result;
        }
    }
}

/// The same, for work that only says whether it is finished.
#[cfg(any(feature = "wasm-search", feature = "wasm-solve"))]
fn within(millis: f64, mut piece: impl FnMut() -> bool) -> bool {
    result_within(millis, || piece().then_some(())).is_some()
}

/// Unwraps a result whose arguments the JavaScript side has already checked.
fn checked<T, E>(result: Result<T, E>) -> T {
    result.unwrap_or_else(|_| wasm_bindgen::throw_str("n-queens: unchecked argument"))
}

/// A value as a plain JavaScript object, of the type that is generated for it.
fn send<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    checked(Ts::from_rust(value))
}

/// Squares arrive as one flat list: row, column, row, column.
fn squares(flat: &[usize]) -> Vec<Square> {
    flat.chunks_exact(2).map(|pair| Square::new(pair[0], pair[1])).collect()
}

#[cfg(any(feature = "wasm-search", feature = "wasm-solve"))]
fn puzzle(n: usize, queens: &[usize], blocked: &[usize]) -> crate::Puzzle {
    let empty = checked(crate::Puzzle::new(n));
    let with_queens = checked(empty.with_queens(squares(queens)));
    checked(with_queens.with_blocked(squares(blocked)))
}
