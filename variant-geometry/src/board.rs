//! The three boards, and one that is any of them.

use core::fmt::{self, Debug};
use core::hash::Hash;
use core::iter;

use crate::shape::Shape;
use crate::{Cpu, Direction, File, Pole, Route, Square, SquareSet, Step, tables};

pub trait Sealed: Sized {
    /// Whether the shape is known only at run time.
    #[doc(hidden)]
    const IS_DYNAMIC: bool = false;

    #[doc(hidden)]
    fn shape(self) -> Shape;

    #[doc(hidden)]
    fn with_shape(shape: Shape) -> Option<Self>;
}

/// A way of joining the 64 squares. The trait is sealed.
pub trait Board: Sealed + Copy + Debug + Default + Eq + Hash + Send + Sync + 'static {
    /// `flat`, `cylinder` or `sphere`.
    fn name(self) -> &'static str {
        match self.shape() {
            Shape::Flat => "flat",
            Shape::Cylinder => "cylinder",
            Shape::Sphere => "sphere",
        }
    }

    /// The same board as another type, if that type can stand for it.
    ///
    /// ```
    /// use variant_geometry::{AnyBoard, Board, Flat, Sphere};
    ///
    /// let board = AnyBoard::from(Sphere);
    /// assert_eq!((board.cast::<Sphere>(), board.cast::<Flat>()), (Some(Sphere), None));
    /// ```
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn cast<B: Board>(self) -> Option<B> {
        B::with_shape(self.shape())
    }

    /// Whether the a- and h-files touch, which makes it a *ring board*.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has_seam(self) -> bool {
        self.shape().has_seam()
    }

    /// Whether lines go on past ranks 1 and 8.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has_poles(self) -> bool {
        self.shape() == Shape::Sphere
    }

    /// The pole that this square borders on.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pole_at(self, square: Square) -> Option<Pole> {
        self.shape().pole_at(square)
    }

    /// One step in a direction, or `None` at an edge.
    fn step(self, from: Square, direction: Direction) -> Option<Step> {
        self.shape().step(from, direction)
    }

    /// The steps of a line, up to an edge or until it would come back to `from`.
    ///
    /// ```
    /// use variant_geometry::{Board, Direction, Sphere, Square};
    ///
    /// let squares: Vec<_> = Sphere.ray(Square::A7, Direction::North).map(|step| step.square()).collect();
    /// assert_eq!(squares[..3], [Square::A8, Square::E8, Square::E7]);
    /// ```
    fn ray(self, from: Square, direction: Direction) -> impl Iterator<Item = Step> + Clone {
        iter::successors(self.step(from, direction), move |step| self.step(step.square(), step.direction()))
            .take_while(move |step| step.square() != from)
    }

    /// Every route of a queen from one square to another on an empty board.
    fn routes(self, from: Square, to: Square) -> impl Iterator<Item = Route> + Clone {
        Direction::ALL.into_iter().filter_map(move |direction| Route::find(self, from, to, direction))
    }

    /// Moves a whole set one step, as pawns go: over the seam, but never over a pole.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shift(self, squares: SquareSet, direction: Direction) -> SquareSet {
        let (a_file, h_file) = (SquareSet::file(File::A).to_bits(), SquareSet::file(File::H).to_bits());
        let bits = squares.to_bits();
        let wrapping = SquareSet::ALL.when(self.has_seam()).to_bits() & bits;
        let sideways = match direction.files() {
            1 => (bits & !h_file) << 1 | (wrapping & h_file) >> 7,
            -1 => (bits & !a_file) >> 1 | (wrapping & a_file) << 7,
            _ => bits,
        };
        SquareSet::from_bits(match direction.ranks() {
            1 => sideways << 8,
            -1 => sideways >> 8,
            _ => sideways,
        })
    }

    /// The squares that a king attacks.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn neighbours(self, square: Square) -> SquareSet {
        SquareSet::from_bits(tables::KING[self.shape() as usize][square.index()])
    }

    /// The squares that a knight attacks.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn knight_attacks(self, from: Square) -> SquareSet {
        SquareSet::from_bits(tables::KNIGHT[self.shape() as usize][from.index()])
    }

    /// The squares that a rook attacks: each line up to and including its first occupied square.
    #[inline]
    fn rook_attacks(self, from: Square, occupied: SquareSet) -> SquareSet {
        Cpu::DETECTED.rook_attacks(self, from, occupied)
    }

    /// The squares that a bishop attacks: each line up to and including its first occupied square.
    #[inline]
    fn bishop_attacks(self, from: Square, occupied: SquareSet) -> SquareSet {
        Cpu::DETECTED.bishop_attacks(self, from, occupied)
    }

    /// The squares that a queen attacks.
    #[inline]
    fn queen_attacks(self, from: Square, occupied: SquareSet) -> SquareSet {
        self.rook_attacks(from, occupied) | self.bishop_attacks(from, occupied)
    }

    /// The fewest king steps from one square to another.
    fn distance(self, from: Square, to: Square) -> usize {
        let spread = |near: &SquareSet| {
            Some(near.iter().map(|square| self.neighbours(square)).collect::<SquareSet>() | *near)
        };
        iter::successors(Some(from.into()), spread).take_while(|near| !near.contains(to)).count()
    }
}

macro_rules! board {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name;

        impl Sealed for $name {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn shape(self) -> Shape {
                Shape::$name
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn with_shape(shape: Shape) -> Option<Self> {
                (shape == Shape::$name).then_some(Self)
            }
        }

        impl Board for $name {}

        impl From<$name> for AnyBoard {
            fn from(board: $name) -> Self {
                Self(board.shape())
            }
        }
    };
}

board! {
    /// The ordinary chessboard.
    Flat
}

board! {
    /// The board of Ambit Chess version 1: the a- and h-files touch, so ranks are rings.
    Cylinder
}

board! {
    /// The board of Ambit Chess version 2: the cylinder, closed by two [`Pole`]s.
    ///
    /// A line that leaves rank 1 or 8 comes back on the same rank, four files away, with its direction reversed.
    Sphere
}

/// A board chosen at run time. The default is the flat one.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct AnyBoard(Shape);

impl AnyBoard {
    /// The ordinary board, for use in constants.
    pub const FLAT: Self = Self(Shape::Flat);

    /// Every board.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Shape::ALL.into_iter().map(Self)
    }
}

impl Sealed for AnyBoard {
    const IS_DYNAMIC: bool = true;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shape(self) -> Shape {
        self.0
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn with_shape(shape: Shape) -> Option<Self> {
        Some(Self(shape))
    }
}

impl Board for AnyBoard {}

/// Evaluates `$body` with `$fixed` as the type that a board stands for. The body is compiled once for each board.
#[doc(hidden)]
#[macro_export]
macro_rules! __with_fixed_board {
    ($board:expr, |$fixed:ident| $body:expr) => {
        if let Some($fixed) = $crate::Board::cast::<$crate::Flat>($board) {
            $body
        } else if let Some($fixed) = $crate::Board::cast::<$crate::Cylinder>($board) {
            $body
        } else {
            let $fixed = $crate::Sphere;
            $body
        }
    };
}

impl Debug for AnyBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
