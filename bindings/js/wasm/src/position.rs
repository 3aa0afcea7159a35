//! What is asked of a position.

use std::collections::BTreeMap;

use variant_bindings::ending::Ending;
use variant_bindings::fault::parse;
use variant_bindings::moves::{Tongue, uci};
use variant_bindings::picture::Picture;
use variant_bindings::{Fault, start};
use variant_notation::wide::TextDiagram;
use variant_notation::wide::prelude::*;
use wasm_bindgen::prelude::*;

use crate::catalogue::with_catalogue;
use crate::ring::Ring;
use crate::{Result, json, listed, moves, options, scene};

#[derive(Clone)]
pub struct Held {
    pub position: Position,
    pub style: UciStyle,
}

thread_local! {
    static POSITIONS: Ring<Held> = const { Ring::new(4096) };
}

pub fn held(id: f64) -> Result<Held> {
    POSITIONS.with(|ring| ring.with(id, |held| Ok(held.clone())))
}

pub fn keep(position: Position, style: UciStyle) -> f64 {
    POSITIONS.with(|ring| ring.add(Held { position, style }))
}

/// What JavaScript needs to make a position: its variant, its FEN, and whether it is of Chess960.
pub fn arguments(position: &Position, style: UciStyle) -> String {
    json((start::name(&position.variant()), position.fen(), style == UciStyle::KingTakesRook))
}

#[wasm_bindgen]
pub fn position_new(
    catalogue: Option<f64>,
    variant: &str,
    fen: Option<String>,
    shuffle: Option<String>,
    is_chess960: bool,
) -> Result<f64> {
    let (fen, shuffle) = (fen.as_deref(), shuffle.as_deref());
    let position =
        with_catalogue(catalogue, |it| Ok(start::position(&it.catalogue, variant, fen, shuffle)?))?;
    Ok(keep(position, start::uci_style(is_chess960 || shuffle.is_some() || pgn::names_chess960(variant))))
}

#[wasm_bindgen]
pub fn position_is_kept(id: f64) -> bool {
    POSITIONS.with(|ring| ring.has(id))
}

#[wasm_bindgen]
pub fn position_after(id: f64, text: &str, language: Option<String>) -> Result<f64> {
    let Held { position, style } = held(id)?;
    Ok(keep(Tongue::new(language.as_deref())?.after(&position, text)?, style))
}

/// The moves are those that a game has played from the position.
#[wasm_bindgen]
pub fn position_after_line(id: f64, moves: &[u32]) -> Result<f64> {
    let Held { mut position, style } = held(id)?;
    moves.iter().for_each(|&bits| position.play_unchecked(Move::from_bits(bits)));
    Ok(keep(position, style))
}

#[wasm_bindgen]
pub fn position_mirror(id: f64) -> Result<f64> {
    let Held { position, style } = held(id)?;
    Ok(keep(position.mirrored()?, style))
}

#[wasm_bindgen]
pub fn position_equals(id: f64, other: f64) -> Result<bool> {
    Ok(held(id)?.position == held(other)?.position)
}

