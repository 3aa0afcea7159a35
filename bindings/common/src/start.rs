//! The position that a user asks for by a variant's name, a FEN or a shuffled start.

use variant_notation::chess960::CapablancaStart;
use variant_notation::wide::prelude::*;
use variant_notation::wide::{Catalogue, SfenError};

use crate::fault::parse;
use crate::{Class, Fault, Result};

/// `shuffle` is the number or the letters of a Chess960 start, or of a Capablanca start on ten files.
pub fn position(
    catalogue: &Catalogue,
    variant: &str,
    fen: Option<&str>,
    shuffle: Option<&str>,
) -> Result<Position> {
    if variant.matches('/').count() > 2 {
        return Err(Fault::new(
            Class::Variant,
            "unknown",
            "the first argument is a variant's name; give a FEN as `fen`",
        ));
    }
    let variant = catalogue.variant(variant)?;
    Ok(match (fen, shuffle) {
        (Some(_), Some(_)) => return Err(Fault::argument("start", "give a FEN or a start, but not both")),
        (Some(fen), None) => parse_fen(&variant, fen)?,
        (None, Some(shuffle)) if variant.board().files().len() == 10 => {
            variant.start_from(capablanca_start(shuffle)?)?
        }
        (None, Some(shuffle)) => variant.start_from(parse::<Start>("start", shuffle)?)?,
        (None, None) => variant.start()?,
    })
}

/// These starts have no standard numbers. Ours lets a user draw one at random.
fn capablanca_start(text: &str) -> Result<CapablancaStart> {
    let Ok(number) = text.parse() else { return parse("start", text) };
    CapablancaStart::all()
        .nth(number)
        .ok_or_else(|| Fault::argument("start", "on ten files, it is less than 48000"))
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
pub fn uci_style(is_chess960: bool) -> UciStyle {
    if is_chess960 { UciStyle::KingTakesRook } else { UciStyle::Orthodox }
}

/// A position's number among the Chess960 starts, if it is one.
pub fn number(position: &Position) -> Option<u16> {
    Some(Start::from_position(position.as_narrow()?).ok()?.number())
}

/// Whether a game starts from a Chess960 position other than the usual one.
pub fn is_shuffled(start: &Position) -> bool {
    number(start).is_some_and(|number| number != 518)
}

/// As [`name`], but chess is `chess960` if its castling is written so.
pub fn name_with_style(variant: &Variant, style: UciStyle) -> String {
    if style == UciStyle::KingTakesRook && *variant == Variant::CHESS {
        "chess960".into()
    } else {
        name(variant)
    }
}

/// A variant's shortest name: `chess`, `atomic` or `sphere/atomic`. It parses back.
pub fn name(variant: &Variant) -> String {
    let rules = short_name(variant.rules_name());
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
    Variant::rules_names().map(short_name)
}

fn short_name(rules: &str) -> &str {
    if rules == "orthodox" { "chess" } else { rules }
}
