//! The example engine's search, for the page's worker. All else that the page needs comes from the JavaScript package.

#[path = "../engine/evaluation/mod.rs"]
mod evaluation;
#[path = "../engine/search.rs"]
#[expect(dead_code, reason = "the page shows nothing of a search but its move")]
mod search;

use variant_core::wide::Catalogue;
use variant_core::wide::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// The engine's next step in a saved game, as UCI.
#[wasm_bindgen]
pub fn think(
    descriptions: &str,
    saved: &str,
    depth: u8,
    milliseconds: f64,
) -> Result<Option<String>, JsError> {
    // A section that the game does not use may be faulty.
    let mut catalogue = Catalogue::new().preferring_narrow();
    let _ = catalogue.load(descriptions);
    let game: Game = catalogue.deserialize(&mut serde_json::Deserializer::from_str(saved))?;
    let deadline = now() + milliseconds;
    let best = search::search(&game, depth, &mut |_| now() >= deadline, &mut |_| {});
    Ok(best
        .map(|mv| game.position().uci(mv, UciStyle::KingTakesRook))
        .transpose()?
        .map(|text| text.to_string()))
}
