//! Links the library and its bindings, which are in `src/wasm`, into a wasm module.
//!
//! This is a crate of its own because Cargo skips link-time optimisation for a crate that is also
//! a Rust library, and without that a module is over a quarter larger.

#[cfg(target_arch = "wasm32")]
use n_queens as _;
