//! The rule sets that are written in Rust.

mod ambiguous;
mod antichess;
mod atomic;
mod bughouse;
mod crazyhouse;
mod duck;
mod extinction;
mod fog_of_war;
mod horde;
mod king_of_the_hill;
mod marseillais;
mod orthodox;
mod progressive;
mod racing_kings;
mod three_check;
mod three_symbol;
mod unambiguous;

pub use ambiguous::Ambiguous;
pub use antichess::Antichess;
pub use atomic::Atomic;
pub use bughouse::Bughouse;
pub use crazyhouse::Crazyhouse;
pub use duck::Duck;
pub use extinction::Extinction;
pub use fog_of_war::FogOfWar;
pub use horde::Horde;
pub use king_of_the_hill::KingOfTheHill;
pub use marseillais::Marseillais;
pub use orthodox::Orthodox;
pub use progressive::Progressive;
pub use racing_kings::RacingKings;
pub use three_check::ThreeCheck;
pub use three_symbol::ThreeSymbol;
pub use unambiguous::Unambiguous;
