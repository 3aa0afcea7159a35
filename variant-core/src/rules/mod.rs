//! Rule sets: the open [`Rules`] trait, and the twelve that are built on it.
//!
//! Every hook has the orthodox default, so a rule set states only its differences. This one wins by a pawn's arrival:
//!
//! ```
//! use variant_core::prelude::*;
//! use variant_core::{Rank, View};
//!
//! #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
//! struct Breakthrough;
//!
//! impl Rules for Breakthrough {
//!     fn name(&self) -> &'static str {
//!         "breakthrough"
//!     }
//!
//!     fn decided(&self, view: &View<impl Board>) -> Option<Outcome> {
//!         let mover = !view.turn();
//!         let pawns = view.placement().by_piece(Role::Pawn.of(mover));
//!         let arrived = pawns.intersects(SquareSet::rank(mover.rank(Rank::Seventh)));
//!         arrived.then_some(Outcome::win(mover, Reason::Rule("a pawn broke through")))
//!     }
//! }
//!
//! let position = Position::<Cylinder, Breakthrough>::from_fen("4k3/P7/8/8/8/8/8/4K3 b - - 0 1")?;
//! assert_eq!(position.outcome().and_then(Outcome::winner), Some(Color::White));
//! # Ok::<(), variant_core::FenError>(())
//! ```

mod ambiguous;
mod antichess;
mod any;
mod atomic;
mod crazyhouse;
mod extinction;
mod hooks;
mod horde;
mod king_of_the_hill;
mod orthodox;
mod plan;
mod racing_kings;
mod refusal;
mod settings;
mod table;
mod three_check;
mod three_symbol;
mod unambiguous;

pub use ambiguous::Ambiguous;
pub use antichess::Antichess;
pub use any::AnyRules;
pub(crate) use any::{BuiltIn, held};
pub use atomic::Atomic;
pub use crazyhouse::Crazyhouse;
pub use extinction::Extinction;
pub use hooks::Rules;
pub use horde::Horde;
pub use king_of_the_hill::KingOfTheHill;
pub use orthodox::Orthodox;
pub(crate) use plan::Plan;
pub use racing_kings::RacingKings;
pub use refusal::Refusal;
pub use settings::Settings;
pub use table::MoveTable;
pub use three_check::ThreeCheck;
pub use three_symbol::ThreeSymbol;
pub use unambiguous::Unambiguous;
