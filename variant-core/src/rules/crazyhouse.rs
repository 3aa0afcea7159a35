use core::fmt;

use super::{Refusal, Rules, Settings};
use crate::{Board, Color, Key, Move, Placement, Pockets, Rank, Role, Setup, SquareSet, View};

/// Crazyhouse: captured men change sides, and a move may drop one on an empty square. A promoted man returns as a pawn.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Crazyhouse {
    pockets: Pockets,
    /// A square set as bytes, which need no alignment. That makes every run-time position 16 bytes smaller.
    promoted: [u8; 8],
}

impl Crazyhouse {
    /// The men in hand.
    pub fn pockets(&self) -> &Pockets {
        &self.pockets
    }

    /// The men on the board that were once pawns.
    #[inline]
    pub fn promoted(&self) -> SquareSet {
        SquareSet::from_bits(u64::from_le_bytes(self.promoted))
    }
}

impl fmt::Debug for Crazyhouse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Crazyhouse")
            .field("pockets", &self.pockets)
            .field("promoted", &self.promoted())
            .finish()
    }
}

impl Rules for Crazyhouse {
    fn name(&self) -> &'static str {
        "crazyhouse"
    }

    fn aliases(&self) -> &'static [&'static str] {
        &["zh"]
    }

    fn pgn_name(&self) -> Option<&'static str> {
        Some("Crazyhouse")
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn settings(&self) -> Settings {
        Settings::ORTHODOX.with_drops()
    }

    fn read_state(&mut self, setup: &mut Setup) -> Result<(), &'static str> {
        let men = *setup.placement();
        *self = Self {
            pockets: setup.pockets().unwrap_or_default(),
            promoted: setup.promoted().to_bits().to_le_bytes(),
        };
        setup.set_pockets(None);
        setup.set_promoted(SquareSet::EMPTY);
        if self.pockets.iter().any(|(piece, _)| piece.role() == Role::King) {
            Err("a pocket cannot hold a king")
        } else if self.pockets.total() + men.occupied().len() > usize::from(u8::MAX) {
            Err("board and pockets hold more than 255 men")
        } else if self
            .promoted()
            .intersects(!men.occupied() | men.by_role(Role::Pawn) | men.by_role(Role::King))
        {
            Err("only a queen, rook, bishop or knight can be marked as promoted")
        } else {
            Ok(())
        }
    }

    fn write_state(&self, setup: &mut Setup) {
        setup.set_pockets(Some(self.pockets));
        setup.set_promoted(self.promoted());
    }

    fn key(&self) -> Key {
        let pocket = |color| {
            Role::ALL.iter().fold(0, |all, role| all << 8 | u64::from(self.pockets.count(role.of(color))))
        };
        Key::of_state(&[pocket(Color::White), pocket(Color::Black), self.promoted().to_bits()])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn drops(&self, view: &View<impl Board>, role: Role) -> SquareSet {
        let back_ranks = SquareSet::rank(Rank::First) | SquareSet::rank(Rank::Eighth);
        (!back_ranks.when(role == Role::Pawn)).when(self.pockets.count(role.of(view.turn())) > 0)
    }

    fn refusal(&self, view: &View<impl Board>, mv: Move) -> Option<Refusal> {
        let words = match self.pockets.count(mv.role().of(view.turn())) {
            0 => "the pocket holds no such man",
            _ => "a pawn cannot be dropped on rank 1 or 8",
        };
        mv.is_drop().then_some(Refusal::new(words))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn after_move(&mut self, before: &View<impl Board>, mv: Move, _: &mut Placement) {
        let (promoted, to) = (self.promoted(), SquareSet::from(mv.to()));
        let change = match before.captured(mv) {
            Some(_) if promoted.intersects(to) => Some((Role::Pawn, 1)),
            Some(victim) => Some((victim, 1)),
            None => mv.is_drop().then_some((mv.role(), -1)),
        };
        if let Some((role, change)) = change {
            let piece = role.of(before.turn());
            self.pockets.set(piece, self.pockets.count(piece).saturating_add_signed(change));
        }

        // Most games have no promoted man for most of their length.
        if !promoted.is_empty() || mv.promotion().is_some() {
            let (from, to) = match mv.castling() {
                Some(castling) => (castling.rook_from().into(), castling.rook_to().into()),
                None => (SquareSet::from(mv.from()), to.when(mv.from().is_some())),
            };
            let is_marked = mv.promotion().is_some() || promoted.intersects(from);
            self.promoted = ((promoted - from - to) | to.when(is_marked)).to_bits().to_le_bytes();
        }
    }

    /// At most one knight or bishop in the whole game.
    fn is_insufficient_material(&self, view: &View<impl Board>) -> bool {
        let men = view.placement();
        let is_minor = |role| matches!(role, Role::Knight | Role::Bishop | Role::King);
        !view.board().has_seam()
            && men.occupied().len() + self.pockets.total() <= 3
            && self.promoted().is_empty()
            && men.iter().all(|(_, piece)| is_minor(piece.role()))
            && self.pockets.iter().all(|(piece, _)| is_minor(piece.role()))
    }

    fn can_win(&self, _: &View<impl Board>, _: Color) -> bool {
        true
    }
}
