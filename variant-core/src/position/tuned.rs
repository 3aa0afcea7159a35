//! The steps of a replay, for a caller that has chosen the instruction set once for a whole game.

use variant_geometry::Cpu;

use super::Fitting;
use crate::rules::Orthodox;
use crate::{Board, Chess, Flat, Mark, Position, Role, Rules, Square, SquareSet, View};

/// A position and the token that `dispatch` gave.
#[derive(Debug)]
pub struct Tuned<'a, B: Board, R: Rules>(pub Cpu, pub &'a Position<B, R>);

impl<B: Board, R: Rules> Tuned<'_, B, R> {
    /// The position as [`Chess`], if run-time choices come to that.
    #[inline(always)]
    pub fn as_chess(position: &Position<B, R>) -> Option<Chess> {
        (B::IS_DYNAMIC && position.is_chess()).then_some(Position {
            state: position.state,
            board: Flat,
            rules: Orthodox,
        })
    }

    /// The inverse of [`as_chess`](Self::as_chess), which has accepted `model`.
    #[inline(always)]
    pub fn from_chess(chess: &Chess, model: &Position<B, R>) -> Position<B, R> {
        Position { state: chess.state, ..*model }
    }

    /// See [`Fitting::find`].
    #[inline(always)]
    pub fn fitting(self, role: Role, among: SquareSet, to: Square, promotion: Option<Role>) -> Fitting {
        Fitting::find_in(
            &View::new(&self.1.state, self.1.board, self.0),
            &self.1.rules,
            role,
            among,
            to,
            promotion,
        )
    }

    /// See [`Position::mark`].
    #[inline(always)]
    pub fn mark(self) -> Option<Mark> {
        // A copy made only when it is needed, so that the position can stay in registers.

        self.1.rules.mark(
            &View::new(&self.1.state, self.1.board, self.0),
            #[inline(always)]
            || { *self.1 }.has_moves(),
        )
    }
}