methods! { POSITIONS, it =>
    fn position_variant() -> String { start::name(&it.position.variant()) }
    fn position_is_chess960() -> bool { it.style == UciStyle::KingTakesRook }
    fn position_start_number() -> Option<u16> { start::number(&it.position) }
    fn position_is_whites_turn() -> bool { it.position.turn() == Color::White }
    fn position_mover_chooses() -> bool { it.position.chooser() == it.position.turn() }
    fn position_is_mid_turn() -> bool { it.position.is_mid_turn() }
    fn position_move_number() -> u32 { it.position.move_number() }
    fn position_halfmove_clock() -> u32 { it.position.halfmove_clock() }
    fn position_en_passant() -> Option<String> { it.position.en_passant().map(|square| square.to_string()) }
    fn position_key() -> u64 { it.position.key().to_bits() }
    fn position_fen() -> String { it.position.fen() }
    fn position_text() -> String { TextDiagram::new(&it.position).to_string() }
    fn position_svg(picture: &str) -> String { options::<Picture>(picture)?.of(&it.position)? }
    fn position_sfen() -> String {
        let refusal = || Fault::argument("sfen", "this variant is not a kind of shogi");
        Form::Usi.serves(&it.position).then(|| it.position.sfen()).ok_or_else(refusal)?
    }

    fn position_move_codes() -> Vec<u16> { moves::codes(&it.position.legal_moves()) }
    fn position_move_text(index: usize) -> Option<String> { moves::text(&it.position, &it.position.legal_moves(), index, it.style) }
    fn position_move_details(language: Option<String>, notation: Option<String>) -> String {
        let style = moves::style_for(&it.position, language.as_deref(), notation.as_deref())?;
        moves::details(&it.position, &it.position.legal_moves(), it.style, &style)?
    }
    fn position_destinations() -> String { json(it.position.destinations()) }
    fn position_premoves() -> String { json(it.position.premoves()) }
    fn position_is_legal(text: &str) -> bool { Tongue::default().read(&it.position, text).is_ok_and(|mv| !mv.is_null()) }
    fn position_is_capture(text: &str) -> bool { it.position.is_capture(Tongue::default().read(&it.position, text)?) }
    fn position_gives_check(text: &str) -> bool { it.position.gives_check(Tongue::default().read(&it.position, text)?) }
    fn position_parse_san(text: &str, language: Option<String>) -> String {
        uci(&it.position, Tongue::new(language.as_deref())?.read(&it.position, text)?, it.style)
    }
    fn position_san(text: &str, language: Option<String>, notation: Option<String>) -> String {
        let style = moves::style_for(&it.position, language.as_deref(), notation.as_deref())?;
        style.write(&it.position, Tongue::default().read(&it.position, text)?)?.to_string()
    }
    fn position_perft(depth: f64) -> f64 {
        let fits = depth.fract() == 0.0 && (0.0..=64.0).contains(&depth);
        let refusal = || Fault::argument("depth", "it must be a whole number from 0 to 64");
        fits.then(|| it.position.perft(depth as u8) as f64).ok_or_else(refusal)?
    }

    fn position_clashes_with(language: &str) -> bool { parse::<Language>("language", language)?.clash_in(&it.position).is_some() }
    fn position_is_check() -> bool { it.position.is_check() }
    fn position_is_checkmate() -> bool { it.position.is_checkmate() }
    fn position_is_stalemate() -> bool { it.position.is_stalemate() }
    fn position_is_insufficient_material() -> bool { it.position.is_insufficient_material() }
    fn position_can_win(color: &str) -> bool { it.position.can_win(parse("color", color)?) }
    fn position_outcome() -> Option<String> { it.position.outcome().map(|it| json(Ending::new(it, &Default::default()))) }

    fn position_checkers() -> String { json(listed(it.position.checkers())) }
    fn position_attacks(square: &str) -> String { json(listed(it.position.attacks(start::square(it.position.board(), square)?))) }
    fn position_piece_at(square: &str) -> Option<String> {
        it.position.piece_at(start::square(it.position.board(), square)?).map(|piece| piece.to_string())
    }
    fn position_pieces() -> String { json(it.position.placement().iter().collect::<Vec<_>>()) }
    fn position_pockets() -> String { json(it.position.pockets().unwrap_or_default().iter().collect::<BTreeMap<_, _>>()) }

    fn position_scene(viewer: Option<String>) -> String { scene::scene(&it.position, viewer_named(viewer)?) }
    fn position_guides() -> String { scene::guides(&it.position) }
    fn position_routes(square: &str, viewer: Option<String>) -> String {
        scene::routes(&it.position, start::square(it.position.board(), square)?, viewer_named(viewer)?)
    }
}

pub fn viewer_named(name: Option<String>) -> Result<Option<Color>> {
    Ok(name.map(|name| parse("color", &name)).transpose()?)
}
