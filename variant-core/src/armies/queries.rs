//! What a [`View`] answers about fairy men. None of it is generic, so no program compiles it again.

use super::{Passage, Tables};
use crate::moves::Kind;
use crate::{AnyBoard, Board, Color, Move, Piece, Placement, Pole, Role, Square, SquareSet, View};

type AnyView<'a> = View<'a, AnyBoard>;

impl Tables {
    #[inline(never)]
    pub fn piece_attacks(&self, view: AnyView, piece: Piece, from: Square, occupied: SquareSet) -> SquareSet {
        self.targets(&view, piece, from, occupied).captures
    }

    #[inline(never)]
    pub fn attackers(
        &self,
        view: AnyView,
        men: &Placement,
        to: Square,
        by: Color,
        occupied: SquareSet,
    ) -> SquareSet {
        self.force(men, by).attackers(&view, to, occupied)
    }

    #[inline(never)]
    pub fn pseudo_legal_targets(&self, view: AnyView, from: Square) -> SquareSet {
        let occupied = view.placement().occupied();
        let Some(piece) = view.placement().piece_at(from).filter(|piece| piece.color() == view.turn) else {
            return SquareSet::EMPTY;
        };
        let targets = self.targets(&view, piece, from, occupied);
        (targets.quiet - occupied)
            | (targets.captures & view.theirs())
            | self.en_passant_targets(view, piece, from)
    }

    /// Where a man could capture en passant. A pawn that can also just move to such a square just moves.
    fn en_passant_targets(&self, view: AnyView, piece: Piece, from: Square) -> SquareSet {
        let targets = self.targets(&view, piece, from, view.placement().occupied());
        let is_pawn = piece.role() == Role::Pawn && self.armies.of(piece.color()).has_pawn;
        (targets.captures - targets.quiet).when(is_pawn) & self.passed(view.state)
    }

    /// The kind of a move that does not promote.
    #[inline(never)]
    pub fn kind_of_move(&self, view: AnyView, role: Role, from: Square, to: Square) -> Kind {
        if self.en_passant_targets(view, role.of(view.turn), from).contains(to) {
            Kind::EN_PASSANT
        } else if role == Role::Pawn && self.double_step(view.state, from).contains(to) {
            Kind::DOUBLE_STEP
        } else {
            Kind::step(role)
        }
    }

    /// The pole that a man passes over in one leap, if it has no other way.
    #[inline(never)]
    pub fn pole_leapt(&self, mover: Color, mv: Move) -> Option<Pole> {
        if !self.board.has_poles() || !mv.is_plain() {
            return None;
        }
        let ways = self.armies.ways(self.board, mv.role().of(mover), mv.origin(), mv.to());
        ways.first()?.poles[0].filter(|_| ways.iter().all(|way| way.hops == 1 && way.poles[0].is_some()))
    }

    /// Whether a man of `by` can just have made this passage.
    pub fn is_possible(&self, men: &Placement, by: Color, passage: Passage) -> bool {
        let Some(piece) = men.piece_at(passage.passer).filter(|piece| piece.color() == by) else {
            return false;
        };
        (self.armies.squares() - men.occupied()).iter().any(|from| {
            self.reach(piece).initial[from.index()].contains(passage.passer)
                && Passage::of_move(from, passage.passer, self.board.has_seam()) == passage
        })
    }
}
