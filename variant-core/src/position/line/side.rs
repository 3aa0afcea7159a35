//! One player's pieces on the flat board, spread out in a form that is large but cheap to change.

use core::hint::cold_path;

use variant_geometry::__private::{behind, between, diagonal_steps, sources};
use variant_geometry::Cpu;

use super::{PlainMove, Special};
use crate::{Board, Color, Flat, Mark, Placement, Pockets, Rank, Role, Square, SquareSet};

pub(super) struct Side {
    by_role: [SquareSet; 6],
    pub all: SquareSet,
    pub king: Square,
    pub color: Color,
    /// How many of each kind are in hand.
    pub held: [u8; 6],
}

impl Side {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(men: &Placement, pockets: &Pockets, color: Color) -> Self {
        let (all, king) = (men.by_color(color), men.king(color).unwrap_or(Square::A1));
        let mut side = Self { by_role: [SquareSet::EMPTY; 6], all, king, color, held: [0; 6] };
        for role in Role::ALL {
            side.by_role[role.index()] = men.by_role(role) & all;
            side.held[role.index()] = pockets.count(role.of(color));
        }
        side
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn of(&self, role: Role) -> SquareSet {
        self.by_role[role.index()]
    }

    /// Moves a piece or drops it, or undoes that.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn shift(&mut self, role: Role, from: Square, to: Square) {
        self.by_role[role.index()] ^= SquareSet::from(from) | to;
        self.all ^= SquareSet::from(from) | to;
    }

    /// Removes such a piece from a square, if it has one there.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn lose(&mut self, role: Role, square: Square) {
        self.by_role[role.index()] -= square;
        self.all -= square;
    }

    /// Where the move starts, if the way is open for exactly one piece and the `x` is right. A drop starts on its target.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn only_origin(&self, plain: &PlainMove, occupied: SquareSet) -> Option<Square> {
        let &PlainMove { role, origins, to, special, captures, .. } = plain;
        let last_ranks =
            (SquareSet::rank(Rank::First) | SquareSet::rank(Rank::Eighth)).when(role == Role::Pawn);
        if (self.all | last_ranks).contains(to) || occupied.contains(to) != captures {
            return None;
        }
        if let Some(special) = special {
            return (special == Special::Drop && !captures && self.held[role.index()] > 0).then_some(to);
        }
        let near = sources(role.index(), self.color == Color::White, to) & origins & self.of(role);
        let is_open = |from| !between(to, from).intersects(occupied);
        if near.has_several() {
            cold_path();
            return near.filter(is_open).single();
        }
        near.first().filter(|&from| is_open(from))
    }

    /// Whether a line piece stands somewhere behind `screen`, as seen from the enemy's king.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn stands_behind(&self, screen: Square, king: Square) -> bool {
        let [straight, diagonal] = behind(king, screen);
        let queens = self.of(Role::Queen);
        !(straight & (self.of(Role::Rook) | queens) | diagonal & (self.of(Role::Bishop) | queens)).is_empty()
    }

    /// Whether such a piece could go on from `from` to the enemy's king. A pawn's push counts too.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn aims(&self, role: Role, from: Square, king: Square, occupied: SquareSet) -> bool {
        sources(role.index(), self.color == Color::White, king).contains(from)
            & !between(king, from).intersects(occupied)
    }

    /// Whether some piece, other than one on `taken`, attacks a square.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn attacks(&self, cpu: Cpu, square: Square, occupied: SquareSet, taken: SquareSet) -> bool {
        let queens = self.of(Role::Queen);
        let attackers = diagonal_steps(Flat, square, self.color == Color::Black) & self.of(Role::Pawn)
            | Flat.knight_attacks(square) & self.of(Role::Knight)
            | cpu.bishop_attacks(Flat, square, occupied) & (self.of(Role::Bishop) | queens)
            | cpu.rook_attacks_by_line(Flat, square, occupied) & (self.of(Role::Rook) | queens)
            | Flat.neighbours(square) & self.of(Role::King);
        !(attackers - taken).is_empty()
    }

    /// Whether the mark is plainly right: none without check, and `+` if the enemy's king can step out of one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn earns(
        &self,
        cpu: Cpu,
        mark: Option<Mark>,
        king: Square,
        enemies: SquareSet,
        occupied: SquareSet,
    ) -> bool {
        if !self.attacks(cpu, king, occupied, SquareSet::EMPTY) {
            return mark.is_none();
        }
        for to in (Flat.neighbours(king) - enemies).when(mark == Some(Mark::Check)) {
            if !self.attacks(cpu, to, occupied - king, SquareSet::EMPTY) {
                return true;
            }
        }
        false
    }
}
