use super::arguments::{Argument, Checked, Options, range_error, show};
use super::clock::result_within;
use super::send;
use crate::frontend::{self, CheckOptions, Conflicts, ReadOptions, Report};
use crate::{
    Cause, Conflict, MAX_FIND_SIZE, MAX_TEXT_BYTES, Notation, ParseError, Square, Unwritable,
};
use js_sys::{Array, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

const MAX_CONFLICTS: usize = 1_000_000;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"export interface ParseOptions {
  notation?: Notation;
  base?: 0 | 1;
  by?: "row" | "column";
}

export interface CheckOptions extends Omit<ParseOptions, "notation"> {
  /** The size that the program was run for. */
  n?: number;
  notation?: Notation | "count";
  /** Which hundred of each kind of finding to list, from 0. */
  page?: number;
}"#;

fn notation_of(argument: &Argument) -> Checked<Notation> {
    argument.one_of(&Notation::ALL, |notation| notation.name().into())
}

/// The options that `parse` and `check` have in common.
fn read_options(options: &Options) -> Checked<ReadOptions> {
    let direction = |by_column| if by_column { "column" } else { "row" }.into();
    Ok(ReadOptions {
        base: options.get("base", |base| base.one_of(&[0, 1], JsValue::from))?,
        by_column: options.get("by", |by| by.one_of(&[false, true], direction))?,
        ..ReadOptions::default()
    })
}

/// A text that is too long is refused before it is copied into the module.
fn text_of(text: JsValue) -> Checked<Result<String, ParseError>> {
    let text = Argument::new("text", text);
    let text = text.text()?;
    Ok(if text.length() as usize > MAX_TEXT_BYTES {
        Err(Cause::TooLong.at(0))
    } else {
        Ok(text.into())
    })
}

/// A board as it was written. It need not be full, or right.
#[derive(Serialize, Tsify)]
pub struct ParsedBoard {
    n: usize,
    queens: Vec<Square>,
    blocked: Vec<Square>,
}

/// How a text was read.
#[derive(Serialize, Tsify)]
pub struct Reading {
    notation: Notation,
    #[tsify(type = "0 | 1 | null")]
    base: Option<usize>,
}

/// The boards in a text, or why it is refused. `size` is that of a board that is known to hold them.
#[wasm_bindgen(unchecked_return_type = "(Reading & { boards: ParsedBoard[] }) | ParseError")]
pub fn parse(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ParseOptions | undefined")] options: JsValue,
    size: Option<usize>,
) -> Checked<JsValue> {
    let (options, text) = (Options::new(options)?, text_of(text)?);
    let notation = options.get("notation", notation_of)?;
    let options = ReadOptions { notation, size, ..read_options(&options)? };
    // Each board is handed over as it is read, so that the module never holds them all.
    let boards = Array::new();
    let form = text.and_then(|text| {
        frontend::for_each_board(&text, options, &mut |board| {
            let (queens, blocked) = (board.queens.clone(), board.blocked.clone());
            boards.push(&send(&ParsedBoard { n: board.n, queens, blocked }).js_value());
        })
    });
    let result = match form {
        Ok(form) => send(&Reading { notation: form.notation, base: form.base }).js_value(),
        Err(error) => return Ok(send(&error).js_value()),
    };
    Reflect::set(&result, &"boards".into(), &boards)?;
    Ok(result)
}

/// Writes a solution as text that `parse` reads back.
#[wasm_bindgen]
pub fn format(
    #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] solution: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Notation")] notation: JsValue,
) -> Checked<String> {
    let columns = Argument::new("solution", solution.clone()).solution()?;
    let notation = match notation.is_undefined() {
        true => Notation::List,
        false => notation_of(&Argument::new("notation", notation))?,
    };
    let name = format!("the \"{}\" notation", notation.name());
    crate::format(&columns, notation).map_err(|error| match error {
        Unwritable::Misread => range_error(&[
            &show(&solution),
            " repeats a column, and would not be read back from ",
            &name,
        ]),
        Unwritable::TooLarge => {
            let longest = format!("{} MB", MAX_TEXT_BYTES >> 20);
            let limit = notation.largest().map_or(longest, |n| format!("N={n}"));
            let n = columns.len();
            range_error(&[&format!("{name} goes up to {limit}, which a board of {n} is past")])
        }
    })
}

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Pairs(Vec<Conflict>);

