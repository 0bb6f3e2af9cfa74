use super::clock::result_within;
use super::search::Timeline;
use super::send;
use crate::frontend::Question;
use crate::trace::{self, Frame, Outline, Run, Stop, Verdict};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a run shows of how a program takes N.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Behaviour {
    stop: Option<Stop>,
    reads_input: bool,
    reads_argument: bool,
    wants_more: bool,
    prints: bool,
    searches: bool,
}

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Questions(Vec<Question>);

/// The positions on which a learner's own test is tried.
#[wasm_bindgen]
pub fn questions() -> Ts<Questions> {
    send(&Questions(crate::frontend::questions()))
}

/// Takes the runs of one program, and gives its verdict and its replays.
#[wasm_bindgen]
pub struct Judge(trace::Judge);

#[wasm_bindgen]
impl Judge {
    /// `outline` is the JSON of the program's parts.
    #[wasm_bindgen(constructor)]
    pub fn new(outline: &str) -> Self {
        Self(trace::Judge::new(serde_json::from_str::<Outline>(outline).unwrap_or_default()))
    }

    /// `run` is the JSON of a `Run`. It is left out, and nothing is returned, if it is anything else.
    pub fn add(&mut self, n: usize, run: &str) -> Option<Ts<Behaviour>> {
        let run = Run::from_json(run)?;
        let behaviour = send(&Behaviour {
            stop: run.stop.clone(),
            reads_input: run.reads_input,
            reads_argument: run.reads_argument,
            wants_more: run.wants_more,
            prints: !run.output.trim().is_empty(),
            searches: !run.calls.is_empty(),
        });
        self.0.add(n, run);
        Some(behaviour)
    }

    /// The verdict on the runs so far, if `millis` is enough to reach it.
    pub fn work(&mut self, millis: f64) -> Option<Ts<Verdict>> {
        result_within(millis, || self.0.work()).as_ref().map(send)
    }

    /// The replay of a size, if the last verdict has one.
    pub fn timeline(&self, n: usize) -> Option<Timeline> {
        self.0.timeline(n).map(Timeline::from)
    }

    pub fn frame(&self, n: usize, step: usize) -> Option<Ts<Frame>> {
        self.0.frame(n, step).as_ref().map(send)
    }
}
