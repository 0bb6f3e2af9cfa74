use super::arguments::{self, Argument, Checked};
use super::clock::{result_within, within};
use super::send;
use crate::Square;
use crate::frontend::{self, Assessment, Exercise, Hint};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Analysis(frontend::Analysis);

#[wasm_bindgen]
impl Analysis {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "{ n: number } & Constraints")] position: JsValue,
    ) -> Checked<Self> {
        Ok(Self(frontend::Analysis::new(&arguments::position(position)?)))
    }

    /// True once nothing that is asked for is left to work out.
    pub fn work(&mut self, with_counts: bool, millis: f64) -> bool {
        within(millis, || self.0.work(with_counts))
    }

    pub fn assessment(&self) -> Ts<Assessment> {
        send(self.0.assessment())
    }
}

#[wasm_bindgen]
pub struct HintSearch(frontend::HintSearch);

#[wasm_bindgen]
impl HintSearch {
    /// `latest` holds one square or none.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "{ n: number } & Constraints")] position: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Square[]")] latest: JsValue,
    ) -> Checked<Self> {
        let position = arguments::position(position)?;
        let latest = Argument::new("latest", latest).squares(position.n())?.pop();
        Ok(Self(frontend::HintSearch::new(&position, latest)))
    }

    /// The hint, if `millis` is enough to find it.
    pub fn work(&mut self, millis: f64) -> Option<Ts<Hint>> {
        result_within(millis, || self.0.work()).as_ref().map(send)
    }
}

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct GivenQueens(Vec<Square>);

/// The queens of a position that the attribute `locked` keeps in place.
#[wasm_bindgen(js_name = givenQueens)]
pub fn given_queens(
    #[wasm_bindgen(unchecked_param_type = "{ n: number } & Constraints")] position: JsValue,
    locked: &str,
) -> Checked<Ts<GivenQueens>> {
    Ok(send(&GivenQueens(Exercise::new(arguments::position(position)?, locked).given)))
}

/// What `locked` becomes after a move from one position to the next, unless it forbids that move.
#[wasm_bindgen(js_name = lockedAfterMove)]
pub fn locked_after_move(
    #[wasm_bindgen(unchecked_param_type = "{ n: number } & Constraints")] position: JsValue,
    locked: &str,
    #[wasm_bindgen(unchecked_param_type = "{ n: number } & Constraints")] next: JsValue,
) -> Checked<Option<String>> {
    let exercise = Exercise::new(arguments::position(position)?, locked);
    Ok(exercise.allows(&arguments::position(next)?).then(|| exercise.locked()))
}
