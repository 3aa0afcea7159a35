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

/// Whether the men of chess could give mate, with the loser's help.
#[inline]
pub(crate) fn can_mate(view: &View<impl Board>, color: Color) -> bool {
    let men = view.placement();
    let (kings, knights, bishops) =
        (men.by_role(Role::King), men.by_role(Role::Knight), men.by_role(Role::Bishop));
    let (own, other) = (men.by_color(color) - kings, men.by_color(!color) - kings);

    // A queen that shuts her king in can always take the knight, and a queen or rook can always block a bishop.
    let lone_knight =
        own.single().is_some() && own.intersects(knights) && (other - men.by_role(Role::Queen)).is_empty();
    let one_colour = !bishops.intersects(SquareSet::DARK) || !bishops.intersects(SquareSet::LIGHT);
    let harmless_bishops =
        (own - bishops).is_empty() && one_colour && (men.by_role(Role::Pawn) | knights).is_empty();
    // On a ring board even these can mate.
    !own.is_empty() && (view.board().has_seam() || !(lone_knight || harmless_bishops))
}

/// Whether a side has any man but a king who can never give check, because both kings move as in chess.
pub(crate) fn has_more_than_a_king(view: &View<impl Board>, color: Color) -> bool {
    let are_plain = Color::ALL.into_iter().all(|side| is_plain_king(view, Role::King.of(side)));
    let king = view.placement().by_role(Role::King).when(are_plain);
    !(view.placement().by_color(color) - king).is_empty()
}

#[inline]
fn is_plain_king(view: &View<impl Board>, piece: Piece) -> bool {
    piece.role() == Role::King
        && view.tables.is_none_or(|tables| tables.moves_like(piece) == Some(Role::King))
}
