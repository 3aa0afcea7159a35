//! The error for an action that a game refuses.

use core::fmt;

use crate::{Claim, Color, IllegalMove, Outcome, Square};

/// Why a game refuses an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameErrorKind {
    /// The game has ended, like this.
    GameOver(Outcome),
    /// It is for this player to act.
    OutOfTurn(Color),
    /// The move is illegal: see [`GameError::illegal_move`].
    IllegalMove,
    /// Several moves end on this square, so the mover must point and the opponent choose.
    MustPoint(Square),
    /// This square has been pointed at, and a move to it must be chosen.
    MustChoose(Square),
    /// No square has been pointed at.
    NothingPointed,
    /// No legal move ends on this square.
    NoMoveTo(Square),
    /// The opponent has not offered a draw.
    NoDrawOffer,
    /// This claim does not hold.
    UnfoundedClaim(Claim),
    /// Nothing has happened yet.
    NothingToUndo,
    /// Under FIDE's laws, both must move before a draw is offered.
    EarlyDrawOffer,
    /// A conditional line must start with the opponent's move, and end with a reply.
    MisshapenConditional,
    /// Another conditional line answers the same moves differently.
    ConflictingConditional,
    /// A player's conditional lines may have 1,000 moves in all.
    TooManyConditionals,
    /// There are no conditional moves in fog, since checking them would tell of hidden men.
    ConditionalInFog,
}

/// A game refused an action, and is as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameError {
    kind: GameErrorKind,
    illegal: Option<IllegalMove>,
}

impl GameError {
    /// What is wrong.
    pub fn kind(&self) -> GameErrorKind {
        self.kind
    }

    /// Why the move is illegal, if that is what is wrong.
    pub fn illegal_move(&self) -> Option<&IllegalMove> {
        self.illegal.as_ref()
    }
}

impl GameErrorKind {
    pub(super) fn fail<T>(self) -> Result<T, GameError> {
        Err(GameError { kind: self, illegal: None })
    }
}

impl From<IllegalMove> for GameError {
    fn from(illegal: IllegalMove) -> Self {
        Self { kind: GameErrorKind::IllegalMove, illegal: Some(illegal) }
    }
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use GameErrorKind::*;
        match self.kind {
            GameOver(outcome) => write!(f, "the game is over: {outcome}"),
            OutOfTurn(actor) => write!(f, "it is for {actor} to act"),
            IllegalMove => self.illegal.as_ref().map_or(Ok(()), |illegal| illegal.fmt(f)),
            MustPoint(square) => {
                write!(f, "several moves end on {square}: point at it, and the opponent chooses")
            }
            MustChoose(square) => write!(f, "a move to {square} must be chosen"),
            NothingPointed => f.write_str("no square has been pointed at"),
            NoMoveTo(square) => write!(f, "no legal move ends on {square}"),
            NoDrawOffer => f.write_str("the opponent has not offered a draw"),
            UnfoundedClaim(claim) => write!(f, "the claim of {} does not hold", claim.reason()),
            MisshapenConditional => {
                f.write_str("a conditional line must start with the opponent's move and end with a reply")
            }
            ConflictingConditional => {
                f.write_str("another conditional line answers the same moves differently")
            }
            TooManyConditionals => f.write_str("there are too many conditional moves"),
            ConditionalInFog => f.write_str("there are no conditional moves in fog"),
            NothingToUndo => f.write_str("there is nothing to undo"),
            EarlyDrawOffer => f.write_str("a draw cannot be offered until both players have moved"),
        }
    }
}

impl core::error::Error for GameError {}
