use super::arguments::{self, Argument, Checked};
use super::send;
use crate::Square;
use crate::frontend::{self, Move, Objection};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Prediction(frontend::Prediction);

#[wasm_bindgen]
impl Prediction {
    /// `tried` holds one square or none.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "{ n: number } & Constraints")] puzzle: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Square[]")] path: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Square[]")] tried: JsValue,
    ) -> Checked<Self> {
        let puzzle = arguments::position(puzzle)?;
        let path = Argument::new("path", path).squares(puzzle.n())?;
        let tried = Argument::new("tried", tried).squares(puzzle.n())?.pop();
        Ok(Self(frontend::Prediction::new(puzzle, path, tried)))
    }

    pub fn row(&self) -> Option<usize> {
        self.0.row()
    }

    #[wasm_bindgen(js_name = nextMove)]
    pub fn next_move(&self) -> Option<Ts<Move>> {
        self.0.next_move().as_ref().map(send)
    }

    /// The square must be on the board.
    #[wasm_bindgen(js_name = objectionTo)]
    pub fn objection_to(&self, row: usize, col: usize) -> Option<Ts<Objection>> {
        self.0.objection_to(Square::new(row, col)).as_ref().map(send)
    }
}
