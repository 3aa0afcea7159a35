//! The draws that come of going on too long.

use core::num::NonZeroU16;

use crate::{Outcome, Reason};

/// When a game that goes on too long is drawn. Start from [`FIDE`](Self::FIDE).
///
/// ```
/// use variant_core::rules::DrawRules;
///
/// let shatranj = DrawRules::FIDE.with_move_rule(70);
/// assert_eq!(shatranj.automatic_clock(), Some(210));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct DrawRules {
    moves: Option<NonZeroU16>,
    repetitions: Option<NonZeroU16>,
    /// What a repetition is for the player to move.
    pub(crate) repetition_value: Value,
    /// Whether a player who repeats by checking at each move loses.
    pub(crate) forbids_perpetual_check: bool,
    /// The halfmove clock past which a draw may be claimed, while a rule such as makruk's is counting.
    pub(crate) count_limit: Option<u8>,
}

/// What an ending is for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Value {
    Win,
    Draw,
    Loss,
}

impl Value {
    #[inline]
    pub fn of(self, player: crate::Color, reason: Reason) -> Outcome {
        match self {
            Self::Win => Outcome::win(player, reason),
            Self::Draw => Outcome::draw(reason),
            Self::Loss => Outcome::win(!player, reason),
        }
    }
}

impl DrawRules {
    /// A claim at fifty moves or the third occurrence, and a draw at seventy-five moves or the fifth.
    pub const FIDE: Self = Self {
        moves: NonZeroU16::new(50),
        repetitions: NonZeroU16::new(3),
        repetition_value: Value::Draw,
        forbids_perpetual_check: false,
        count_limit: None,
    };

    /// [`Claim::FiftyMoves`](crate::Claim::FiftyMoves) holds after this many moves each, and the game is drawn after
    /// half as many again. With 0 there is no such rule.
    pub const fn with_move_rule(self, moves: u16) -> Self {
        Self { moves: NonZeroU16::new(moves), ..self }
    }

    /// [`Claim::Threefold`](crate::Claim::Threefold) holds when a position stands this many times, and at least twice.
    /// The game is drawn two times later. With 0 there is no such rule.
    pub const fn with_repetition_rule(self, times: u16) -> Self {
        Self { repetitions: NonZeroU16::new(if times == 1 { 2 } else { times }), ..self }
    }

    /// The halfmove clock at which the game is drawn with no claim.
    #[inline]
    pub fn automatic_clock(self) -> Option<u32> {
        self.moves.map(|moves| 3 * u32::from(moves.get()))
    }

    /// How many times a position must stand for the game to be drawn with no claim.
    #[inline]
    pub fn automatic_repetitions(self) -> Option<u32> {
        self.claimable_repetitions().filter(|_| self.repetition_value == Value::Draw).map(|times| times + 2)
    }

    pub(crate) fn claimable_clock(self) -> Option<u32> {
        self.moves.map(|moves| 2 * u32::from(moves.get()))
    }

    #[inline]
    pub(crate) fn claimable_repetitions(self) -> Option<u32> {
        self.repetitions.map(|times| times.get().into())
    }

    /// The draw that this halfmove clock brings by itself.
    #[inline]
    pub(crate) fn by_clock(self, clock: u32) -> Option<Outcome> {
        (clock >= self.automatic_clock()?).then(|| Outcome::draw(self.reword(Reason::SeventyFiveMoves)))
    }

    /// One of FIDE's reasons, in other words where its number is not ours.
    #[doc(hidden)]
    #[inline]
    pub fn reword(self, reason: Reason) -> Reason {
        match reason {
            Reason::FiftyMoves | Reason::SeventyFiveMoves if self.moves != Self::FIDE.moves => {
                Reason::Rule("move limit")
            }
            Reason::Threefold | Reason::Fivefold if self.repetitions != Self::FIDE.repetitions => {
                Reason::Rule("repetition")
            }
            _ => reason,
        }
    }
}
