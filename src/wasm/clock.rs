//! Does long work in slices, each as long as the front end allows.

use wasm_bindgen::prelude::*;
use web_sys::Performance;

#[wasm_bindgen]
extern "C" {
    /// web-sys reaches this only through `window`, which a worker and Node do not have.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}

/// Repeats a small piece of work until it gives a result, or `millis` have passed.
pub fn result_within<T>(millis: f64, mut piece: impl FnMut() -> Option<T>) -> Option<T> {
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
pub fn within(millis: f64, mut piece: impl FnMut() -> bool) -> bool {
    result_within(millis, || piece().then_some(())).is_some()
}
