//! The steps of a replay, for a caller that has chosen the instruction set once for a whole game.

use variant_geometry::Cpu;

use super::Fitting;
use crate::generate::copies_for_each_side;
use crate::rules::Orthodox;
use crate::state::State;
use crate::{Board, Chess, Color, Flat, Mark, Move, Position, Role, Rules, Square, SquareSet, View};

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

    /// Plays the one legal move that fits, which is no promotion, and writes the position after it.
    ///
    /// Returns the move, whether it captures, and its mark.
    #[inline(always)]
    pub fn step(
        self,
        role: Role,
        among: SquareSet,
        to: Square,
        after: &mut Position<B, R>,
    ) -> Option<(Move, bool, Option<Mark>)> {
        if const { !copies_for_each_side::<B>() } {
            let turn = self.1.turn();
            self.step_by(turn, role, among, to, after)
        } else if self.1.turn() == Color::White {
            self.step_by(Color::White, role, among, to, after)
        } else {
            self.step_by(Color::Black, role, among, to, after)
        }
    }

    #[inline(always)]
    fn step_by(
        self,
        turn: Color,
        role: Role,
        among: SquareSet,
        to: Square,
        after: &mut Position<B, R>,
    ) -> Option<(Move, bool, Option<Mark>)> {
        let Self(cpu, &position) = self;
        let before = Position { state: State { turn, ..position.state }, ..position };
        let view = View::new(&before.state, before.board, cpu);
        let mv = Fitting::find_in(&view, &before.rules, role, among, to, None).only?;
        let captures = view.placement().occupied().contains(to) | mv.is_en_passant();

        let next = before.after_unchecked(mv);
        *after = next;
        Some((mv, captures, next.rules.mark(&View::new(&next.state, next.board, cpu), || after.has_moves())))
    }
}
