//! Questions about two squares of the flat board, which has at most one route between them.

use crate::tables::{FLAT_BETWEEN, FLAT_DIRECTION, FLAT_RAY};
use crate::{Square, SquareSet};

/// The squares between two that are in line, and none for two that are not.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn between(one: Square, other: Square) -> SquareSet {
    SquareSet::from_bits(FLAT_BETWEEN[one.index()][other.index()])
}

/// The squares that lie behind `screen` as seen from `from`: those on a rook's line, and those on a bishop's.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn behind(from: Square, screen: Square) -> [SquareSet; 2] {
    let direction = usize::from(FLAT_DIRECTION[from.index()][screen.index()] & 15);
    FLAT_RAY[screen.index()][direction].map(SquareSet::from_bits)
}

/// The squares that a pawn which goes north or south, a knight, a bishop, a rook, a queen and a king could come from,
/// if the board were empty. A pawn may push or capture.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn sources(piece: usize, north: bool, to: Square) -> SquareSet {
    SquareSet::from_bits(crate::tables::FLAT_SOURCES[usize::from(north)][piece][to.index()])
}
