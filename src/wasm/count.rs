use super::arguments::{Argument, Checked, Options};
use super::clock::result_within;
use super::send;
use crate::frontend::{self, Subtotal};
use crate::{MAX_COUNT_SIZE, Square};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

const MAX_WORKERS: usize = 256;

/// A puzzle that no caller holds, so that it stays the same while workers count it.
#[derive(Serialize, Tsify)]
pub struct CountedPuzzle {
    n: usize,
    queens: Vec<Square>,
    blocked: Vec<Square>,
}

/// Checks the arguments of `count`, and copies its puzzle.
#[wasm_bindgen(js_name = puzzleToCount)]
pub fn puzzle_to_count(
    #[wasm_bindgen(unchecked_param_type = "number")] n: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Constraints")] options: JsValue,
) -> Checked<Ts<CountedPuzzle>> {
    let options = Options::new(options)?;
    options.get("workers", |workers| workers.whole_number(MAX_WORKERS))?;
    options.get("onProgress", |callback| callback.function())?;
    options.check_signal()?;
    let n = options.size(n, MAX_COUNT_SIZE)?;
    let [queens, blocked] = options.constraints(n)?;
    Ok(send(&CountedPuzzle { n, queens, blocked }))
}

/// Counts solutions in jobs, which are independent and can be shared out among workers.
#[wasm_bindgen]
pub struct Counter(frontend::Counter);

#[wasm_bindgen]
impl Counter {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "number")] n: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Constraints")] options: JsValue,
    ) -> Checked<Self> {
        let puzzle = Options::new(options)?.puzzle(n, MAX_COUNT_SIZE)?;
        Ok(Self(frontend::Counter::new(&puzzle).ok().unwrap_throw()))
    }

    pub fn jobs(&self) -> usize {
        self.0.jobs()
    }

    pub fn columns(&self, job: usize) -> u32 {
        self.0.columns(job)
    }

    pub fn assign(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] from: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] to: JsValue,
    ) -> Checked<()> {
        let to = Argument::new("to", to).whole_number(self.jobs())?;
        self.0.assign(Argument::new("from", from).whole_number(to)?..to);
        Ok(())
    }

    /// The assigned jobs' subtotal, if `millis` was enough to finish them.
    pub fn work(&mut self, millis: f64) -> Option<Ts<Subtotal>> {
        // Four at a time, since one piece can be quicker than reading the clock.
        result_within(millis, || (0..4).find_map(|_| self.0.work())).as_ref().map(send)
    }
}
