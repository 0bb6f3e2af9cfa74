//! What a runner reports of one run. The program could have forged any of it, so it is checked.

use serde::{Deserialize, Serialize};

/// One run of a program, at one size.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Run {
    /// What it printed, but for any prompt before it read N.
    pub output: String,
    /// What it wrote to files, or else to standard error.
    pub elsewhere: String,
    /// What the function that we called returned.
    pub value: Option<String>,
    pub stop: Option<Stop>,
    /// Whether it ended itself with a status other than 0.
    pub has_failed: bool,
    pub reads_input: bool,
    pub reads_argument: bool,
    /// Whether it read past the end of its input.
    pub wants_more: bool,
    pub overflow: Option<Overflow>,
    /// Its passes through loops and its calls of its own functions, together.
    pub steps: u64,
    /// Those that can reach themselves.
    pub functions: Vec<RecursiveFunction>,
    /// Each value that a variable had, once. Calls refer to them by place.
    pub variables: Vec<Variable>,
    pub calls: Vec<Call>,
    /// Whether `calls` ends before the program did.
    pub is_cut: bool,
}

/// Why a program did not finish.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Stop {
    pub kind: StopKind,
    /// 0 if it is not known.
    pub line: u32,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum StopKind {
    Syntax,
    /// A compiler refuses it.
    Compile,
    /// It uses something that a runner cannot give, which the message names.
    Needs,
    /// It waits for input that it was not given.
    Input,
    Error,
    /// It wrote outside an array.
    Overflow,
    Time,
    Depth,
    Output,
    Memory,
}

/// The first access outside an array.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Overflow {
    pub line: u32,
    pub write: bool,
    /// The array's own name.
    pub name: String,
    /// What that line calls it, such as a parameter or one row of a board.
    pub expression: String,
    pub index: i64,
    /// How many entries the array has.
    pub length: i64,
    /// The line that declares it, or 0 if that is not known.
    pub declared: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct RecursiveFunction {
    pub name: String,
    /// How often it was called.
    pub calls: u64,
}

/// One call of a recursive function.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Call {
    pub function: usize,
    /// The call of the same function that it is inside.
    pub parent: Option<usize>,
    /// The line that made it.
    pub line: u32,
    /// How often a loop around a recursive call went round in it.
    pub passes: usize,
    /// The caller's variables as it made the call.
    pub variables: Vec<usize>,
    pub arguments: Vec<usize>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Variable {
    pub name: String,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Value {
    Number(i64),
    Flag(bool),
    Text(String),
    List(Vec<Value>),
    Set {
        set: Vec<Value>,
    },
    Map {
        map: Vec<(Value, Value)>,
    },
    /// A container that is too large to send, by the number of its items.
    Omitted {
        items: u64,
    },
    Nothing(()),
}

impl Run {
    /// None unless it has the right shape, and every place in it exists.
    pub fn from_json(json: &str) -> Option<Self> {
        let run: Self = serde_json::from_str(json).ok()?;
        let is_sound = |(place, call): (usize, &Call)| {
            let is_parent = |it: usize| it < place && run.calls[it].function == call.function;
            call.function < run.functions.len()
                && call.parent.is_none_or(is_parent)
                && call.variables.iter().chain(&call.arguments).all(|&it| it < run.variables.len())
        };
        run.calls.iter().enumerate().all(is_sound).then_some(run)
    }

    pub fn stop_kind(&self) -> Option<StopKind> {
        self.stop.as_ref().map(|stop| stop.kind)
    }

    /// Whether its calls are all those of a search that has ended.
    pub fn is_whole(&self) -> bool {
        !self.is_cut && self.stop.is_none()
    }

    /// The variables at some places of its table.
    pub fn variables_at(&self, places: &[usize]) -> impl Iterator<Item = &Variable> {
        places.iter().map(|&place| &self.variables[place])
    }

    pub fn value_of(&self, name: &str, places: &[usize]) -> Option<&Value> {
        places.iter().map(|&it| &self.variables[it]).find(|it| it.name == name).map(|it| &it.value)
    }
}
