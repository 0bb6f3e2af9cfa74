use super::{puzzle, send};
use crate::frontend::{self, Pose};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Poses(Vec<Pose>);

#[wasm_bindgen]
pub fn poses(
    n: usize,
    queens: &[usize],
    blocked: &[usize],
    solution: &[usize],
    by_column: bool,
) -> Ts<Poses> {
    send(&Poses(frontend::poses(&puzzle(n, queens, blocked), solution, by_column)))
}
