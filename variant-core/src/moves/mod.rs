//! Moves, singly and in numbers.

mod list;
mod selection;
mod set;
mod single;

pub(crate) use list::Room;
pub use list::{IntoMoves, MoveList};
pub use selection::Selection;
pub use set::{MoveSet, SetMoves};
pub(crate) use single::Kind;
pub use single::Move;
