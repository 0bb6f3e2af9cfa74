//! A search's data as JavaScript sees it.

use super::json::{Fields, Json, ToJson};
use crate::frontend::{Details, ListedSolution, Node, RemovalReason, Summary};
use crate::{Action, Conflict, Solution, State, Step, Symmetry};

/// Writes the named fields of a struct under the names that JavaScript has for them.
macro_rules! fields {
    ($type:ty: $($name:literal = $($field:ident).+),*) => {
        impl ToJson for $type {
            fn write(&self, json: &mut Json) {
                json.object(&[$(($name, &self.$($field).+)),*]);
            }
        }
    };
}

fields!(State: "n" = n, "index" = index, "step" = step, "queens" = queens, "tried" = tried,
    "placed" = placed, "solutions" = solutions, "done" = done);
fields!(Details: "path" = path, "row" = row, "free" = free, "retreat" = removal_reason, "masks" = masks,
    "attacks" = attacks, "random" = random);
fields!(Summary: "steps" = steps, "tried" = tried, "solutions" = solutions, "listed" = listed,
    "firstSolution" = first_solution, "complete" = complete);
fields!(ListedSolution: "index" = index, "solution" = solution);
fields!(Node: "parent" = parent, "depth" = depth, "row" = square.row, "col" = square.col,
    "index" = index, "outcome" = outcome, "onPath" = on_path, "tried" = tried,
    "solutions" = solutions);

impl ToJson for Step {
    fn write(&self, json: &mut Json) {
        let mut on_square =
            |kind: &str, square: crate::Square, more: Option<(&str, &dyn ToJson)>| {
                let all = [
                    ("index", &self.index as &dyn ToJson),
                    ("kind", &kind),
                    ("row", &square.row),
                    ("col", &square.col),
                    more.unwrap_or(("", &false)),
                ];
                json.object(&all[..4 + usize::from(more.is_some())]);
            };
        match self.action {
            Action::Place(square) => on_square("place", square, None),
            Action::Remove(square) => on_square("remove", square, None),
            Action::Move { from, to } => on_square("move", to, Some(("from", &from.col))),
            Action::Reject(square, Conflict { attacker, target, line }) => {
                let other: &Fields = &[("row", &target.row), ("col", &target.col)];
                let all: &Fields = &[
                    ("row", &attacker.row),
                    ("col", &attacker.col),
                    ("line", &line),
                    ("target", &other),
                ];
                let conflict = &all[..3 + usize::from(target != square)];
                on_square("reject", square, Some(("conflict", &conflict)));
            }
            Action::Solution(ref solution) => {
                json.object(&[
                    ("index", &self.index),
                    ("kind", &"solution"),
                    ("solution", solution),
                ]);
            }
        }
    }
}

impl ToJson for RemovalReason {
    fn write(&self, json: &mut Json) {
        let (reason, row) = match *self {
            Self::Solved => ("solved", 0),
            Self::DeadEnd(row) => ("deadEnd", row),
            Self::Explored(row) => ("explored", row),
        };
        json.object(&[("reason", &reason), ("row", &row)]);
    }
}

impl ToJson for crate::frontend::Outcome {
    fn write(&self, json: &mut Json) {
        ["ahead", "pruned", "open", "deadEnd", "fruitful", "solution"][*self as usize].write(json);
    }
}

impl ToJson for [u32; 3] {
    fn write(&self, json: &mut Json) {
        self.as_slice().write(json);
    }
}

impl ToJson for (Symmetry, Solution) {
    fn write(&self, json: &mut Json) {
        json.object(&[
            ("mirrored", &self.0.mirrored),
            ("turns", &self.0.quarter_turns),
            ("solution", &self.1),
        ]);
    }
}
