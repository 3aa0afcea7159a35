//! The one castling rule, which serves orthodox starts, Chess960 and the ring boards.

use core::fmt;

use crate::{Color, File, Placement, Rank, Role, Square, SquareSet};

/// Where the king goes when it castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CastlingSide {
    /// `O-O`, or kingside: the king ends on the g-file and the rook on the f-file.
    H,
    /// `O-O-O`, or queenside: the king ends on the c-file and the rook on the d-file.
    A,
}

impl CastlingSide {
    /// The h-side, then the a-side.
    pub const ALL: [Self; 2] = [Self::H, Self::A];

    /// The side of the king on which a rook stands, not looking over the seam.
    #[inline]
    pub(crate) const fn of(king: Square, rook: Square) -> Self {
        if rook.index() > king.index() { Self::H } else { Self::A }
    }

    /// The files on which king and rook end.
    #[inline]
    const fn ends(self) -> (File, File) {
        match self {
            Self::H => (File::G, File::F),
            Self::A => (File::C, File::D),
        }
    }

    /// The rook that FEN's `K` or `Q` names: the outermost on this side of the king.
    #[inline]
    pub(crate) fn outermost_rook(self, men: &Placement, color: Color) -> Option<Square> {
        let king = castling_king(men, color)?;
        let rooks = men.by_piece(Role::Rook.of(color)) & home_rank(color);
        let outermost = if self == Self::H { rooks.last() } else { rooks.first() };
        outermost.filter(|&rook| Self::of(king, rook) == self)
    }
}

/// `O-O` or `O-O-O`.
impl fmt::Display for CastlingSide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::H { "O-O" } else { "O-O-O" })
    }
}

#[inline(always)]
pub(crate) const fn home_rank(color: Color) -> SquareSet {
    SquareSet::rank(color.rank(Rank::First))
}

/// The king that a setup's castling rights belong to: the one on the e-file, else the one nearest the a-file.
#[inline]
pub(crate) fn castling_king(men: &Placement, color: Color) -> Option<Square> {
    let kings = men.by_piece(Role::King.of(color)) & home_rank(color);
    (kings & SquareSet::file(File::E)).first().or(kings.first())
}

/// The squares of a castling move. See [`Move::castling`](crate::Move::castling).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Castling {
    pub(crate) king: Square,
    pub(crate) rook: Square,
    pub(crate) side: CastlingSide,
}

impl Castling {
    /// Where the king goes.
    #[inline]
    pub const fn side(self) -> CastlingSide {
        self.side
    }

    /// Where the king starts.
    #[inline]
    pub const fn king_from(self) -> Square {
        self.king
    }

    /// Where the king ends.
    #[inline]
    pub const fn king_to(self) -> Square {
        Square::new(self.side.ends().0, self.king.rank())
    }

    /// Where the rook starts.
    #[inline]
    pub const fn rook_from(self) -> Square {
        self.rook
    }

    /// Where the rook ends.
    #[inline]
    pub const fn rook_to(self) -> Square {
        Square::new(self.side.ends().1, self.king.rank())
    }

    /// Whether the rook comes from the other side of the king, over the seam of a ring board.
    #[inline]
    pub fn crosses_seam(self) -> bool {
        CastlingSide::of(self.king, self.rook) != self.side
    }

    /// The king's path, both ends included.
    #[inline]
    pub fn king_path(self) -> SquareSet {
        span(self.king, self.king_to())
    }

    /// The squares that must be empty.
    #[inline(always)]
    pub(crate) fn clearance(self) -> SquareSet {
        let direct = span(self.rook, self.rook_to());
        let rook_path = match self.crosses_seam() {
            true => (SquareSet::rank(self.rook.rank()) - direct) | self.rook_to(),
            false => direct,
        };
        (self.king_path() | rook_path) - self.king - self.rook
    }
}

/// Two squares of a rank and those between them.
#[inline(always)]
fn span(one: Square, other: Square) -> SquareSet {
    let (low, high) = (one.index().min(other.index()), one.index().max(other.index()));
    SquareSet::from_bits((2u64 << high).wrapping_sub(1 << low))
}
