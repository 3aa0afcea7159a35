//! The eight directions of a queen.

/// A direction on the board. North is towards rank 8, and east towards the h-file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Direction {
    North,
    East,
    South,
    West,
    NorthEast,
    SouthEast,
    SouthWest,
    NorthWest,
}

use Direction::*;

impl Direction {
    /// A rook's directions.
    pub const STRAIGHT: [Self; 4] = [North, East, South, West];
    /// A bishop's directions.
    pub const DIAGONAL: [Self; 4] = [NorthEast, SouthEast, SouthWest, NorthWest];
    /// A queen's directions.
    pub const ALL: [Self; 8] = [North, East, South, West, NorthEast, SouthEast, SouthWest, NorthWest];

    /// Whether it follows a file or a rank.
    #[inline]
    pub const fn is_straight(self) -> bool {
        matches!(self, North | East | South | West)
    }

    /// The way back.
    #[inline]
    #[must_use]
    pub const fn reverse(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// How many files a step moves to the east: -1, 0 or 1.
    #[inline]
    pub const fn files(self) -> i8 {
        match self {
            NorthEast | East | SouthEast => 1,
            North | South => 0,
            NorthWest | West | SouthWest => -1,
        }
    }

    /// How many ranks a step moves to the north: -1, 0 or 1.
    #[inline]
    pub const fn ranks(self) -> i8 {
        match self {
            NorthWest | North | NorthEast => 1,
            West | East => 0,
            SouthWest | South | SouthEast => -1,
        }
    }
}
