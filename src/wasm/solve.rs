use super::arguments::{Argument, Checked, Options};
use super::clock::within;
use crate::{MAX_FIND_SIZE, MAX_SIZE, Solutions, frontend};
use wasm_bindgen::prelude::*;

/// The solutions of a puzzle, in lexicographic order.
#[wasm_bindgen]
pub struct Enumeration(Solutions);

#[wasm_bindgen]
impl Enumeration {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "number")] n: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Constraints & { unique?: boolean }")]
        options: JsValue,
    ) -> Checked<Self> {
        let options = Options::new(options)?;
        let solutions = Solutions::new(&options.puzzle(n, MAX_SIZE)?);
        let is_unique = options.get("unique", |it| it.boolean())? == Some(true);
        Ok(Self(if is_unique { solutions.unique() } else { solutions }))
    }

    #[wasm_bindgen(js_name = next)]
    pub fn next_solution(&mut self) -> Option<Vec<usize>> {
        self.0.next()
    }
}

/// Looks for any one solution.
#[wasm_bindgen]
pub struct Finder(frontend::Finder);

#[wasm_bindgen]
impl Finder {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "number")] n: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Constraints & { seed?: number }")] options: JsValue,
    ) -> Checked<Self> {
        let options = Options::new(options)?;
        let size = options.size(n.clone(), MAX_FIND_SIZE)?;
        let is_empty = options.constraints(size)?.iter().all(Vec::is_empty);
        options.check_signal()?;
        Ok(Self(match is_empty {
            true => frontend::Finder::new(size, options.seed()?).ok().unwrap_throw(),
            false => frontend::Finder::exact(&options.puzzle(n, MAX_SIZE)?, options.seed()?),
        }))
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
    pub fn new(#[wasm_bindgen(unchecked_param_type = "number")] n: JsValue) -> Checked<Self> {
        Ok(Self(frontend::Verifier::new(Argument::new("n", n).whole_number(MAX_FIND_SIZE)?)))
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
