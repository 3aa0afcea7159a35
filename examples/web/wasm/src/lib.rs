//! What the page asks of the crates. Squares, colours and moves cross to it as their usual texts.

mod choices;
#[path = "../../../engine/evaluation.rs"]
mod evaluation;
mod scene;
mod score;
#[path = "../../../engine/search.rs"]
#[expect(dead_code, reason = "the page shows nothing of a search but its move")]
mod search;
mod table;
mod table_view;

use variant_notation::Catalogue;
use variant_notation::prelude::*;
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, JsError>;

/// The sections that are sound. [`choices::describe`] tells of the others.
fn catalogue(descriptions: &str) -> Catalogue {
    let mut catalogue = Catalogue::new();
    let _ = catalogue.load(descriptions);
    catalogue
}

/// The language, unless one of its letters is another man's in this variant.
fn language_for(language: &Language, position: &Position) -> Language {
    if language.clash(position.armies()).is_some() { Language::ENGLISH } else { language.clone() }
}

/// The number of sequences of so many legal moves, for the tests.
#[wasm_bindgen]
pub fn perft(variant: &str, fen: &str, depth: u8) -> Result<f64> {
    Ok(variant.parse::<Variant>()?.parse_fen(fen)?.perft(depth) as f64)
}
