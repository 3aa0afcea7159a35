//! What a [`View`] answers about fairy men. None of it is generic, so no program compiles it again.

use super::{Passage, Tables};
use crate::moves::Kind;
use crate::{AnyBoard, Board, Color, Move, Piece, Placement, Pole, Role, Square, SquareSet, View};

type AnyView<'a> = View<'a, AnyBoard>;

/// The queries that need the geometry's tables for every board. A view calls them through these pointers, so that a
/// program which never compiles tables for fairy men does not link those.
pub(crate) struct Queries {
    pub piece_attacks: fn(&Tables, AnyView, Piece, Square, SquareSet) -> SquareSet,
    pub attackers: fn(&Tables, AnyView, &Placement, Square, Color, SquareSet) -> SquareSet,
    pub pole_attackers: fn(&Tables, &Placement, Pole, Color) -> SquareSet,
    pub reach: fn(&Tables, AnyView, Square) -> SquareSet,
    pub kind_of_move: fn(&Tables, AnyView, Role, Square, Square) -> Kind,
}

impl Queries {
    pub(super) fn new() -> Self {
        Self {
            piece_attacks: |tables, view, piece, from, occupied| {
                tables.reach(piece).targets(&view, from, occupied).captures
            },
            attackers: |tables, view, men, to, by, occupied| {
                tables.force(men, by).attackers(&view, to, occupied)
            },
            pole_attackers: Tables::pole_attackers,
            reach: Tables::pseudo_legal_targets,
            kind_of_move: Tables::kind_of_move,
        }
    }
}

impl Tables {
    /// One side's men that could capture by a way over a pole.
    fn pole_attackers(&self, men: &Placement, pole: Pole, by: Color) -> SquareSet {
        let mut attackers = SquareSet::EMPTY;
        for from in men.by_color(by) {
            let Some(piece) = men.piece_at(from) else { continue };
            for path in &self.armies.paths(self.board, piece, from) {
                for way in path.ways() {
                    if way.captures && way.poles.contains(&Some(pole)) && way.is_open(men.occupied()) {
                        attackers |= from;
                    }
                }
            }
        }
        attackers
    }

    fn pseudo_legal_targets(&self, view: AnyView, from: Square) -> SquareSet {
        let occupied = view.placement().occupied();
        let Some(piece) = view.placement().piece_at(from).filter(|piece| piece.color() == view.turn) else {
            return SquareSet::EMPTY;
        };
        let targets = self.reach(piece).targets(&view, from, occupied);
        let en_passant = self.en_passant_targets(view, from).when(piece.role() == Role::Pawn);
        (targets.quiet - occupied) | (targets.captures & view.theirs()) | en_passant
    }

    /// Where a pawn could capture en passant. One that can also just move to such a square just moves.
    #[inline(never)]
    pub fn en_passant_targets(&self, view: AnyView, from: Square) -> SquareSet {
        let targets = self.reach(Role::Pawn.of(view.turn)).targets(&view, from, view.placement().occupied());
        (targets.captures - targets.quiet) & self.passed(view.state)
    }

    /// The kind of a move that does not promote.
    fn kind_of_move(&self, view: AnyView, role: Role, from: Square, to: Square) -> Kind {
        match role {
            Role::Pawn if self.en_passant_targets(view, from).contains(to) => Kind::EN_PASSANT,
            Role::Pawn if self.double_step(view.state, from).contains(to) => Kind::DOUBLE_STEP,
            _ => Kind::step(role),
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

    /// Whether a man of `by` can just have made this passage. A long turn may have filled the square that he left.
    pub fn is_possible(&self, men: &Placement, by: Color, passage: Passage, long_turns: bool) -> bool {
        let Some(piece) = men.piece_at(passage.passer).filter(|piece| piece.color() == by) else {
            return false;
        };
        (self.armies.squares() - men.occupied().when(!long_turns)).iter().any(|from| {
            self.reach(piece).initial[from.index()].contains(passage.passer)
                && Passage::of_move(from, passage.passer, self.board.has_seam()) == passage
        })
    }
}
