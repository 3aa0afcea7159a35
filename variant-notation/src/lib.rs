//! Algebraic notation in 31 languages, streaming PGN, EPD and diagrams for chess and its variants.

#![no_std]

extern crate alloc;

#[cfg(feature = "svg")]
pub mod svg;
mod text_diagram;

pub use text_diagram::TextDiagram;
