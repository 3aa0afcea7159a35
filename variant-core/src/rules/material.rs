//! Whether there are the men to mate, in a game that is won as chess is.

use crate::{Board, Color, Piece, Role, SquareSet, View};

/// At most a knight, or bishops all on one colour. With other men or a smaller board, only kings that move as in chess.
#[inline]
pub(crate) fn is_insufficient(view: &View<impl Board>) -> bool {
    let men = view.placement();
    if view.tables.is_some() && !view.armies().is_like_chess(men) {
        return men.iter().all(|(_, piece)| is_plain_king(view, piece));
    }
    let (others, bishops) = (men.occupied() - men.by_role(Role::King), men.by_role(Role::Bishop));
    let lone_knight = others == men.by_role(Role::Knight) && !others.has_several();
    lone_knight || others == bishops & SquareSet::DARK || others == bishops & SquareSet::LIGHT
}

/// Whether a side has any man but a king that moves as in chess.
pub(crate) fn has_more_than_a_king(view: &View<impl Board>, color: Color) -> bool {
    let king = view.placement().by_role(Role::King).when(is_plain_king(view, Role::King.of(color)));
    !(view.placement().by_color(color) - king).is_empty()
}

#[inline]
fn is_plain_king(view: &View<impl Board>, piece: Piece) -> bool {
    piece.role() == Role::King
        && view.tables.is_none_or(|tables| tables.moves_like(piece) == Some(Role::King))
}
