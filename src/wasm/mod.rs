//! The bindings. They check JavaScript's arguments, call the library and convert its results.

mod arguments;
mod clock;
#[cfg(feature = "wasm-solve")]
mod count;
#[cfg(feature = "wasm-solve")]
mod play;
#[cfg(feature = "wasm-solve")]
mod predict;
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
#[cfg(feature = "wasm-trace")]
mod trace;
#[cfg(feature = "wasm-solve")]
mod write;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Smaller and faster than the default allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A panic reaches JavaScript as a bare trap, so its message goes to the console first. The search
/// module, when built alone, has no room for that: it is 2 kB of the core script's 65.
#[cfg(any(feature = "wasm-solve", feature = "wasm-read", feature = "wasm-trace"))]
#[wasm_bindgen(start, private)]
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// A value as a plain JavaScript object, of the type that is generated for it.
fn send<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::from_rust(value).ok().unwrap_throw()
}
