//! What one position shows by itself about a side's win.

use super::Hindrance;
use super::blockade::is_blockade;
use crate::rules::Shortcuts;
use crate::{Board, Color, Move, Position, Role, Rules};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Won,
    Lost(Hindrance),
    Open,
}

/// The question that is asked of every position in a search. The counts of moves and repetitions play no part.
#[derive(Clone, Copy)]
pub(super) struct Judge {
    pub winner: Color,
    shortcuts: Shortcuts,
}

impl Judge {
    pub fn new<B: Board, R: Rules>(position: &Position<B, R>, winner: Color) -> Self {
        let (settings, men) = (position.rules().settings(), position.placement());
        // These would break the reasoning about blockades, whatever the rule set says.
        let is_like_chess = !position.armies().is_fairy()
            && settings.guards_king
            && !(settings.drops || settings.long_turns || settings.obstacles)
            && men.king(!winner).is_some();
        let most = if is_like_chess { Shortcuts::Checkmate } else { Shortcuts::Material };
        Self { winner, shortcuts: position.rules().shortcuts().min(most) }
    }

    /// Whether the only win is a checkmate.
    #[inline]
    pub fn needs_mate(self) -> bool {
        self.shortcuts == Shortcuts::Checkmate
    }

    /// Whether the game is over, or the men are too few.
    #[inline]
    pub fn at_a_glance<B: Board, R: Rules>(self, position: &Position<B, R>, has_moves: bool) -> Verdict {
        if !has_moves {
            return if self.is_won_without_moves(position) {
                Verdict::Won
            } else {
                Verdict::Lost(Hindrance::GameOver)
            };
        }
        let is_too_few = self.shortcuts >= Shortcuts::Material && !position.can_win(self.winner)
            || position.is_insufficient_material();
        if is_too_few && position.obstacle_squares().is_none() {
            Verdict::Lost(Hindrance::Material)
        } else {
            Verdict::Open
        }
    }

    #[inline]
    pub fn is_won<B: Board, R: Rules>(self, position: &Position<B, R>) -> bool {
        let may_be = !self.needs_mate() || position.turn() != self.winner && position.is_check();
        may_be && !position.has_moves() && self.is_won_without_moves(position)
    }

    fn is_won_without_moves<B: Board, R: Rules>(self, position: &Position<B, R>) -> bool {
        position.outcome().is_some_and(|outcome| outcome.winner() == Some(self.winner))
    }

    /// For a position that is open, and has these moves.
    #[inline]
    pub fn is_blockade<B: Board, R: Rules>(self, position: &Position<B, R>, moves: &[Move]) -> bool {
        self.needs_mate()
            && is_blockade(&position.view().on_any_board(), self.winner)
            && (position.turn() != self.winner
                || !moves.iter().any(|&mv| self.is_won(&position.after_unchecked(mv))))
    }
}

/// Whether a move changes for good where the men can go, so that a blockade may have come of it.
#[inline]
pub(super) fn is_turning_point<B: Board, R: Rules>(
    before: &Position<B, R>,
    mv: Move,
    was_check: bool,
) -> bool {
    was_check
        || mv.role() == Role::Pawn
        || before.placement().occupied().contains(mv.to())
        || before.state.passed_files != 0
        || before.state.unmoved.contains(mv.origin())
}
