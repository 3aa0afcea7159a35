//! Pictures of positions, as SVG text.
//!
//! ```
//! use variant_core::{Square, Variant};
//! use variant_notation::svg::Diagram;
//!
//! let position = "sphere".parse::<Variant>()?.parse_fen("8/8/8/1k6/8/5K2/8/2B5 w - - 0 1")?;
//! let svg = Diagram::new(&position).routes(Square::C1)?.globe()?.to_string();
//! assert!(svg.contains("c1 d2 e3 f4 g5 h6 a7 b8 Y f8 e7 d6 c5 b4 a3 h2 g1 X c1"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod canvas;
#[cfg(feature = "east")]
pub(crate) mod east;
mod error;
mod footer;
mod globe;
mod ink;
mod layout;
mod painter;
mod pieces;
mod pockets;
mod unrolled;
mod way;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

pub use crate::pgn::Ink;
pub use error::{DiagramError, DiagramErrorKind};
use variant_core::__private::Scene;
use variant_core::wide::SquareSet;
use variant_core::{Board, Color, Playable, Position, Rules, Sight};
use way::{Routes, Way};

/// A picture of a [`Position`] on any board and under any rules. Its methods are those of [`DiagramOf`].
pub type Diagram = DiagramOf<Position>;

/// A picture of a position. It displays as a whole SVG document, with no script, style sheet, id or outside reference.
/// Use it as [`Diagram`] or `wide::svg::Diagram`.
///
/// A piece that is not one of chess is a disc with its letter, and an obstacle is a duck. A wide diagram also draws the
/// archbishop, chancellor, hawk and elephant, tells walls from ducks, and marks the gates and the promoted pieces. With the
/// feature `east`, shogi, xiangqi and janggi have their own boards and pieces.
#[derive(Clone, Debug)]
#[must_use]
pub struct DiagramOf<P: Playable> {
    picture: Picture,
    of: PhantomData<P>,
}

/// A diagram, apart from the type of its position.
#[derive(Clone, Debug)]
struct Picture {
    scene: Scene,
    description: String,
    is_globe: bool,
    bottom: Color,
    caption: String,
    last_move: SquareSet,
    highlights: Vec<(SquareSet, Ink)>,
    arrows: Vec<(Way, Ink)>,
    routes: Option<Routes>,
}

impl Diagram {
    /// The board unrolled, from White's side, with its seam and poles marked and any pieces in hand beside it.
    /// It shows every piece: for a player in fog, convert a [`Sight`] instead.
    pub fn new<B: Board, R: Rules>(position: &Position<B, R>) -> Self {
        Self { picture: DiagramOf::<Position<B, R>>::from(position).picture, of: PhantomData }
    }
}

#[cfg(feature = "wide")]
impl crate::wide::svg::Diagram {
    /// The board unrolled, from White's side, with its seam and poles marked and any pieces in hand beside it.
    /// It shows every piece: for a player in fog, convert a [`Sight`](crate::wide::Sight) instead.
    ///
    /// ```
    /// use variant_notation::wide::prelude::*;
    /// use variant_notation::wide::svg::Diagram;
    ///
    /// let position = "grand".parse::<Variant>()?.start()?;
    /// assert!(Diagram::new(&position).routes(Square::A10)?.to_string().contains("a10 b10 c10"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(position: &crate::wide::Position) -> Self {
        position.into()
    }
}

impl<P: Playable> DiagramOf<P> {
    fn showing(scene: Scene, description: String) -> Self {
        let picture = Picture {
            scene,
            description,
            is_globe: false,
            bottom: Color::White,
            caption: String::new(),
            last_move: SquareSet::EMPTY,
            highlights: Vec::new(),
            arrows: Vec::new(),
            routes: None,
        };
        Self { picture, of: PhantomData }
    }

    /// Draws the sphere as two hemispheres, each seen from its pole.
    ///
    /// # Errors
    /// If the board has no poles.
    pub fn globe(mut self) -> Result<Self, DiagramError> {
        let board = self.picture.scene.board;
        if !board.has_poles() {
            return Err(DiagramError::no_poles(board));
        }
        self.picture.is_globe = true;
        Ok(self)
    }

    /// Puts this player's side at the bottom, or on the globe at the left. It hides nothing.
    pub fn seen_by(mut self, player: Color) -> Self {
        self.picture.bottom = player;
        self
    }

    /// Writes one line of text above the board. Markup in it stays text.
    pub fn caption(mut self, text: &str) -> Self {
        self.picture.caption = text.into();
        self
    }

    /// Tints the squares that the move left and reached.
    pub fn last_move(mut self, mv: P::Move) -> Self {
        self.picture.last_move = P::ends_of(mv);
        self
    }

    /// Tints some squares.
    pub fn highlight(mut self, squares: impl Into<P::SquareSet>, ink: Ink) -> Self {
        self.picture.highlights.push((squares.into().into(), ink));
        self
    }

    /// Draws an arrow, or a ring if the two squares are the same.
    ///
    /// It takes the shortest open route of the piece on `from`, or failing that of the piece on `to`, so it goes over the
    /// seam or a pole where the move does. An arrow with an end off the board is left out.
    ///
    /// ```
    /// use variant_core::{Chess, Square};
    /// use variant_notation::svg::{Diagram, Ink};
    ///
    /// let diagram = Diagram::new(&Chess::new()).arrow(Square::G1, Square::F3, Ink::Green).caption("Réti <3");
    /// assert!(diagram.to_string().contains("Réti &lt;3"));
    /// ```
    pub fn arrow(mut self, from: P::Square, to: P::Square, ink: Ink) -> Self {
        let way = Way::between(&self.picture.scene, from.into(), to.into());
        self.picture.arrows.extend(way.map(|way| (way, ink)));
        self
    }

    /// Draws each route of the piece on a square in its own colour, and lists its squares below the board.
    ///
    /// The routes are those of its movement alone, whoever is to move and whatever happens to its king. Where other pieces
    /// block a line, the rest of it is dotted.
    ///
    /// # Errors
    /// If the square is empty.
    pub fn routes(mut self, from: P::Square) -> Result<Self, DiagramError> {
        let routes = Routes::of(&self.picture.scene, from.into());
        self.picture.routes = Some(routes.ok_or(DiagramError::empty_square(from.into()))?);
        Ok(self)
    }
}

/// As `new`, for code that serves both position types.
impl<P: Playable> From<&P> for DiagramOf<P> {
    fn from(position: &P) -> Self {
        Self::showing(position.scene(), format!("{}: {position}", position.variant()))
    }
}

/// What a player sees, from that player's side, with the hidden squares dark.
impl From<&Sight> for Diagram {
    fn from(sight: &Sight) -> Self {
        Self::showing(sight.into(), sight.fen()).seen_by(sight.player())
    }
}

/// What a player sees, from that player's side, with the hidden squares dark.
#[cfg(feature = "wide")]
impl From<&crate::wide::Sight> for crate::wide::svg::Diagram {
    fn from(sight: &crate::wide::Sight) -> Self {
        Self::showing(sight.into(), sight.fen()).seen_by(sight.player())
    }
}

impl<P: Playable> fmt::Display for DiagramOf<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.picture.fmt(f)
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_globe {
            painter::paint(self, &globe::Globe::new(self.scene.board, self.bottom), f)
        } else {
            painter::paint(self, &unrolled::Unrolled::new(&self.scene, self.bottom), f)
        }
    }
}
