//! Each point where a game's published rules are silent or loose, and the library has made a choice.

mod ambiguous;
mod castling;
mod extinction;
mod lichess_on_ring_boards;
mod orthodox;
mod poles;
mod three_symbol;
mod unambiguous;

use variant_core::prelude::*;
use variant_core::{IllegalMoveKind, Mark, Pole, Setup};

use crate::support::{after, game, position, sorted, start, uci, variant};

fn allows(name: &str, fen: &str, mv: &str) -> bool {
    position(name, fen).parse_uci(mv).is_ok()
}

fn winner(position: Position) -> Option<Color> {
    position.outcome().and_then(Outcome::winner)
}

fn is_insufficient(name: &str, men: &str) -> bool {
    position(name, &format!("{men} w - -")).outcome() == Some(Outcome::draw(Reason::InsufficientMaterial))
}
