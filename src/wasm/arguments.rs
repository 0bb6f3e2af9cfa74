//! Checks what JavaScript passes in. wasm-bindgen would wrap or truncate a bad number without an
//! error, so public arguments arrive as they are, and each one's rule is stated here.
//!
//! Messages are joined and not formatted, which keeps Rust's formatting out of the smallest module.

// Each third of the bindings needs only some of the rules.
#![cfg_attr(not(feature = "wasm"), allow(dead_code))]

use crate::{MAX_SIZE, Puzzle, Square};
use js_sys::{Array, JSON, JsString, RangeError, Reflect, TypeError, Uint32Array};
use wasm_bindgen::prelude::*;

/// A value, or the error to throw.
pub type Checked<T> = Result<T, JsValue>;

#[wasm_bindgen(typescript_custom_section)]
const CONSTRAINTS: &str = "export interface Constraints {
  /** Squares that must hold a queen. */
  queens?: readonly (readonly number[])[];
  /** Squares that must not. */
  blocked?: readonly (readonly number[])[];
}";

pub fn range_error(parts: &[&str]) -> JsValue {
    RangeError::new(&parts.concat()).into()
}

/// A value as an error message names it. Of an array, it shows the first four items.
pub fn show(value: &JsValue) -> String {
    let Some(array) = value.dyn_ref::<Array>() else { return show_item(value) };
    let mut text = String::from("[");
    for place in 0..array.length().min(5) {
        text += if place > 0 { ", " } else { "" };
        text += &if place < 4 { show_item(&array.get(place)) } else { "...".into() };
    }
    text + "]"
}

fn show_item(value: &JsValue) -> String {
    let written = || String::from(JsString::from("").concat(value));
    match value.js_typeof().as_string().unwrap_or_default().as_str() {
        "string" => JSON::stringify(&value.unchecked_ref::<JsString>().slice(0, 40))
            .map_or(String::new(), String::from),
        "function" => "a function".into(),
        "symbol" => "a symbol".into(),
        "bigint" => written() + "n",
        _ if Array::is_array(value) => "[...]".into(),
        _ if value.is_object() => "an object".into(),
        _ => written(),
    }
}

/// An argument or an option, with the name that its errors give it.
pub struct Argument<'a> {
    name: &'a str,
    value: JsValue,
}

impl<'a> Argument<'a> {
    pub fn new(name: &'a str, value: JsValue) -> Self {
        Self { name, value }
    }

    /// A value of the right type is out of range, and any other is of the wrong type.
    pub fn refuse(&self, has_right_type: bool, wanted: &str) -> JsValue {
        let message = [self.name, " must be ", wanted, ", not ", &show(&self.value)].concat();
        if has_right_type {
            RangeError::new(&message).into()
        } else {
            TypeError::new(&message).into()
        }
    }

    pub fn whole_number(&self, max: usize) -> Checked<usize> {
        self.whole_number_when(max, "")
    }

    fn whole_number_when(&self, max: usize, condition: &str) -> Checked<usize> {
        let number = self.value.as_f64();
        number.and_then(|number| index_below(number, max as f64 + 1.0)).ok_or_else(|| {
            let wanted = ["a whole number from 0 to ", &max.to_string(), condition].concat();
            self.refuse(number.is_some(), &wanted)
        })
    }

    /// A step to seek to. Seeking stops at the ends, so it may lie past either.
    pub fn step_number(&self) -> Checked<f64> {
        let number = self.value.as_f64();
        let whole = number.filter(|number| number.floor() == *number);
        whole
            .map(|it| it.max(0.0))
            .ok_or_else(|| self.refuse(number.is_some(), "a whole number or Infinity"))
    }

    /// The one of some choices that it names.
    pub fn one_of<T: Copy>(&self, choices: &[T], name: impl Fn(T) -> JsValue) -> Checked<T> {
        let names: Vec<_> = choices.iter().map(|&choice| name(choice)).collect();
        Ok(choices[self.place_among(&names)?])
    }

    fn place_among(&self, names: &[JsValue]) -> Checked<usize> {
        names.iter().position(|name| *name == self.value).ok_or_else(|| {
            let listed = |text: String, name| text + ", " + &show(name);
            let wanted = names[1..].iter().fold(["one of ", &show(&names[0])].concat(), listed);
            self.refuse(self.value.js_typeof() == names[0].js_typeof(), &wanted)
        })
    }

    pub fn boolean(&self) -> Checked<bool> {
        self.one_of(&[true, false], JsValue::from)
    }

    pub fn function(&self) -> Checked<()> {
        if self.value.is_function() { Ok(()) } else { Err(self.refuse(false, "a function")) }
    }

    /// It is not copied yet, since it may be too long for that.
    pub fn text(&self) -> Checked<&JsString> {
        self.value.dyn_ref().ok_or_else(|| self.refuse(false, "a string"))
    }

