//! Sets of squares, one bit each.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign};

use crate::{File, Rank, Square};

/// A set of squares. `|`, `&`, `-`, `^` and `!` are the usual set operations.
///
/// ```
/// use variant_geometry::{File, Rank, Square, SquareSet};
///
/// let crossing = SquareSet::file(File::E) & SquareSet::rank(Rank::Fourth);
/// assert_eq!(crossing.single(), Some(Square::E4));
/// assert_eq!((SquareSet::ALL - Square::E4).len(), 63);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[doc(alias = "Bitboard", alias = "BitBoard")]
pub struct SquareSet(u64);

impl SquareSet {
    /// No square.
    pub const EMPTY: Self = Self(0);
    /// Every square.
    pub const ALL: Self = Self(!0);
    /// The squares with the colour of a1.
    pub const DARK: Self = Self(0xaa55_aa55_aa55_aa55);
    /// The squares with the colour of h1.
    pub const LIGHT: Self = Self(!Self::DARK.0);

    /// The set in which bit `n` stands for the square with index `n`.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The inverse of [`from_bits`](Self::from_bits).
    #[inline]
    pub const fn to_bits(self) -> u64 {
        self.0
    }

    /// The set of the listed squares.
    ///
    /// ```
    /// # use variant_geometry::*;
    /// let centre = SquareSet::of(&[Square::D4, Square::E4, Square::D5, Square::E5]);
    /// assert_eq!((centre & SquareSet::file(File::E)).len(), 2);
    /// ```
    #[inline]
    pub const fn of(mut squares: &[Square]) -> Self {
        let mut bits = 0;
        while let [square, rest @ ..] = squares {
            bits |= 1 << square.index();
            squares = rest;
        }
        Self(bits)
    }

    /// The eight squares of a file.
    #[inline]
    pub const fn file(file: File) -> Self {
        Self(0x0101_0101_0101_0101 << file.index())
    }

    /// The eight squares of a rank.
    #[inline]
    pub const fn rank(rank: Rank) -> Self {
        Self(0xff << (8 * rank.index()))
    }

    /// The number of squares.
    #[inline(always)]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has no square.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has two squares or more.
    #[inline]
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Whether it has this square.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 != 0
    }

    /// Whether the two sets share a square.
    #[inline]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The square with the lowest index.
    #[inline]
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() {
            None
        } else {
            Some(Square::from_index_wrapping(self.0.trailing_zeros() as usize))
        }
    }

    /// The square with the highest index.
    #[inline]
    pub const fn last(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square::from_index_wrapping(self.0.ilog2() as usize)) }
    }

    /// Its square, if it has exactly one.
    ///
    /// ```
    /// # use variant_geometry::*;
    /// assert_eq!(SquareSet::from(Square::E4).single(), Some(Square::E4));
    /// assert_eq!(SquareSet::ALL.single(), None);
    /// ```
    #[inline]
    pub const fn single(self) -> Option<Square> {
        if self.has_several() { None } else { self.first() }
    }

    /// This set if `condition` holds, else the empty set.
    #[inline]
    #[must_use]
    pub const fn when(self, condition: bool) -> Self {
        Self(self.0 & (condition as u64).wrapping_neg())
    }

    /// The same set as the other player sees it: rank 1 becomes rank 8.
    #[inline]
    #[must_use]
    pub const fn flip_ranks(self) -> Self {
        Self(self.0.swap_bytes())
    }

    /// The squares for which `keep` holds.
    #[inline(always)]
    #[must_use]
    pub fn filter(self, mut keep: impl FnMut(Square) -> bool) -> Self {
        let mut kept = Self::EMPTY;
        for square in self {
            kept |= Self::from(square).when(keep(square));
        }
        kept
    }

    /// The squares, from a1 to h8.
    ///
    /// ```
    /// # use variant_geometry::*;
    /// let squares: Vec<Square> = SquareSet::from_bits(0b101).iter().collect();
    /// assert_eq!(squares, [Square::A1, Square::C1]);
    /// ```
    #[inline]
    pub const fn iter(self) -> Squares {
        Squares(self)
    }
}

impl From<Square> for SquareSet {
    #[inline]
    fn from(square: Square) -> Self {
        Self(1 << square.index())
    }
}

impl From<Option<Square>> for SquareSet {
    #[inline]
    fn from(square: Option<Square>) -> Self {
        square.map_or(Self::EMPTY, Self::from)
    }
}

macro_rules! operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<SquareSet>> $op<T> for SquareSet {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: T) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($bits)
            }
        }

        impl<T: Into<SquareSet>> $assign<T> for SquareSet {
            #[inline(always)]
            fn $assign_method(&mut self, other: T) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl Not for SquareSet {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl<T: Into<SquareSet>> FromIterator<T> for SquareSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    #[inline(always)]
    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The squares of a [`SquareSet`], from a1 to h8.
#[derive(Clone, Debug)]
pub struct Squares(SquareSet);

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for Squares {
    #[inline]
    fn next_back(&mut self) -> Option<Square> {
        let square = self.0.last()?;
        self.0 -= square;
        Some(square)
    }
}

impl ExactSizeIterator for Squares {}

impl FusedIterator for Squares {}
