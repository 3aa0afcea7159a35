//! The twelve rule sets that are written in Rust.

mod ambiguous;
mod antichess;
mod atomic;
mod crazyhouse;
mod extinction;
mod horde;
mod king_of_the_hill;
mod orthodox;
mod racing_kings;
mod three_check;
mod three_symbol;
mod unambiguous;

pub use ambiguous::Ambiguous;
pub use antichess::Antichess;
pub use atomic::Atomic;
pub use crazyhouse::Crazyhouse;
pub use extinction::Extinction;
pub use horde::Horde;
pub use king_of_the_hill::KingOfTheHill;
pub use orthodox::Orthodox;
pub use racing_kings::RacingKings;
pub use three_check::ThreeCheck;
pub use three_symbol::ThreeSymbol;
pub use unambiguous::Unambiguous;
