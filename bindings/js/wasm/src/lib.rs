//! The functions behind the package's classes. Objects are named by their numbers in a [`ring`], and anything with
//! fields is passed as JSON, whose types are in `src/types.ts`.

#[macro_use]
mod ring;

mod catalogue;
mod game;
mod moves;
mod position;
mod reading;
mod scene;
mod tree;

use serde::Serialize;
use serde::de::DeserializeOwned;
use variant_bindings::Fault;
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, Thrown>;

/// A fault on its way to JavaScript. `?` takes any error of the crates.
pub struct Thrown(Fault);

impl<E: Into<Fault>> From<E> for Thrown {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

#[wasm_bindgen(raw_module = "../src/errors.js")]
extern "C" {
    #[wasm_bindgen(js_name = errorFromJson)]
    fn error_from_json(text: &str) -> JsValue;
}

impl From<Thrown> for JsValue {
    fn from(Thrown(fault): Thrown) -> Self {
        error_from_json(&fault.to_json())
    }
}

fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).unwrap_or_default()
}

fn listed(squares: variant_notation::wide::SquareSet) -> Vec<variant_notation::wide::Square> {
    squares.iter().collect()
}

fn options<T: DeserializeOwned>(text: &str) -> Result<T> {
    // The user wrote an object and no text, so a line and a column would mean nothing.
    let cause = |error: serde_json::Error| error.to_string().split(" at line ").next().map(String::from);
    Ok(serde_json::from_str(text)
        .map_err(|error| Fault::argument("options", cause(error).unwrap_or_default()))?)
}