/// Every attacking pair, with its line.
#[wasm_bindgen]
pub fn conflicts(
    #[wasm_bindgen(unchecked_param_type = "readonly (readonly number[])[]")] queens: JsValue,
) -> Checked<Ts<Pairs>> {
    let queens = Argument::new("queens", queens).squares(MAX_FIND_SIZE)?;
    let pairs: Vec<_> = Conflicts::new(&queens).take(MAX_CONFLICTS + 1).collect();
    if pairs.len() > MAX_CONFLICTS {
        return Err(range_error(&[&format!(
            "queens must make at most {MAX_CONFLICTS} attacking pairs"
        )]));
    }
    Ok(send(&Pairs(pairs)))
}

fn check_options(options: JsValue) -> Checked<CheckOptions> {
    let options = Options::new(options)?;
    options.check_signal()?;
    let choices: Vec<_> = Notation::ALL.map(Some).into_iter().chain([None]).collect();
    let name = |notation: Option<Notation>| notation.map_or("count", Notation::name).into();
    let notation = options.get("notation", |it| it.one_of(&choices, name))?;
    let number = |name| options.get(name, |it| it.whole_number(MAX_FIND_SIZE));
    let read =
        ReadOptions { notation: notation.flatten(), size: number("n")?, ..read_options(&options)? };
    Ok(CheckOptions {
        read,
        is_count: notation == Some(None),
        page: number("page")?.unwrap_or(0) as u64,
    })
}

/// Checks the arguments of a check before it is sent to a worker, from which no error comes back.
#[wasm_bindgen(js_name = requireCheckable)]
pub fn require_checkable(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "CheckOptions | undefined")] options: JsValue,
) -> Checked<()> {
    check_options(options)?;
    Argument::new("text", text).text().map(drop)
}

/// The verdict on a text, or why it was refused.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum CheckResult {
    Report(Box<Report>),
    Refused(ParseError),
}

/// Works out the report on a program's output.
#[wasm_bindgen]
pub struct Checker(Result<frontend::Checker, ParseError>);

#[wasm_bindgen]
impl Checker {
    /// Reads the text. `likely_size` is the N on screen, and a position is a board to play on.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
        #[wasm_bindgen(unchecked_param_type = "CheckOptions | undefined")] options: JsValue,
        likely_size: Option<usize>,
        is_position: Option<bool>,
    ) -> Checked<Self> {
        let mut options = check_options(options)?;
        options.read =
            ReadOptions { likely_size, is_output: is_position != Some(true), ..options.read };
        Ok(Self(text_of(text)?.and_then(|text| frontend::Checker::new(&text, options))))
    }

    /// The lines that were passed over. They can be millions, so they are not in the report.
    #[wasm_bindgen(js_name = takeSkipped)]
    pub fn take_skipped(&mut self) -> Vec<u32> {
        self.0.as_mut().map_or(Vec::new(), frontend::Checker::take_skipped)
    }

    /// The result, if `millis` is enough to reach it.
    pub fn work(&mut self, millis: f64) -> Option<Ts<CheckResult>> {
        let result = match &mut self.0 {
            Ok(checker) => result_within(millis, || checker.work().map(|it| it.cloned()))?,
            Err(error) => Err(*error),
        };
        Some(send(
            &result
                .map_or_else(CheckResult::Refused, |report| CheckResult::Report(Box::new(report))),
        ))
    }
}
