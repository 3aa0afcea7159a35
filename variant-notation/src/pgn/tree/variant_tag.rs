//! The `Variant` tag that a start needs.

use alloc::string::{String, ToString};

use crate::rules::Orthodox;
use crate::{Board, File, Flat, Position, Role, Rules, SquareSet};

/// The `Variant` tag that a game from this start needs: Lichess's spelling, where it has one.
pub(super) fn variant_tag<B: Board, R: Rules>(start: &Position<B, R>) -> Option<String> {
    let (is_flat, rules) = (start.board().cast::<Flat>().is_some(), start.rules());
    if is_flat && rules.name() == Orthodox.name() {
        return needs_chess960_castling(start).then(|| "Chess960".into());
    }
    Some(rules.pgn_name().filter(|_| is_flat).map_or_else(|| start.variant().to_string(), String::from))
}

fn needs_chess960_castling<B: Board, R: Rules>(start: &Position<B, R>) -> bool {
    start.castling_rooks().iter().any(|rook| {
        let king = start.placement().by_role(Role::King) & SquareSet::rank(rook.rank());
        !matches!(rook.file(), File::A | File::H) || !king.intersects(SquareSet::file(File::E))
    })
}
