use super::{puzzle, send};
use crate::{Solutions, Symmetry};
use serde::Serialize;
use tsify::{Ts, Tsify};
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

#[derive(Serialize, Tsify)]
pub struct Member {
    mirrored: bool,
    turns: u8,
    solution: Vec<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Members(Vec<Member>);

#[wasm_bindgen(js_name = symmetryClass)]
pub fn symmetry_class(solution: &[usize]) -> Ts<Members> {
    let member = |(Symmetry { mirrored, quarter_turns }, solution)| Member {
        mirrored,
        turns: quarter_turns,
        solution,
    };
    send(Members(Symmetry::class(solution).into_iter().map(member).collect()))
}
