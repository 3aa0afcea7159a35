//! The pieces on the board.

use core::fmt;

use crate::{Color, Piece, Role, Square, SquareSet};

/// The bit planes in which each role is set. One operation finds all the straight sliders, and one all the diagonal ones.
const CODES: [u8; 6] = [0b001, 0b010, 0b011, 0b110, 0b111, 0b100];
const ROLES: [Option<Role>; 8] = {
    use Role::*;
    [None, Some(Pawn), Some(Knight), Some(Bishop), Some(King), None, Some(Rook), Some(Queen)]
};

/// The one code that no piece has. It has no colour.
pub(crate) const OBSTACLE: u8 = 0b101;

const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// A piece in four bits, which are never all zero.
pub(crate) const fn code(piece: Piece) -> u8 {
    CODES[piece.role().index()] | (piece.color() as u8) << 3
}

/// The pieces on the board, in any arrangement, and any [obstacles](Self::obstacles) among them.
///
/// ```
/// use variant_core::{Color, Placement, Role, Square};
///
/// let mut pieces = Placement::EMPTY;
/// pieces.put(Square::E4, Role::Knight.of(Color::White));
/// assert_eq!(pieces.role_at(Square::E4), Some(Role::Knight));
/// assert_eq!(pieces.by_color(Color::White).len(), 1);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Placement {
    /// Three bits a square name its role, so a move is the same few operations whatever moves or is taken.
    planes: Planes,
    black: SquareSet,
}

impl Placement {
    /// An empty board.
    pub const EMPTY: Self = Self { planes: [SquareSet::EMPTY; 3], black: SquareSet::EMPTY };

    /// The pieces of each kind, and which of them are Black's.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn from_sets(by_role: impl Fn(Role) -> SquareSet, black: SquareSet) -> Self {
        let plane = |plane: usize| {
            Role::ALL.iter().map(|&role| by_role(role) & FILLED[role.index()][plane]).collect()
        };
        Self { planes: [plane(0), plane(1), plane(2)], black }
    }

    /// From each square's [`code`], a rank at a time.
    #[inline]
    pub(crate) fn from_codes(ranks: [[u8; 8]; 8]) -> Self {
        let gather = |rank: [u8; 8], bit: u32| {
            ((u64::from_le_bytes(rank) >> bit & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
        };
        let set = |bit| {
            SquareSet::from_bits(u64::from_le_bytes(core::array::from_fn(|rank| gather(ranks[rank], bit))))
        };
        Self { planes: [set(0), set(1), set(2)], black: set(3) }
    }

    /// The inverse of [`from_codes`](Self::from_codes).
    #[inline]
    pub(crate) fn to_codes(self) -> [[u8; 8]; 8] {
        /// By byte: each of its bits in a byte of its own.
        static SPREAD: [u64; 256] = {
            let (mut spread, mut byte) = ([0; 256], 1);
            while byte < 256 {
                spread[byte] = spread[byte >> 1] << 8 | byte as u64 & 1;
                byte += 1;
            }
            spread
        };
        let [a, b, c, d] = [self.planes[0], self.planes[1], self.planes[2], self.black]
            .map(|set| set.to_bits().to_le_bytes());
        let spread = |byte: u8| SPREAD[usize::from(byte)];
        core::array::from_fn(|rank| {
            (spread(a[rank]) | spread(b[rank]) << 1 | spread(c[rank]) << 2 | spread(d[rank]) << 3)
                .to_le_bytes()
        })
    }

    /// The squares with a piece or an obstacle on them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn occupied(&self) -> SquareSet {
        self.planes[0] | self.planes[1] | self.planes[2]
    }

    /// One side's pieces.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn by_color(&self, color: Color) -> SquareSet {
        let men = self.planes[1] | (self.planes[0] ^ self.planes[2]);
        self.black ^ men.when(color == Color::White)
    }

    /// The squares with an obstacle, such as the duck. It belongs to nobody, blocks as a piece does, and cannot be taken.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn obstacles(&self) -> SquareSet {
        (self.planes[0] & self.planes[2]) - self.planes[1]
    }

    /// Both sides' pieces of one kind.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn by_role(&self, role: Role) -> SquareSet {
        let matching = |plane: usize| !(self.planes[plane] ^ FILLED[role.index()][plane]);
        matching(0) & matching(1) & matching(2)
    }

    /// One side's pieces of one kind.
    ///
    /// ```
    /// # use variant_core::prelude::*;
    /// assert_eq!(Chess::new().placement().by_piece(Role::Rook.of(Color::Black)), SquareSet::of(&[Square::A8, Square::H8]));
    /// ```
    #[doc(alias = "pieces", alias = "colored_pieces")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn by_piece(&self, piece: Piece) -> SquareSet {
        self.by_role(piece.role()) & (self.black ^ SquareSet::ALL.when(piece.color() == Color::White))
    }

    /// Both sides' rooks and queens.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn rooks_and_queens(&self) -> SquareSet {
        self.planes[1] & self.planes[2]
    }

    /// Both sides' bishops and queens.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn bishops_and_queens(&self) -> SquareSet {
        self.planes[0] & self.planes[1]
    }

    /// Where a side's king stands; the first of them, if there are several.
    ///
    /// ```
    /// # use variant_core::prelude::*;
    /// assert_eq!(Chess::new().placement().king(Color::Black), Some(Square::E8));
    /// ```
    #[doc(alias = "king_of")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn king(&self, color: Color) -> Option<Square> {
        self.by_piece(Role::King.of(color)).first()
    }

    /// The kind of piece on a square.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        let bit = |plane: usize| usize::from(self.planes[plane].contains(square)) << plane;
        ROLES[bit(0) | bit(1) | bit(2)]
    }

    /// The piece on a square.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = if self.black.contains(square) { Color::Black } else { Color::White };
        self.role_at(square).map(|role| role.of(color))
    }

    /// Every piece with its square, from a1 to h8.
    ///
    /// ```
    /// # use variant_core::prelude::*;
    /// let letters: String = Chess::new().placement().iter().take(8).map(|(_, piece)| piece.to_char()).collect();
    /// assert_eq!(letters, "RNBQKBNR");
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (Square, Piece)> + Clone + use<> {
        let men = *self;
        men.occupied().iter().filter_map(move |square| Some((square, men.piece_at(square)?)))
    }

    /// Puts a piece on a square, in place of any that stands there.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn put(&mut self, square: Square, piece: Piece) {
        let black = SquareSet::ALL.when(piece.color() == Color::Black);
        self.replace(square.into(), square.into(), &Self { planes: FILLED[piece.role().index()], black });
    }

    /// Puts an obstacle on a square, in place of any piece that stands there.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn put_obstacle(&mut self, square: Square) {
        self.replace(square.into(), square.into(), &Self { planes: planes(OBSTACLE), ..Self::EMPTY });
    }

    /// Empties `vacated`, and puts pieces of one kind on `entered`, which is part of it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn replace(&mut self, vacated: SquareSet, entered: SquareSet, full: &Self) {
        // The same for all four sets, so that the compiler can use vectors.
        let replaced = |old: SquareSet, new: SquareSet| (old - vacated) | (entered & new);
        self.planes = [
            replaced(self.planes[0], full.planes[0]),
            replaced(self.planes[1], full.planes[1]),
            replaced(self.planes[2], full.planes[2]),
        ];
        self.black = replaced(self.black, full.black);
    }

    /// A board that is full of one piece.
    pub(crate) const fn full_of(piece: Piece) -> Self {
        Self {
            planes: filled(piece.role()),
            black: SquareSet::ALL.when(matches!(piece.color(), Color::Black)),
        }
    }

    /// Empties a square, or a set of them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn remove(&mut self, squares: impl Into<SquareSet>) {
        let squares = squares.into();
        for plane in &mut self.planes {
            *plane -= squares;
        }
        self.black -= squares;
    }

    /// The squares on which the two arrangements differ.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn difference(&self, other: &Self) -> SquareSet {
        let plane = |index: usize| self.planes[index] ^ other.planes[index];
        plane(0) | plane(1) | plane(2) | (self.black ^ other.black)
    }

    #[inline]
    pub(crate) fn changes_to(self, after: Self) -> impl Iterator<Item = Change> + Clone {
        let change =
            move |square| Change { square, before: self.piece_at(square), after: after.piece_at(square) };
        self.difference(&after).iter().map(change)
    }
}

