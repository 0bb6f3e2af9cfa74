//! Writes results as JSON, which JavaScript parses natively. A serialisation library would weigh
//! on every embed. www/js/engine/types.js declares the shapes.

use crate::Square;
use wasm_bindgen::JsValue;

pub struct Json(String);

pub trait ToJson {
    fn write(&self, json: &mut Json);
}

pub type Fields<'a> = [(&'a str, &'a dyn ToJson)];

pub fn send(value: &dyn ToJson) -> JsValue {
    let mut json = Json(String::new());
    value.write(&mut json);
    super::checked(js_sys::JSON::parse(&json.0))
}

impl Json {
    #[inline(never)]
    fn put(&mut self, text: &str) {
        self.0.push_str(text);
    }

    #[inline(never)]
    fn close(&mut self, bracket: &str) {
        if self.0.ends_with(',') {
            self.0.pop();
        }
        self.put(bracket);
    }

    #[inline(never)]
    pub fn object(&mut self, fields: &Fields) {
        self.put("{");
        for (name, value) in fields {
            name.write(self);
            self.put(":");
            value.write(self);
            self.put(",");
        }
        self.close("}");
    }

    #[inline(never)]
    pub fn array(&mut self, items: &mut dyn Iterator<Item = &dyn ToJson>) {
        self.put("[");
        for item in items {
            item.write(self);
            self.put(",");
        }
        self.close("]");
    }
}

impl ToJson for u64 {
    #[inline(never)]
    fn write(&self, json: &mut Json) {
        json.put(&self.to_string());
    }
}

macro_rules! as_u64 {
    ($($number:ty),*) => {$(
        impl ToJson for $number {
            fn write(&self, json: &mut Json) {
                (*self as u64).write(json);
            }
        }
    )*};
}

as_u64!(u8, u32, usize);

impl ToJson for bool {
    fn write(&self, json: &mut Json) {
        json.put(if *self { "true" } else { "false" });
    }
}

/// Only the library's own names are sent, and they need no escaping.
impl ToJson for &str {
    #[inline(never)]
    fn write(&self, json: &mut Json) {
        for part in ["\"", self, "\""] {
            json.put(part);
        }
    }
}

impl<T: ToJson> ToJson for Option<T> {
    fn write(&self, json: &mut Json) {
        match self {
            Some(value) => value.write(json),
            None => json.put("null"),
        }
    }
}

impl<T: ToJson> ToJson for &[T] {
    fn write(&self, json: &mut Json) {
        json.array(&mut self.iter().map(|item| item as &dyn ToJson));
    }
}

impl<T: ToJson> ToJson for Vec<T> {
    fn write(&self, json: &mut Json) {
        self.as_slice().write(json);
    }
}

/// An object made on the spot.
impl ToJson for &Fields<'_> {
    fn write(&self, json: &mut Json) {
        json.object(self);
    }
}

impl ToJson for Square {
    fn write(&self, json: &mut Json) {
        [self.row, self.col].as_slice().write(json);
    }
}

impl ToJson for crate::Line {
    fn write(&self, json: &mut Json) {
        ["row", "column", "diagonal", "antidiagonal"][*self as usize].write(json);
    }
}
