//! The forms that machines exchange: FEN, UCI, keys, packed bytes and serde.

mod fen_error;
mod fen_read;
mod fen_write;
mod key;
mod packed;
mod polyglot;
#[cfg(feature = "serde")]
mod serde;
mod text;
mod uci;

pub use fen_error::{FenError, FenErrorKind};
pub use key::Key;
pub use packed::{Packed, UnpackError, UnpackErrorKind};
pub use text::{MoveText, Quoted, TextBuffer};
pub use uci::{UciError, UciErrorKind, UciStyle};
