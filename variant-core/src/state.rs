//! What every position holds whatever its rules, and how a move changes it.

use core::hint::{cold_path, select_unpredictable};

use variant_geometry::Cpu;

use crate::castling::home_rank;
use crate::moves::Kind;
use crate::placement::{Planes, filled};
use crate::{Board, Color, Move, Placement, Rank, Role, Rules, Square, SquareSet, View};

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
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn castling_king(&self, color: Color) -> Option<Square> {
        (self.unmoved & home_rank(color) & self.men.by_role(Role::King)).first()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn castling_rooks_of(&self, color: Color) -> SquareSet {
        let unmoved = self.unmoved & home_rank(color);
        let kings = unmoved & self.men.by_role(Role::King);
        (unmoved - kings).when(!kings.is_empty())
    }

    /// The square on which `us`, who must be the player to move, would land en passant.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn passed(&self, us: Color) -> SquareSet {
        SquareSet::from_bits(u64::from(self.passed_files) << (8 * us.rank(Rank::Sixth).index()))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn play(&mut self, mv: Move) {
        let effect = &EFFECTS[usize::from(mv.kind().0)];
        let captures = self.men.occupied().contains(mv.to()) & mv.is_plain();
        self.unmoved -= move_men(&mut self.men, mv, self.turn);
        self.passed_files = effect.passes << mv.to().file().index();
        self.halfmove_clock =
            select_unpredictable(captures, 0, self.halfmove_clock.saturating_add(1) & effect.clock);
        self.move_number = self.move_number.saturating_add(self.turn as u32);
        self.turn = !self.turn;
    }

    /// Plays a move, and adds the effects of a rule set.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn play_under(&mut self, board: impl Board, rules: &mut impl Rules, mv: Move) {
        let before = *self;
        self.play(mv);
        let moved = self.men;
        rules.after_move(&View::new(&before, board, Cpu::DETECTED), mv, &mut self.men);
        let affected = moved.difference(&self.men);
        self.unmoved -= affected;
        if !affected.is_empty() {
            self.passed_files = 0;
        }
    }
}

/// What a kind of move does, in a form that needs no branch.
#[derive(Clone, Copy)]
struct Effect {
    arrives: Planes,
    /// All ones if the clock runs on, as it does for any drop, and zero for a pawn's move.
    clock: u32,
    /// 1 for a double step.
    passes: u8,
}

static EFFECTS: [Effect; 16] = {
    let mut effects = [Effect { arrives: filled(Role::Pawn), clock: !0, passes: 0 }; 16];
    let mut kind = 1;
    while kind < 16 {
        let sample = Move::new(Kind(kind), Square::A1, Square::A1);
        let clock = if matches!(sample.role(), Role::Pawn) { 0 } else { !0 };
        let passes = matches!(Kind(kind), Kind::DOUBLE_STEP) as u8;
        effects[kind as usize] = Effect { arrives: filled(sample.arriving_role()), clock, passes };
        kind += 1;
    }
    effects
};

/// Makes a move on the board, and returns the squares that it touches.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn move_men(men: &mut Placement, mv: Move, us: Color) -> SquareSet {
    let to = SquareSet::from(mv.to());
    if mv.is_plain() {
        men.replace(to | mv.origin(), to, &EFFECTS[usize::from(mv.kind().0)].arrives, us);
        return to | mv.origin();
    }
    cold_path();
    let mut touched = (to | mv.from() | mv.en_passant_victim()).when(!mv.is_null());
    men.remove(touched);
    if let Some(castling) = mv.castling() {
        touched |= castling.rook;
        men.remove(castling.rook);
        men.put(castling.rook_to(), Role::Rook.of(us));
    }
    if !mv.is_null() {
        men.put(mv.to(), mv.role().of(us));
    }
    touched
}
