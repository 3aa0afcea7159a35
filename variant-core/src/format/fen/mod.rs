//! FEN. `read` and `write` are built for speed on the orthodox board and letters, and `fairy` takes any other.

mod error;
mod fairy;
mod read;
mod write;

pub use error::{FenError, FenErrorKind};
