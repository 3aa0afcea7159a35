//! The position that a user asks for by a variant's name, a FEN or a shuffled start.

use variant_notation::chess960::CapablancaStart;
use variant_notation::wide::prelude::*;
use variant_notation::wide::{Catalogue, SfenError};

use crate::fault::parse;
use crate::{Fault, Result};

/// `shuffle` is the number or the letters of a Chess960 start, or of a Capablanca start on ten files.
pub fn position(
    catalogue: &Catalogue,
    variant: &str,
    fen: Option<&str>,
    shuffle: Option<&str>,
) -> Result<Position> {
    let variant = catalogue.variant(variant)?;
    Ok(match (fen, shuffle) {
        (Some(_), Some(_)) => return Err(Fault::argument("start", "give a FEN or a start, but not both")),
        (Some(fen), None) => parse_fen(&variant, fen)?,
        (None, Some(shuffle)) if variant.board().files().len() == 10 => {
            variant.start_from(parse::<CapablancaStart>("start", shuffle)?)?
        }
        (None, Some(shuffle)) => variant.start_from(parse::<Start>("start", shuffle)?)?,
        (None, None) => variant.start()?,
    })
}

/// In shogi, SFEN will do too.
fn parse_fen(variant: &Variant, fen: &str) -> Result<Position> {
    let is_shogi = variant.start().is_ok_and(|start| Form::Usi.serves(&start));
    match is_shogi.then(|| variant.parse_sfen(fen)) {
        None | Some(Err(SfenError::Fields)) => Ok(variant.parse_fen(fen)?),
        Some(read) => Ok(read?),
    }
}

/// How a position's castling is written in UCI. A game of Chess960 has king-takes-rook, as its engines expect.
pub fn uci_style(variant: &str, is_shuffled: bool) -> UciStyle {
    if is_shuffled || pgn::names_chess960(variant) { UciStyle::KingTakesRook } else { UciStyle::Orthodox }
}

/// A variant's shortest name: `chess`, `atomic` or `sphere/atomic`. It parses back.
pub fn name(variant: &Variant) -> String {
    let rules = if variant.rules_name() == "orthodox" { "chess" } else { variant.rules_name() };
    if variant.board().has_seam() { format!("{}/{rules}", variant.board().name()) } else { rules.into() }
}

/// A square of the board.
pub fn square(board: Board, name: &str) -> Result<Square> {
    let square = parse("square", name)?;
    if board.contains(square) {
        Ok(square)
    } else {
        Err(Fault::argument("square", format_args!("the board has no {square}")))
    }
}

/// The names of the built-in rule sets.
pub fn built_in() -> impl Iterator<Item = &'static str> {
    Variant::rules_names().map(|name| if name == "orthodox" { "chess" } else { name })
}
