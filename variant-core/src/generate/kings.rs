//! The king's steps, over a pole too, and castling.

use core::ops::ControlFlow;

use super::{Generator, Sink};
use crate::{Board, Castling, CastlingSide, Move, MoveSet, Role, Rules, Square, SquareSet, View};

impl<B: Board, R: Rules, S: Sink> Generator<'_, B, R, S> {
    #[inline(always)]
    pub(super) fn kings(&mut self) -> ControlFlow<()> {
        let board = self.view.board;
        let mut attacked = None;
        for king in self.movers(Role::King) {
            let mut steps = board.neighbours(king) & self.open_squares();
            if self.safety.king.is_some() && !steps.is_empty() {
                steps -= *attacked.insert(attacked_squares(&self.view, king));
                if let Some(pole) = board.pole_at(king)
                    && steps.contains(king.opposite())
                    && !self.view.pole_attackers(pole, !self.view.turn).is_empty()
                {
                    steps -= king.opposite();
                }
            }
            self.emit(MoveSet::piece(Role::King, king, steps))?;
        }
        self.castle(attacked)
    }

    #[inline(always)]
    fn castle(&mut self, attacked: Option<SquareSet>) -> ControlFlow<()> {
        let rooks = self.view.state.castling_rooks_of(self.view.turn);
        let Some(king) = self.view.state.castling_king(self.view.turn) else {
            return ControlFlow::Continue(());
        };
        if !self.selection.quiet || !self.selection.origins.contains(king) {
            return ControlFlow::Continue(());
        }
        for rook in rooks {
            for castling in options(self.view.board, king, rook) {
                if castling.clearance().intersects(self.view.placement().occupied())
                    || !self.selection.targets.contains(castling.king_to())
                {
                    continue;
                }
                if self.safety.king.is_none() || is_safe(&self.view, castling, attacked) {
                    self.emit(MoveSet::single(Move::castle(castling)))?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// The ways in which one rook can serve: on its own side and, on a ring board, on the other.
#[inline(always)]
fn options(board: impl Board, king: Square, rook: Square) -> impl Iterator<Item = Castling> {
    let near = Castling { king, rook, side: CastlingSide::of(king, rook) };
    let far = Castling {
        side: if near.side == CastlingSide::H { CastlingSide::A } else { CastlingSide::H },
        ..near
    };
    let count = 1 + usize::from(board.has_seam() && far.rook_to() != rook);
    (0..count).map(move |index| if index == 0 { near } else { far })
}

/// Every castling for which the mover has the right, whatever stands in its way.
pub(crate) fn castling_options<B: Board>(view: &View<B>) -> impl Iterator<Item = Castling> + use<B> {
    let (board, king) = (view.board, view.state.castling_king(view.turn));
    let rooks = view.state.castling_rooks_of(view.turn).iter();
    rooks.filter_map(move |rook| Some(options(board, king?, rook))).flatten()
}

#[inline(always)]
fn is_safe(view: &View<impl Board>, castling: Castling, attacked: Option<SquareSet>) -> bool {
    let path_is_safe = match attacked {
        Some(attacked) => !castling.king_path().intersects(attacked),
        None => castling_threats(view, castling).is_empty(),
    };
    path_is_safe && threats_on_arrival(view, castling).is_empty()
}

/// The rook may have been shielding the king's new square.
#[inline(always)]
fn threats_on_arrival(view: &View<impl Board>, castling: Castling) -> SquareSet {
    let occupied = (view.placement().occupied() - castling.king - castling.rook) | castling.rook_to();
    view.attackers_with(castling.king_to(), !view.turn, occupied)
}

/// The enemy men that attack the king's path, or would attack it after castling.
#[inline(never)]
pub(crate) fn castling_threats(view: &View<impl Board>, castling: Castling) -> SquareSet {
    let on_path: SquareSet =
        castling.king_path().iter().map(|square| view.attackers(square, !view.turn)).collect();
    on_path | threats_on_arrival(view, castling)
}

/// The squares that the enemy attacks, looking through the king.
#[inline(always)]
fn attacked_squares(view: &View<impl Board>, king: Square) -> SquareSet {
    let (men, theirs) = (view.placement(), view.theirs());
    let occupied = men.occupied() - king;
    let mut attacked = view.pawn_attacks(!view.turn, men.by_role(Role::Pawn) & theirs);
    for from in men.by_role(Role::King) & theirs {
        attacked |= view.board.neighbours(from);
    }
    for from in men.by_role(Role::Knight) & theirs {
        attacked |= view.board.knight_attacks(from);
    }
    for from in men.bishops_and_queens() & theirs {
        attacked |= view.bishop(from, occupied);
    }
    for from in men.rooks_and_queens() & theirs {
        attacked |= view.rook(from, occupied);
    }
    attacked
}
