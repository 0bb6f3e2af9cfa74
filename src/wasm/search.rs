use super::arguments::{Argument, Checked, Options};
use super::clock::{result_within, within};
use super::send;
use super::step::{State, Step};
use crate::frontend::{self, Capabilities, Details, ListedSolution, Node, Summary, Until};
use crate::{Action, MAX_SIZE, Strategy};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Steps between looks at the clock: a few milliseconds at the slowest strategy's pace.
const STEPS_PER_PIECE: u64 = 1 << 10;

fn step_or_nothing(found: Option<Option<u64>>) -> JsValue {
    found.map_or(JsValue::UNDEFINED, |step| step.map_or(JsValue::NULL, |it| (it as f64).into()))
}

#[derive(Serialize, Tsify)]
pub struct NamedStrategy {
    name: &'static str,
    can: Capabilities,
}

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Strategies(Vec<NamedStrategy>);

#[wasm_bindgen]
pub fn strategies() -> Ts<Strategies> {
    let named = Strategy::ALL
        .iter()
        .map(|strategy| NamedStrategy { name: strategy.name(), can: strategy.capabilities() });
    send(&Strategies(named.collect()))
}

/// The squares that a strategy tries on an empty board, if a formula gives that.
#[wasm_bindgen(js_name = triedByFormula)]
pub fn tried_by_formula(strategy: &str, n: usize) -> Option<f64> {
    let strategy: Strategy = strategy.parse().ok()?;
    strategy.capabilities().tried_formula.map(|formula| formula(n))
}

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Tree(Vec<Node>);

#[wasm_bindgen(typescript_custom_section)]
const SEARCH_OPTIONS: &str = "export interface SearchOptions extends Constraints {
  strategy?: string;
  seed?: number;
}";

/// Checks the number of a step to seek to, and raises one that lies before the start.
#[wasm_bindgen(js_name = seekTarget)]
pub fn seek_target(
    #[wasm_bindgen(unchecked_param_type = "number")] index: JsValue,
) -> Checked<f64> {
    Argument::new("index", index).step_number()
}

/// A search that goes to any of its steps.
#[wasm_bindgen]
pub struct Timeline(frontend::Timeline);

impl From<frontend::Timeline> for Timeline {
    fn from(timeline: frontend::Timeline) -> Self {
        Self(timeline)
    }
}

#[wasm_bindgen]
impl Timeline {
    /// With `unique`, it lists one solution of each symmetry class.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "number")] n: JsValue,
        #[wasm_bindgen(unchecked_param_type = "SearchOptions | undefined")] options: JsValue,
        unique: Option<bool>,
    ) -> Checked<Self> {
        let options = Options::new(options)?;
        let puzzle = options.puzzle(n, MAX_SIZE)?;
        let strategy =
            options.get("strategy", |it| it.one_of(Strategy::ALL, |it| it.name().into()))?;
        let (strategy, unique) = (strategy.unwrap_or_default(), unique == Some(true));
        Ok(Self(frontend::Timeline::new(&puzzle, strategy, options.seed()?, unique)))
    }

    pub fn index(&self) -> f64 {
        self.0.index() as f64
    }

    pub fn step(&mut self) -> Option<Ts<Step>> {
        self.0.step().map(|step| send(&step.into()))
    }

    /// True once at `target`, at the end, or stopped by a solution or by falling below `floor`.
    pub fn go(&mut self, target: f64, to_solution: bool, floor: usize, millis: f64) -> bool {
        let until = match (to_solution, floor) {
            (true, _) => Until::Solution,
            (false, 0) => Until::Target,
            (false, _) => Until::FewerThan(floor),
        };
        within(millis, || self.0.go(target as u64, until, STEPS_PER_PIECE))
    }

    /// Goes past the next dead end, and gives its step. It gives null if there is none, and nothing
    /// if `millis` is not enough to tell.
    #[wasm_bindgen(js_name = nextDeadEnd, unchecked_return_type = "number | null | undefined")]
    pub fn next_dead_end(&mut self, millis: f64) -> JsValue {
        step_or_nothing(result_within(millis, || self.0.next_dead_end(STEPS_PER_PIECE)))
    }

    /// Goes to the next step of a kind on a square, and answers as `nextDeadEnd` does.
    #[wasm_bindgen(js_name = nextOn, unchecked_return_type = "number | null | undefined")]
    pub fn next_on(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = r#""place" | "reject" | "remove""#)] kind: &str,
        row: usize,
        col: usize,
        millis: f64,
    ) -> JsValue {
        let is_wanted = |action: &Action| match (kind, action) {
            ("place", Action::Place(square))
            | ("reject", Action::Reject(square, _))
            | ("remove", Action::Remove(square)) => (square.row, square.col) == (row, col),
            _ => false,
        };
        step_or_nothing(result_within(millis, || self.0.next_where(is_wanted, STEPS_PER_PIECE)))
    }

    /// Extends the summary, without moving the present.
    #[wasm_bindgen(js_name = lookAhead)]
    pub fn look_ahead(&mut self, millis: f64) {
        within(millis, || self.0.look_ahead(STEPS_PER_PIECE).complete);
    }

    pub fn summary(&self) -> Ts<Summary> {
        send(&self.0.summary())
    }

    /// The listed solution at `place`, if `millis` is enough to reach it.
    pub fn solution(&mut self, place: f64, millis: f64) -> Option<Ts<ListedSolution>> {
        within(millis, || self.0.solution(place as u64, STEPS_PER_PIECE).is_some());
        self.0.solution(place as u64, 0).map(send)
    }

    /// The steps at which to mark solutions.
    pub fn marks(&self) -> Vec<f64> {
        self.0.solution_marks().into_iter().map(|step| step as f64).collect()
    }

    pub fn state(&self) -> Ts<State> {
        send(&self.0.state().into())
    }

    pub fn details(&self) -> Ts<Details> {
        send(&self.0.details())
    }

    #[wasm_bindgen(js_name = wholeTree)]
    pub fn whole_tree(&self) -> Ts<Tree> {
        send(&Tree(self.0.whole_tree().unwrap_or_default()))
    }

    pub fn tree(&self) -> Ts<Tree> {
        send(&Tree(self.0.tree()))
    }
}
