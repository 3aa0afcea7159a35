//! Turns the bytes of a file into text. It is a module of its own, because the tables of the encodings are large and
//! most programs need none.

use variant_notation::Decoder;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(getter_with_clone)]
pub struct Decoded {
    pub text: String,
    pub encoding: String,
    pub is_guess: bool,
    pub has_replaced: bool,
}

#[wasm_bindgen]
pub fn decode(bytes: &[u8], encoding: Option<String>) -> Result<Decoded, JsError> {
    let named = encoding.map(|name| name.parse()).transpose()?;
    let mut decoder = named.map_or_else(Decoder::new, Decoder::with_encoding);
    let text = decoder.decode_all(bytes);
    let encoding = decoder.encoding().map_or("UTF-8", |encoding| encoding.name()).into();
    Ok(Decoded { text, encoding, is_guess: decoder.guess().is_some(), has_replaced: decoder.has_replaced() })
}
