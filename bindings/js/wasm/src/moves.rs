//! The legal moves, in the forms that a program and a board widget need.

use serde::Serialize;
use variant_bindings::moves::{style, uci};
use variant_notation::wide::prelude::*;

use crate::Result;

/// The code of a move that has none, whose text must be asked for each time.
const UNCODED: u16 = u16::MAX;

/// Making a string costs far more than finding a move, so JavaScript keeps each text under such a number.
pub fn codes(moves: &[Move]) -> Vec<u16> {
    let code = |mv: &Move| {
        let origin = match mv.from() {
            _ if mv.castling().is_some() || mv.gate().is_some() => return UNCODED,
            Some(from) if mv.promotion().is_none() => from.index(),
            Some(from) if mv.promotion().is_some_and(Role::is_promoted) => Square::COUNT + from.index(),
            None if mv.is_drop() => 2 * Square::COUNT + mv.role().index(),
            None if mv.is_obstacle() => mv.to().index(),
            _ => return UNCODED,
        };
        (origin * Square::COUNT + mv.to().index()) as u16
    };
    moves.iter().map(code).collect()
}

pub fn text(position: &Position, moves: &[Move], index: usize, style: UciStyle) -> Option<String> {
    Some(uci(position, *moves.get(index)?, style))
}

/// How to write moves for people. English is taken if the language would give two of the variant's pieces one letter.
pub fn style_for(position: &Position, language: Option<&str>, notation: Option<&str>) -> Result<Style> {
    let clashes = |name: &&str| name.parse::<Language>().is_ok_and(|it| it.clash_in(position).is_some());
    Ok(style(language.filter(|name| !clashes(name)), notation)?)
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Details {
    uci: String,
    san: String,
    from: Option<Square>,
    to: Square,
    piece: Option<String>,
    promotion: Option<String>,
    gate: Option<String>,
    is_capture: bool,
    is_castling: bool,
    is_pass: bool,
    drags: Vec<(String, Square)>,
}

pub fn details(position: &Position, moves: &[Move], uci_style: UciStyle, style: &Style) -> Result<String> {
    let letter = |role: Role| role.of(position.turn()).to_string();
    let details = |&mv: &Move| {
        Ok(Details {
            uci: uci(position, mv, uci_style),
            san: style.write(position, mv)?.to_string(),
            from: mv.from(),
            to: mv.to(),
            piece: (!mv.is_obstacle()).then(|| letter(mv.role())),
            promotion: mv.promotion().map(letter),
            gate: mv.gate().map(|gate| letter(gate.role)),
            is_capture: position.is_capture(mv),
            is_castling: mv.castling().is_some(),
            is_pass: mv.is_pass(),
            drags: drags(position, mv),
        })
    };
    Ok(crate::json(moves.iter().map(details).collect::<Result<Vec<_>>>()?))
}

/// The ways to make a move on a board. An origin is a square, a pocket such as `N@`, or `*` for the duck.
fn drags(position: &Position, mv: Move) -> Vec<(String, Square)> {
    let Some(castling) = mv.castling() else {
        let off_board = || if mv.is_obstacle() { "*".into() } else { format!("{}@", mv.role().unpromoted()) };
        return vec![(mv.from().map_or_else(off_board, |from| from.to_string()), mv.to())];
    };
    let (king, rook, new) = (castling.king_from(), castling.rook_from(), mv.gate().map(|gate| gate.role));
    let pairs = [(king, castling.king_to()), (king, rook), (rook, king)].into_iter();
    let mut named: Vec<_> = pairs.filter(|&(from, to)| position.find_move(from, to, new) == Ok(mv)).collect();
    named.dedup();
    // Castling over the seam may have no squares of its own. It is then offered on the rook's.
    if named.is_empty() {
        named.push((king, rook));
    }
    named.into_iter().map(|(from, to)| (from.to_string(), to)).collect()
}
