use super::{puzzle, result_within, send, squares, within};
use crate::frontend::{self, Assessment, Hint};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Analysis(frontend::Analysis);

#[wasm_bindgen]
impl Analysis {
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize, queens: &[usize], blocked: &[usize]) -> Self {
        Self(frontend::Analysis::new(&puzzle(n, queens, blocked)))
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
    pub fn new(n: usize, queens: &[usize], blocked: &[usize], latest: &[usize]) -> Self {
        Self(frontend::HintSearch::new(&puzzle(n, queens, blocked), squares(latest).pop()))
    }

    /// The hint, if `millis` is enough to find it.
    pub fn work(&mut self, millis: f64) -> Option<Ts<Hint>> {
        result_within(millis, || self.0.work()).as_ref().map(send)
    }
}
