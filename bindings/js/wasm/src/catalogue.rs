//! What there is to choose from: variants, the user's own among them, and languages.

use serde_json::json;
use variant_bindings::{Fault, start};
use variant_core::__private::Scene;
use variant_notation::wide::Catalogue;
use variant_notation::wide::prelude::*;
use wasm_bindgen::prelude::*;

use crate::ring::Ring;
use crate::{Result, scene};

#[derive(Default)]
pub struct Described {
    pub text: String,
    pub catalogue: Catalogue,
    fault: Option<Fault>,
}

thread_local! {
    static CATALOGUES: Ring<Described> = const { Ring::new(32) };
}

/// Without a number, the catalogue is that of the built-in variants.
pub fn with_catalogue<T>(id: Option<f64>, work: impl FnOnce(&Described) -> Result<T>) -> Result<T> {
    match id {
        Some(id) => CATALOGUES.with(|ring| ring.with(id, |described| work(described))),
        None => work(&Described::default()),
    }
}

#[wasm_bindgen]
pub fn catalogue_new(text: String) -> f64 {
    let mut catalogue = Catalogue::new();
    let fault = catalogue.load(&text).err().map(Fault::from);
    CATALOGUES.with(|ring| ring.add(Described { text, catalogue, fault }))
}

#[wasm_bindgen]
pub fn catalogue_is_kept(id: f64) -> bool {
    CATALOGUES.with(|ring| ring.has(id))
}

methods! { CATALOGUES, it =>
    fn catalogue_contents() -> String { crate::json((it.catalogue.names().collect::<Vec<_>>(), &it.fault)) }
}

#[wasm_bindgen]
pub fn excerpt(text: &str, name: &str) -> String {
    variant_core::__private::excerpt(text, name)
}

#[wasm_bindgen]
pub fn variants() -> String {
    crate::json(start::built_in().collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn variant_info(catalogue: Option<f64>, name: &str) -> Result<String> {
    with_catalogue(catalogue, |Described { catalogue, .. }| {
        let variant = catalogue.variant(name)?;
        let starts_on = |board: &&str| {
            let on_board = catalogue.variant(&format!("{board}/{}", variant.rules_name()));
            on_board.is_ok_and(|it| it.board().name() == *board && it.start().is_ok())
        };
        let family = variant.start().map(|start| Scene::from(&start.sight(Color::White)).tradition.family);
        Ok(crate::json(json!({
            "name": start::name(&variant),
            "boards": (["flat", "cylinder", "sphere", "hexagon"].into_iter().filter(starts_on).collect::<Vec<_>>()),
            "family": scene::family_name(family.unwrap_or_default()),
            "shuffledStarts": match start::position(catalogue, name, None, Some("0")) {
                Err(_) => 0,
                Ok(_) if variant.board().files().len() == 10 => 48_000,
                Ok(_) => 960,
            },
            "hasFog": variant.has_fog(),
            "hasLongTurns": variant.has_long_turns(),
            "hasTwoBoards": variant.has_two_boards(),
        })))
    })
}

#[wasm_bindgen]
pub fn languages() -> String {
    let info = |it: &Language| json!({ "code": it.code(), "name": it.name(), "hasDescriptive": it.has_descriptive() });
    crate::json(Language::all().map(info).collect::<Vec<_>>())
}