const FILLED: [Planes; 6] = [
    filled(Role::Pawn),
    filled(Role::Knight),
    filled(Role::Bishop),
    filled(Role::Rook),
    filled(Role::Queen),
    filled(Role::King),
];

type Planes = [SquareSet; 3];

/// The planes of a board that is full of one kind of piece.
const fn filled(role: Role) -> Planes {
    planes(CODES[role.index()])
}

const fn planes(code: u8) -> Planes {
    [
        SquareSet::ALL.when(code & 1 != 0),
        SquareSet::ALL.when(code & 2 != 0),
        SquareSet::ALL.when(code & 4 != 0),
    ]
}

impl FromIterator<(Square, Piece)> for Placement {
    fn from_iter<I: IntoIterator<Item = (Square, Piece)>>(men: I) -> Self {
        let mut placement = Self::EMPTY;
        men.into_iter().for_each(|(square, piece)| placement.put(square, piece));
        placement
    }
}

impl fmt::Debug for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |square| (square, self.piece_at(square).map_or('*', Piece::to_char));
        f.debug_map().entries(self.occupied().iter().map(symbol)).finish()
    }
}

/// What a move does to one square. See [`Position::changes`](crate::Position::changes). Where an obstacle comes or goes,
/// there is no piece before or after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    square: Square,
    before: Option<Piece>,
    after: Option<Piece>,
}

impl Change {
    /// The square that changes.
    pub const fn square(self) -> Square {
        self.square
    }

    /// The piece that leaves it or is taken on it.
    pub const fn before(self) -> Option<Piece> {
        self.before
    }

    /// The piece that arrives.
    pub const fn after(self) -> Option<Piece> {
        self.after
    }
}
