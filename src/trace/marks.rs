//! Finds the variables in which a queen leaves a mark that is not taken back, no mark, or too many.
//!
//! Until the first queen is taken back, each queen adds the same number of marks to such a
//! variable. If a later call sees more marks than its queens account for, some have stayed.

use super::run::{Run, Value, Variable};
use super::search::Search;

/// Only so many calls are looked through.
const SAMPLE: usize = 200;
/// A queen has a row, a column and two diagonals to mark, and each may take a pair of values.
const MOST_MARKS: i64 = 8;

/// The ways to count the marks in a value.
#[derive(Clone, Copy, PartialEq)]
enum Measure {
    /// The items of a set or a stack.
    Items,
    /// The cells that differ from those of the empty board.
    Cells,
    Bits,
}

/// A variable that keeps marks.
#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    pub name: String,
    /// Whether it is an array of the queens' columns, in which an old entry is usually harmless.
    pub holds_columns: bool,
}

/// Without any `self.` or `this.`.
fn bare_name(variable: &Variable) -> &str {
    variable.name.rsplit('.').next().unwrap_or_default()
}

fn cells_of(value: &Value, cells: &mut Vec<Value>) {
    match value {
        Value::List(items) | Value::Set { set: items } => {
            items.iter().for_each(|item| cells_of(item, cells));
        }
        Value::Map { map } => map.iter().for_each(|(_, item)| cells_of(item, cells)),
        Value::Text(text) => cells.extend(text.chars().map(|it| Value::Number(it as i64))),
        // An unset flag is the same whether it is 0, false or not there.
        Value::Nothing(()) => cells.push(Value::Number(0)),
        &Value::Flag(flag) => cells.push(Value::Number(flag.into())),
        _ => cells.push(value.clone()),
    }
}

fn cells(value: &Value) -> Vec<Value> {
    let mut cells = Vec::new();
    cells_of(value, &mut cells);
    cells
}

impl Measure {
    fn of(self, value: &Value, blank: &Value) -> Option<i64> {
        Some(match (self, value) {
            (Self::Bits, Value::Number(mask)) => mask.count_ones().into(),
            (Self::Items, Value::List(items) | Value::Set { set: items }) => items.len() as i64,
            (Self::Cells, Value::List(_) | Value::Map { .. } | Value::Text(_)) => {
                cells(value).iter().filter(|&cell| cell != blank).count() as i64
            }
            _ => return None,
        })
    }
}

/// The board, if there is one, that shows the first queen in every row, as `[[0] * n] * n` does.
pub fn shared_rows(search: &Search, run: &Run) -> Option<String> {
    let tree = &search.tree;
    let call = &run.calls[tree[tree.queens().next()?].call?];
    let is_shared = |value: &Value| {
        let Value::List(rows) = value else { return false };
        let Some(first @ Value::List(cells)) = rows.first() else { return false };
        let odd_ones = |blank: &Value| cells.iter().filter(|&cell| cell != blank).count();
        [rows.len(), cells.len()].iter().all(|&length| length >= tree.n.max(4))
            && rows.iter().all(|row| row == first)
            && cells.iter().any(|blank| odd_ones(blank) == 1)
    };
    let board = run.variables_at(&call.variables).find(|it| is_shared(&it.value))?;
    Some(bare_name(board).to_owned())
}

/// The containers that the test reads, if no queen ever changes any of them.
pub fn unchanged(search: &Search, run: &Run, is_read: impl Fn(&str) -> bool) -> Vec<String> {
    let tree = &search.tree;
    let calls = tree.queens().take(SAMPLE).filter_map(|it| Some(&run.calls[tree[it].call?]));
    let calls: Vec<_> = calls.collect();
    // Queens that all stand in one column may write the value that an array began with.
    let is_telling = tree.depth() >= 2 && tree.queens().any(|it| tree[it].col != tree[1].col);
    let Some(first) = calls.first().filter(|_| is_telling) else { return Vec::new() };
    let read: Vec<_> = (run.variables_at(&first.variables))
        .filter(|it| !matches!(it.value, Value::Number(_) | Value::Flag(_) | Value::Nothing(())))
        .filter(|it| is_read(bare_name(it)))
        .collect();
    let is_unchanged = |it: &&Variable| {
        !matches!(it.value, Value::Omitted { .. })
            && calls.iter().all(|call| run.value_of(&it.name, &call.variables) == Some(&it.value))
    };
    let names = read.iter().map(|it| bare_name(it).to_owned());
    if read.iter().all(is_unchanged) { names.collect() } else { Vec::new() }
}

pub fn kept_variables(search: &Search, run: &Run) -> Vec<Kept> {
    let tree = &search.tree;
    let queens = tree.queens().filter(|&it| !search.is_rejected(it)).take(SAMPLE);
    let calls: Vec<_> = queens
        .filter_map(|it| Some((tree[it].depth as i64, &run.calls[tree[it].call?].variables)))
        .collect();
    let descent = calls.iter().zip(1..).take_while(|((depth, _), place)| depth == place).count();
    let Some(&(_, first)) = calls.first().filter(|_| descent >= 2) else { return Vec::new() };

    // None unless the measure grows evenly on the way down. Then, whether it later has too much.
    let has_excess = |name: &str, measure: Measure, blank: &Value| {
        let marks = calls
            .iter()
            .map(|&(depth, places)| Some((depth, measure.of(run.value_of(name, places)?, blank)?)));
        let marks: Vec<_> = marks.collect::<Option<_>>()?;
        let each = marks[1].1 - marks[0].1;
        let due = |depth: i64| marks[0].1 + each * (depth - 1);
        let is_even = (1..=MOST_MARKS).contains(&each)
            && marks[..descent].iter().all(|&(depth, count)| count == due(depth))
            // Any few numbers may look like a mask.
            && (measure != Measure::Bits || descent >= 4);
        is_even.then(|| marks.iter().any(|&(depth, count)| count > due(depth)))
    };
    let kept = run.variables_at(first).filter_map(|variable| {
        let cells = cells(&variable.value);
        let commonest =
            cells.iter().max_by_key(|&cell| cells.iter().filter(|&it| it == cell).count());
        let zero = Value::Number(0);
        let measures = [
            (Measure::Items, &zero),
            (Measure::Bits, &zero),
            (Measure::Cells, &zero),
            (Measure::Cells, commonest.unwrap_or(&zero)),
        ];
        let even: Vec<_> = (measures.into_iter())
            .filter_map(|(it, blank)| Some((it, has_excess(&variable.name, it, blank)?)))
            .collect();
        let &(measure, _) = even.first().filter(|_| even.iter().all(|&(_, excess)| excess))?;
        let name = bare_name(variable).to_owned();
        let deepest = run.value_of(&variable.name, calls[descent - 1].1)?;
        let is_a_column = |cell: &Value| matches!(cell, Value::Number(2..32));
        let holds_columns =
            measure == Measure::Cells && self::cells(deepest).iter().any(is_a_column);
        Some(Kept { name, holds_columns })
    });
    kept.collect()
}
