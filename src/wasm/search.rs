use super::shapes::{Found, Insight, Nodes, State, Step, Survey};
use super::{checked, puzzle, send, within};
use crate::frontend::{self, Until};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Steps between looks at the clock: a few milliseconds at the slowest strategy's pace.
const STEPS_PER_PIECE: u64 = 1 << 10;

#[wasm_bindgen(js_name = strategyNames)]
pub fn strategy_names() -> String {
    crate::Strategy::ALL.iter().flat_map(|strategy| [strategy.name(), " "]).collect()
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
        strategy: &str,
        seed: u32,
        unique: bool,
    ) -> Self {
        let puzzle = puzzle(n, queens, blocked);
        Self(frontend::Timeline::new(&puzzle, checked(strategy.parse()), seed, unique))
    }

    pub fn index(&self) -> f64 {
        self.0.index() as f64
    }

    pub fn step(&mut self) -> Option<Ts<Step>> {
        self.0.step().map(|step| send(step.into()))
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

    /// Extends the survey for `millis`, which may be 0 to read it.
    pub fn survey(&mut self, millis: f64) -> Ts<Survey> {
        if millis > 0.0 {
            within(millis, &mut || self.0.scout(STEPS_PER_PIECE).complete);
        }
        send(self.0.survey().into())
    }

    pub fn solution(&mut self, place: f64, millis: f64) -> Option<Ts<Found>> {
        within(millis, &mut || self.0.solution(place as u64, STEPS_PER_PIECE).is_some());
        self.0.solution(place as u64, 0).map(|found| send(found.into()))
    }

    pub fn marks(&self) -> Vec<f64> {
        self.0.solution_marks().into_iter().map(|index| index as f64).collect()
    }

    pub fn state(&self) -> Ts<State> {
        send(self.0.state().into())
    }

    pub fn insight(&self) -> Ts<Insight> {
        send(Insight::new(self.0.insight(), &self.0.path()))
    }

    pub fn tree(&self) -> Ts<Nodes> {
        send(self.0.tree().as_slice().into())
    }
}
