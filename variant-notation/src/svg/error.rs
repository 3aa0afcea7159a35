//! What cannot be drawn.

use core::fmt;

use variant_core::{AnyBoard, Board, Square};

/// A picture that cannot be drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiagramError(Cause);

impl fmt::Display for DiagramError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl core::error::Error for DiagramError {}

/// Why a picture cannot be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DiagramErrorKind {
    /// A globe was asked for, and the board is no sphere.
    NoPoles,
    /// Routes were asked for, and no man stands on the square.
    EmptySquare,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    NoPoles(&'static str),
    EmptySquare(Square),
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoPoles(board) => {
                write!(f, "only the sphere can be drawn as a globe: the {board} board has no poles")
            }
            Self::EmptySquare(square) => write!(f, "there are no routes from {square}: no man stands there"),
        }
    }
}

impl DiagramError {
    /// Why the picture cannot be drawn.
    pub fn kind(&self) -> DiagramErrorKind {
        match self.0 {
            Cause::NoPoles(_) => DiagramErrorKind::NoPoles,
            Cause::EmptySquare(_) => DiagramErrorKind::EmptySquare,
        }
    }

    pub(super) fn no_poles(board: AnyBoard) -> Self {
        Self(Cause::NoPoles(board.name()))
    }

    pub(super) fn empty_square(square: Square) -> Self {
        Self(Cause::EmptySquare(square))
    }
}
