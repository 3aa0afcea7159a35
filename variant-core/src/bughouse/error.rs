//! The error for what a match refuses.

use core::fmt;

use super::{MatchOutcome, Seat};
use crate::IllegalMove;

/// Why a match refuses to start, or refuses an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MatchErrorKind {
    /// The two starts are not both of Bughouse, on the same kind of board.
    OtherVariant,
    /// The two starts have so many men that a pocket could overflow.
    TooManyMen,
    /// The match has ended, like this.
    MatchOver(MatchOutcome),
    /// It is for this player to move at that table.
    OutOfTurn(Seat),
    /// The move is illegal: see [`MatchError::illegal_move`].
    IllegalMove,
    /// Nothing has happened yet.
    NothingToUndo,
}

/// A match refused an action, and is as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchError {
    kind: MatchErrorKind,
    illegal: Option<IllegalMove>,
}

impl MatchError {
    /// What is wrong.
    #[inline]
    pub fn kind(&self) -> MatchErrorKind {
        self.kind
    }

    /// Why the move is illegal, if that is what is wrong.
    #[inline]
    pub fn illegal_move(&self) -> Option<&IllegalMove> {
        self.illegal.as_ref()
    }
}

impl MatchErrorKind {
    pub(super) fn fail<T>(self) -> Result<T, MatchError> {
        Err(MatchError { kind: self, illegal: None })
    }
}

impl From<IllegalMove> for MatchError {
    #[inline]
    fn from(illegal: IllegalMove) -> Self {
        Self { kind: MatchErrorKind::IllegalMove, illegal: Some(illegal) }
    }
}

impl fmt::Display for MatchError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use MatchErrorKind::*;
        match self.kind {
            OtherVariant => f.write_str("a match needs two starts of bughouse on the same kind of board"),
            TooManyMen => f.write_str("the two boards and their pockets hold more than 255 men"),
            MatchOver(outcome) => write!(f, "the match is over: {outcome}"),
            OutOfTurn(mover) => write!(f, "it is for {mover} to move"),
            IllegalMove => self.illegal.as_ref().map_or(Ok(()), |illegal| illegal.fmt(f)),
            NothingToUndo => f.write_str("there is nothing to undo"),
        }
    }
}

impl core::error::Error for MatchError {}
