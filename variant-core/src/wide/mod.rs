//! One position type for every variant that has a name, on boards up to 12 × 10.
//!
//! Its types have the names and the methods of the ordinary ones, which are called *narrow* here. So a program changes
//! little but its prelude.
//!
//! ```
//! # #[cfg(feature = "wide")] {
//! use variant_core::wide::prelude::*;
//!
//! let mut game = Game::new("grand".parse::<Variant>()?.start()?);
//! game.play(game.position().parse_uci("j3j5")?)?;
//! assert_eq!(game.position().piece_at(Square::J5), Some(Role::P.of(Color::White)));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "wide")]
pub(crate) mod general;
#[cfg(feature = "move-index")]
mod move_index;
#[cfg(feature = "wide")]
pub(crate) mod position;
#[cfg(feature = "wide")]
pub(crate) mod setup;
mod values;
#[cfg(feature = "wide")]
pub(crate) mod variant;

#[cfg(feature = "move-index")]
pub use move_index::MoveIndex;
#[cfg(feature = "wide")]
pub use position::{Change, Destinations, IntoMoves, MoveList, Position, Selection, Sight, UciMove};
#[cfg(feature = "wide")]
pub use setup::Setup;
pub use values::{Castling, Gate, Move, Piece, Placement, Pockets, Role};
#[cfg(feature = "wide")]
pub use variant::{BackRanks, Catalogue, Variant};
pub use variant_geometry::wide::{
    Board, BoardError, File, ParseSquareError, Rank, Square, SquareSet, Squares,
};

#[cfg(all(feature = "wide", feature = "serde"))]
pub use crate::format::serde::wide::Saved;

/// A game of any variant. Its methods are those of [`GameOf`](crate::GameOf).
#[cfg(feature = "wide")]
pub type Game = crate::GameOf<Position>;

/// One player's access to a [`Game`]. Its methods are those of [`PlayerOf`](crate::PlayerOf).
#[cfg(feature = "wide")]
pub type Player<'a> = crate::PlayerOf<'a, Position>;

/// A [`Game`] as one player may see it. Its methods are those of [`PlayerViewOf`](crate::PlayerViewOf).
#[cfg(feature = "wide")]
pub type PlayerView<'a> = crate::PlayerViewOf<'a, Position>;

/// The names that most programs need, in place of the ordinary prelude's: `use variant_core::wide::prelude::*`.
#[cfg(feature = "wide")]
pub mod prelude {
    pub use super::{
        Board, File, Game, Move, Piece, Position, Rank, Role, Selection, Square, SquareSet, Variant,
    };
    pub use crate::{CastlingSide, Claim, Color, Key, Outcome, Reason, UciStyle};
}
