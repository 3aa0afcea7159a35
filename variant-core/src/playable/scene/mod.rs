//! What a picture asks of a position. Squares and pieces are named by the values of [`wide`](crate::wide), whatever the type.

mod figure;
mod narrow;
mod tradition;
mod trail;
#[cfg(feature = "wide")]
mod wide_position;

use alloc::vec::Vec;

pub use figure::Figure;
pub use tradition::Tradition;
pub use trail::{Hop, Landing, Trail};

use super::PositionTypes;
use crate::wide::{Board, Piece, Placement, Square, SquareSet};
use crate::{Armies, Color};

/// For these crates only. Nothing here is covered by the compatibility promise.
#[doc(hidden)]
pub trait Pictured: PositionTypes {
    fn scene(&self) -> Scene;

    /// The squares that a move leaves and reaches. The null move has none.
    fn ends_of(mv: Self::Move) -> SquareSet;
}

/// All that a picture shows of a position, or of what one player sees of it.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The board.
    pub board: Board,
    /// The pieces and obstacles that are seen.
    pub placement: Placement,
    /// The pieces in hand with their counts, in the order of FEN or of shogi's records, if the game has pockets.
    pub pockets: Option<Vec<(Piece, u8)>>,
    /// The squares that the viewer cannot see.
    pub hidden: SquareSet,
    /// The pieces that are marked as having been pawns.
    pub promoted: SquareSet,
    /// The open gates.
    pub gates: SquareSet,
    /// Whether an obstacle is a duck, and not a wall.
    pub has_duck: bool,
    /// How its players draw it.
    pub tradition: Tradition,
    /// The squares on which a capture en passant may end.
    passed: SquareSet,
    /// The pieces that may make it.
    takers: SquareSet,
    figures: Vec<(Piece, Figure)>,
    moves: Moves,
}

/// What knows how the pieces move.
#[derive(Clone, Debug)]
pub(crate) enum Moves {
    Narrow(&'static Armies),
    #[cfg(feature = "wide")]
    General(alloc::sync::Arc<crate::wide::general::Rules>),
}

impl Scene {
    /// What a piece is drawn as, unless it is known only by its letter.
    pub fn figure(&self, piece: Piece) -> Option<Figure> {
        self.figures.iter().find(|(own, _)| *own == piece).map(|&(_, figure)| figure)
    }

    /// What a piece is called after its move, in a variant that is too large for the narrow type.
    #[cfg(feature = "wide")]
    pub fn wide_name(&self, piece: Piece) -> Option<&'static str> {
        let Moves::General(rules) = &self.moves else { return None };
        let army = rules.army(piece.color());
        army.has(piece.role()).then(|| army.piece(piece.role()).name)
    }

    /// What a player has in hand.
    pub fn held_by(&self, player: Color) -> impl Iterator<Item = (Piece, u8)> {
        self.pockets.iter().flatten().copied().filter(move |(piece, _)| piece.color() == player)
    }

    /// The squares on which the piece on a square could end a capture, if it reached them.
    pub fn prey_of(&self, from: Square) -> SquareSet {
        let enemies = self.placement.piece_at(from).map(|piece| self.placement.by_color(!piece.color()));
        let passed = if self.takers.contains(from) { self.passed } else { SquareSet::EMPTY };
        enemies.unwrap_or(SquareSet::EMPTY) | passed
    }

    /// The trails that a piece would have on a square, among the pieces on the other squares.
    pub fn trails(&self, piece: Piece, from: Square) -> Vec<Trail> {
        self.moves.trails(
            self.board,
            piece,
            from,
            self.placement.occupied() - from,
            self.gates.contains(from),
        )
    }
}

impl Moves {
    /// The trails of a piece on a square of the board, among pieces on the `others`.
    #[cfg_attr(not(feature = "wide"), expect(unused_variables))]
    pub fn trails(
        &self,
        board: Board,
        piece: Piece,
        from: Square,
        others: SquareSet,
        is_on_gate: bool,
    ) -> Vec<Trail> {
        match self {
            Self::Narrow(armies) => narrow::trails(board, armies, piece, from, others),
            #[cfg(feature = "wide")]
            Self::General(rules) => rules.trails(piece, from, others, is_on_gate),
        }
    }
}
