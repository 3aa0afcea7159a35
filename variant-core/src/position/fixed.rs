//! From types chosen at run time to types fixed at compile time.

use variant_geometry::__private::with_fixed_board;

use crate::rules::held;
use crate::{AnyRules, Board, Position, Rules};

/// Generic code that [`Position::with_fixed_types`] can call. It is a trait because a closure cannot be generic.
pub trait WithFixedTypes {
    /// What the code returns.
    type Output;

    /// Does the work. Neither type is one that is chosen at run time.
    fn call<B: Board, R: Rules>(self, position: Position<B, R>) -> Self::Output;
}

impl Position {
    /// The same position with board and rules fixed at compile time, if they are the right ones.
    ///
    /// ```
    /// use variant_core::{Chess, Variant};
    ///
    /// assert_eq!(Variant::CHESS.start()?.downcast(), Some(Chess::new()));
    /// # Ok::<(), variant_core::SetupError>(())
    /// ```
    pub fn downcast<B: Board, R: Rules>(&self) -> Option<Position<B, R>> {
        Some(Position { state: self.state, board: self.board.cast()?, rules: self.rules.downcast()? })
    }
}

impl<B: Board> Position<B, AnyRules> {
    /// Calls `code` with this position under the fixed types of its board and rule set, for the last bit of speed.
    ///
    /// The code, and the move generator with it, is then compiled for each rule set in Rust on each of the
    /// three boards, which takes minutes. After `downcast::<Flat, AnyRules>()` it is compiled for that board alone.
    ///
    /// ```
    /// use variant_core::WithFixedTypes;
    /// use variant_core::prelude::*;
    ///
    /// struct Size;
    ///
    /// impl WithFixedTypes for Size {
    ///     type Output = usize;
    ///
    ///     fn call<B: Board, R: Rules>(self, position: Position<B, R>) -> usize {
    ///         size_of_val(&position)
    ///     }
    /// }
    ///
    /// let position = "cylinder/atomic".parse::<Variant>()?.start()?;
    /// assert!(position.with_fixed_types(Size) < size_of_val(&position));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_fixed_types<C: WithFixedTypes>(&self, code: C) -> C::Output {
        if const { B::IS_DYNAMIC } {
            with_fixed_board!(self.board, |board| self.call_on(board, code))
        } else {
            self.call_on(self.board, code)
        }
    }

    fn call_on<C: WithFixedTypes>(&self, board: impl Board, code: C) -> C::Output {
        held!(self.rules.0, |rules| code.call(Position { state: self.state, board, rules }))
    }
}
