#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

// The layers, from the bottom. Each uses only those before it:
// `text`, `language`, `move_text`, `sfen`, then `pgn`, `epd` and `diagram` side by side, and `database`, `serde` and `wide` on top.
#[cfg(feature = "database")]
pub mod database;
mod diagram;
mod epd;
mod language;
mod move_text;
pub mod pgn;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "east")]
mod sfen;
mod text;
#[cfg(feature = "wide")]
pub mod wide;

#[cfg(feature = "svg")]
pub use diagram::svg;
pub use diagram::{TextDiagram, TextDiagramOf};
pub use epd::{Epd, EpdError, EpdErrorKind, EpdOf};
pub use language::{Language, LanguageError, LanguageErrorKind, Wording, WordingError};
#[cfg(feature = "east")]
pub use move_text::east::Ranks;
pub use move_text::{
    Form, MoveError, MoveErrorKind, MoveReader, Nag, ParseFormError, ReadMove, San, Slip, Style, WrittenMove,
};
#[cfg(feature = "encoding")]
pub use text::{Decoder, Encoding, ParseEncodingError};
pub use variant_chess960 as chess960;
#[doc(no_inline)]
pub use variant_core::*;

/// For the packages in `bindings` only. Nothing here is covered by the compatibility promise.
#[cfg(feature = "east")]
#[doc(hidden)]
pub mod __private {
    pub use crate::diagram::characters::character;
    #[cfg(feature = "svg")]
    pub use crate::diagram::svg::east::board::{file_name, rank_name};
}

/// The names that most programs need: `use variant_notation::prelude::*`.
pub mod prelude {
    pub use variant_chess960::Start;
    pub use variant_core::prelude::*;

    pub use crate::pgn::{self, GameTree, Replay};
    pub use crate::{Epd, Form, Language, MoveReader, San, Style};
}
