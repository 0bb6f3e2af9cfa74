use super::{checked, puzzle, result_within, send};
use crate::frontend::{self, Subtotal};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Counter(frontend::Counter);

#[wasm_bindgen]
impl Counter {
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize, queens: &[usize], blocked: &[usize]) -> Self {
        Self(checked(frontend::Counter::new(&puzzle(n, queens, blocked))))
    }

    pub fn jobs(&self) -> usize {
        self.0.jobs()
    }

    pub fn columns(&self, job: usize) -> u32 {
        self.0.columns(job)
    }

    pub fn assign(&mut self, from: usize, to: usize) {
        self.0.assign(from..to);
    }

    /// The assigned jobs' subtotal, if `millis` was enough to finish them.
    pub fn work(&mut self, millis: f64) -> Option<Ts<Subtotal>> {
        // Four at a time, since one piece can be quicker than reading the clock.
        result_within(millis, || (0..4).find_map(|_| self.0.work())).as_ref().map(send)
    }
}
