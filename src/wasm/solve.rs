use super::{checked, puzzle, within};
use crate::{Solutions, frontend};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Enumeration(Solutions);

#[wasm_bindgen]
impl Enumeration {
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize, queens: &[usize], blocked: &[usize], unique: bool) -> Self {
        let solutions = Solutions::new(&puzzle(n, queens, blocked));
        Self(if unique { solutions.unique() } else { solutions })
    }

    #[wasm_bindgen(js_name = next)]
    pub fn next_solution(&mut self) -> Option<Vec<usize>> {
        self.0.next()
    }
}

#[wasm_bindgen]
pub struct Finder(frontend::Finder);

#[wasm_bindgen]
impl Finder {
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize, queens: &[usize], blocked: &[usize], seed: u32) -> Self {
        Self(if queens.is_empty() && blocked.is_empty() {
            checked(frontend::Finder::new(n, seed))
        } else {
            frontend::Finder::exact(&puzzle(n, queens, blocked), seed)
        })
    }

    /// True once it has a solution, or knows that there is none.
    pub fn work(&mut self, millis: f64) -> bool {
        within(millis, || self.0.work())
    }

    /// Some rows of the solution; a huge one is fetched in parts.
    pub fn rows(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        Some(self.0.solution()?.get(from..to)?.to_vec())
    }
}

#[wasm_bindgen]
pub struct Verifier(frontend::Verifier);

#[wasm_bindgen]
impl Verifier {
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize) -> Self {
        Self(frontend::Verifier::new(n))
    }

    #[wasm_bindgen(js_name = addRows)]
    pub fn add_rows(&mut self, columns: &[usize]) {
        self.0.add_rows(columns);
    }

    #[wasm_bindgen(js_name = isSolution)]
    pub fn is_solution(&self) -> bool {
        self.0.is_solution()
    }
}
