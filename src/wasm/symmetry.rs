use super::arguments::{self, Checked};
use super::send;
use crate::frontend::{self, Pose};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Poses(Vec<Pose>);

#[wasm_bindgen]
pub fn poses(
    #[wasm_bindgen(unchecked_param_type = "{ n: number } & Constraints")] position: JsValue,
    solution: &[usize],
    by_column: bool,
) -> Checked<Ts<Poses>> {
    Ok(send(&Poses(frontend::poses(&arguments::position(position)?, solution, by_column))))
}
