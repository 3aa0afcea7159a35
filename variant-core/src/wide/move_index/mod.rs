//! A number for each move of a variant, as a neural network's policy needs.

mod repertoire;

use alloc::vec::Vec;

use super::{Board, Move, Position, Square, UciMove, Variant};
use crate::CastlingSide;
use crate::format::Shape;

/// Numbers every move that a variant's rules could ever allow, from 0 and without gaps. It needs the feature `move-index`.
///
/// Moves that have the same UCI text have the same number, whoever makes them. Castling counts as the king's move onto
/// its rook. The numbers are a stored format: a model that was trained with them keeps working with later releases.
///
/// ```
/// use variant_core::wide::MoveIndex;
/// use variant_core::wide::prelude::*;
///
/// let (index, start) = (MoveIndex::new(&Variant::CHESS), Variant::CHESS.start()?);
/// assert_eq!(index.size(), 1968);
///
/// let mv = start.parse_uci("g1f3")?;
/// let number = index.of(mv).unwrap();
/// assert_eq!(index.legal_move(&start, number), Some(mv));
/// assert_eq!(index.uci(index.mirrored(number).unwrap()).unwrap().to_string(), "g8f6");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias = "policy", alias = "action_space")]
pub struct MoveIndex {
    board: Board,
    /// In the order of [`rank`].
    moves: Vec<UciMove>,
}

impl MoveIndex {
    /// The index of a variant. It takes some milliseconds to make, so keep it.
    pub fn new(variant: &Variant) -> Self {
        let (board, shapes) = (variant.board(), repertoire::of(variant));
        let both_ways = shapes.into_iter().flat_map(|shape| [shape, flip(board, shape)]);
        let mut moves: Vec<_> = both_ways.map(UciMove).collect();
        moves.sort_unstable_by_key(|&mv| rank(mv));
        moves.dedup();
        Self { board, moves }
    }

    /// How many numbers there are.
    #[doc(alias = "len")]
    pub fn size(&self) -> usize {
        self.moves.len()
    }

    /// The number of a move. Every legal move has one, unless a FEN has put a piece in a hand that no game could.
    pub fn of(&self, mv: Move) -> Option<usize> {
        self.find(mv.into())
    }

    /// The legal move that has this number in a position, if there is one.
    pub fn legal_move(&self, position: &Position, number: usize) -> Option<Move> {
        let wanted = self.uci(number)?;
        position.legal_moves().into_iter().find(|&mv| wanted == mv.into())
    }

    /// The text of the moves with this number.
    pub fn uci(&self, number: usize) -> Option<UciMove> {
        self.moves.get(number).copied()
    }

    /// The number of the same move on a board that is upside down, as in [`Position::mirrored`].
    pub fn mirrored(&self, number: usize) -> Option<usize> {
        self.find(UciMove(flip(self.board, self.uci(number)?.0)))
    }

    fn find(&self, wanted: UciMove) -> Option<usize> {
        self.moves.binary_search_by_key(&rank(wanted), |&mv| rank(mv)).ok()
    }
}

/// What the moves are sorted by. Changing it would change the numbers that users have stored.
fn rank(UciMove(shape): UciMove) -> u32 {
    let side = |side| u8::from(side == CastlingSide::A);
    u32::from_be_bytes(match shape {
        Shape::Step(from, to, sign) => {
            [0, from.index() as u8, to.index() as u8, sign.map_or(0, |sign| sign as u8)]
        }
        Shape::Drop(role, to) => [1, role.is_promoted().into(), role.to_char() as u8, to.index() as u8],
        Shape::Castling(towards) => [2, side(towards), 0, 0],
        Shape::CastlingWithGate(towards, role, gate) => {
            [3, side(towards), role.to_char() as u8, gate.index() as u8]
        }
        Shape::Null => [4, 0, 0, 0],
    })
}

fn flip(board: Board, shape: Shape<Square>) -> Shape<Square> {
    match shape {
        Shape::Step(from, to, sign) => Shape::Step(board.flip_rank(from), board.flip_rank(to), sign),
        Shape::Drop(role, to) => Shape::Drop(role, board.flip_rank(to)),
        Shape::CastlingWithGate(side, role, gate) => {
            Shape::CastlingWithGate(side, role, board.flip_rank(gate))
        }
        Shape::Castling(_) | Shape::Null => shape,
    }
}