    pub fn squares(&self, n: usize) -> Checked<Vec<Square>> {
        let array = self.value.dyn_ref::<Array>();
        let array = array.ok_or_else(|| self.refuse(false, "an array of [row, col] squares"))?;
        let square = |place: usize, item: JsValue| {
            let pair = item.dyn_ref::<Array>().filter(|pair| pair.length() == 2);
            let Some((row, col)) = pair.and_then(|it| it.get(0).as_f64().zip(it.get(1).as_f64()))
            else {
                return Err(
                    Argument::new(&self.name_of(place), item).refuse(false, "a [row, col] square")
                );
            };
            let square = index_below(row, n as f64).zip(index_below(col, n as f64));
            square.map(Square::from).ok_or_else(|| {
                let last = n.saturating_sub(1).to_string();
                let allowed = ["rows and columns are whole numbers from 0 to ", &last].concat();
                let why = if n == 0 { "it is empty" } else { &allowed };
                range_error(&[
                    "square ",
                    &show(&item),
                    " in ",
                    self.name,
                    " is off the board: ",
                    why,
                ])
            })
        };
        let mut squares = Vec::new();
        for place in 0..array.length() {
            squares.push(square(place as usize, array.get(place))?);
        }
        Ok(squares)
    }

    /// The column of each row's queen.
    pub fn solution(&self) -> Checked<Vec<usize>> {
        if !Array::is_array(&self.value) && !self.value.is_instance_of::<Uint32Array>() {
            return Err(self.refuse(false, "an array of columns"));
        }
        let columns = Array::from(&self.value);
        let n = columns.length() as usize;
        let column = |(row, col): (usize, JsValue)| match col
            .as_f64()
            .and_then(|it| index_below(it, n as f64))
        {
            Some(col) => Ok(col),
            None => Argument::new(&self.name_of(row), col).whole_number(n - 1),
        };
        columns.iter().enumerate().map(column).collect()
    }

    fn name_of(&self, place: usize) -> String {
        [self.name, "[", &place.to_string(), "]"].concat()
    }
}

fn index_below(number: f64, end: f64) -> Option<usize> {
    (number.floor() == number && (0.0..end).contains(&number)).then_some(number as usize)
}

/// An object of options, which may be left out.
pub struct Options(JsValue);

impl Options {
    pub fn new(value: JsValue) -> Checked<Self> {
        if value.is_undefined() || value.is_object() && !Array::is_array(&value) {
            return Ok(Self(value));
        }
        Err(Argument::new("options", value).refuse(false, "an object"))
    }

    /// What `rule` makes of an option, unless that is left out.
    pub fn get<T>(&self, name: &str, rule: impl Fn(&Argument) -> Checked<T>) -> Checked<Option<T>> {
        self.argument(name)?.as_ref().map(rule).transpose()
    }

    fn argument<'a>(&self, name: &'a str) -> Checked<Option<Argument<'a>>> {
        let value = if self.0.is_undefined() {
            JsValue::UNDEFINED
        } else {
            Reflect::get(&self.0, &name.into())?
        };
        Ok((!value.is_undefined()).then_some(Argument { name, value }))
    }

    pub fn seed(&self) -> Checked<u32> {
        Ok(self.get("seed", |seed| seed.whole_number(u32::MAX as usize))?.unwrap_or(0) as u32)
    }

    /// JavaScript listens to the signal, so here it is only checked. One from another realm is no
    /// instance of this realm's class, so it is known by its method.
    pub fn check_signal(&self) -> Checked<()> {
        let Some(signal) = self.argument("signal")? else { return Ok(()) };
        let method = Reflect::get(&signal.value, &"throwIfAborted".into());
        if method.is_ok_and(|it| it.is_function()) {
            Ok(())
        } else {
            Err(signal.refuse(false, "an AbortSignal"))
        }
    }

    /// The size of a board, which may be up to `max_empty` if it has no queens or blocked squares.
    pub fn size(&self, n: JsValue, max_empty: usize) -> Checked<usize> {
        let has_some =
            |it: &Argument| Ok(it.value.dyn_ref::<Array>().is_some_and(|it| it.length() > 0));
        let is_empty = [self.get("queens", has_some)?, self.get("blocked", has_some)?]
            .iter()
            .all(|it| *it != Some(true));
        let n = Argument::new("n", n);
        match is_empty || max_empty == MAX_SIZE {
            true => n.whole_number(max_empty),
            false => n.whole_number_when(MAX_SIZE, " with queens or blocked squares"),
        }
    }

    /// The given queens and the blocked squares.
    pub fn constraints(&self, n: usize) -> Checked<[Vec<Square>; 2]> {
        let squares = |name| self.get(name, |it| it.squares(n)).map(Option::unwrap_or_default);
        Ok([squares("queens")?, squares("blocked")?])
    }

    /// The puzzle that these options set on a board of `n`.
    pub fn puzzle(&self, n: JsValue, max_empty: usize) -> Checked<Puzzle> {
        let n = self.size(n, max_empty)?;
        let [queens, blocked] = self.constraints(n)?;
        let puzzle = Puzzle::new(n).and_then(|it| it.with_queens(queens)?.with_blocked(blocked));
        Ok(puzzle.ok().unwrap_throw())
    }
}

/// A puzzle that comes as one object, `{ n, queens, blocked }`.
pub fn position(value: JsValue) -> Checked<Puzzle> {
    let options = Options::new(value)?;
    let n = options.argument("n")?.map_or(JsValue::UNDEFINED, |n| n.value);
    options.puzzle(n, MAX_SIZE)
}
