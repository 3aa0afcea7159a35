//! What every position holds whatever its rules, and how a move changes it.

use crate::castling::home_rank;
use crate::{Color, Move, Placement, Rank, Role, Square, SquareSet};

/// Two states can differ and still be the same position: `unmoved` and `passed_files` are tidied only when read,
/// which keeps branches out of [`State::play`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct State {
    pub men: Placement,
    /// The kings and rooks that had castling rights and have not moved.
    pub unmoved: SquareSet,
    pub halfmove_clock: u32,
    pub move_number: u32,
    /// A bit for the file of a pawn that has just stepped twice, whether or not it can be taken.
    pub passed_files: u8,
    pub turn: Color,
}

impl State {
    /// The king that may still castle.
    #[inline(always)]
    pub fn castling_king(&self, color: Color) -> Option<Square> {
        (self.unmoved & home_rank(color) & self.men.by_role(Role::King)).first()
    }

    #[inline(always)]
    pub fn castling_rooks_of(&self, color: Color) -> SquareSet {
        let unmoved = self.unmoved & home_rank(color);
        let kings = unmoved & self.men.by_role(Role::King);
        (unmoved - kings).when(!kings.is_empty())
    }

    /// The square on which `us`, who must be the player to move, would land en passant.
    #[inline(always)]
    pub fn passed(&self, us: Color) -> SquareSet {
        SquareSet::from_bits(u64::from(self.passed_files) << (8 * us.rank(Rank::Sixth).index()))
    }

    #[inline(always)]
    pub fn play(&mut self, mv: Move) {
        let captures = self.men.occupied().contains(mv.to()) & mv.is_plain();
        let pawn_moves = mv.is_pawn_move();
        self.unmoved -= move_men(&mut self.men, mv, self.turn);
        self.passed_files = u8::from(mv.is_double_step()) << mv.to().file().index();
        self.halfmove_clock = self.halfmove_clock.saturating_add(1) * u32::from(!(captures | pawn_moves));
        self.move_number = self.move_number.saturating_add(self.turn as u32);
        self.turn = !self.turn;
    }
}

/// Makes a move on the board, and returns the squares that it touches.
#[inline(always)]
pub(crate) fn move_men(men: &mut Placement, mv: Move, us: Color) -> SquareSet {
    let to = mv.to();
    let vacated = if mv.is_plain() {
        SquareSet::from(mv.origin())
    } else if let Some(castling) = mv.castling() {
        let vacated = SquareSet::of(&[castling.king, castling.rook]);
        men.remove(vacated);
        men.put(castling.rook_to(), Role::Rook.of(us));
        men.put(to, Role::King.of(us));
        return vacated;
    } else if mv.is_null() {
        return SquareSet::EMPTY;
    } else {
        SquareSet::from(mv.from()) | mv.en_passant_victim()
    };
    men.remove(vacated);
    men.put(to, mv.arriving_role().of(us));
    vacated | to
}
