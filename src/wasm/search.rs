use super::json::{Json, ToJson};
use super::{puzzle, send, within};
use crate::Strategy;
use crate::frontend::{self, Until};
use wasm_bindgen::prelude::*;

/// Steps between looks at the clock: a few milliseconds at the slowest strategy's pace.
const STEPS_PER_PIECE: u64 = 1 << 10;

impl ToJson for Strategy {
    fn write(&self, json: &mut Json) {
        self.name().write(json);
    }
}

#[wasm_bindgen(js_name = strategyNames)]
pub fn strategy_names() -> JsValue {
    send(&Strategy::ALL)
}

#[wasm_bindgen]
pub struct Timeline(frontend::Timeline);

#[wasm_bindgen]
impl Timeline {
    #[wasm_bindgen(constructor)]
    pub fn new(
        n: usize,
        queens: &[usize],
        blocked: &[usize],
        strategy: usize,
        seed: u32,
        unique: bool,
    ) -> Self {
        let puzzle = puzzle(n, queens, blocked);
        Self(frontend::Timeline::new(&puzzle, Strategy::ALL[strategy], seed, unique))
    }

    pub fn index(&self) -> f64 {
        self.0.index() as f64
    }

    pub fn step(&mut self) -> JsValue {
        send(&self.0.step())
    }

    /// True once at `target`, at the end, or stopped by a solution or by falling below `floor`.
    pub fn go(&mut self, target: f64, to_solution: bool, floor: usize, millis: f64) -> bool {
        let until = match (to_solution, floor) {
            (true, _) => Until::Solution,
            (false, 0) => Until::Target,
            (false, _) => Until::FewerThan(floor),
        };
        within(millis, &mut || self.0.go(target as u64, until, STEPS_PER_PIECE))
    }

    /// Extends the summary for `millis`, which may be 0 to read it.
    pub fn survey(&mut self, millis: f64) -> JsValue {
        if millis > 0.0 {
            within(millis, &mut || self.0.look_ahead(STEPS_PER_PIECE).complete);
        }
        send(&self.0.summary())
    }

    pub fn solution(&mut self, place: f64, millis: f64) -> JsValue {
        within(millis, &mut || self.0.solution(place as u64, STEPS_PER_PIECE).is_some());
        self.0.solution(place as u64, 0).map_or(JsValue::UNDEFINED, |found| send(found))
    }

    pub fn marks(&self) -> JsValue {
        send(&self.0.solution_marks())
    }

    pub fn state(&self) -> JsValue {
        send(&self.0.state())
    }

    pub fn insight(&self) -> JsValue {
        send(&self.0.details())
    }

    pub fn tree(&self) -> JsValue {
        send(&self.0.tree())
    }
}
