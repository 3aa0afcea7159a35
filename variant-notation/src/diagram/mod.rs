//! Pictures of a position, as text and as SVG.

#[cfg(feature = "east")]
pub(crate) mod characters;
#[cfg(feature = "svg")]
pub mod svg;
mod text;

pub use text::{TextDiagram, TextDiagramOf};

/// What a variant's players call a side.
fn player_name(scene: &variant_core::__private::Scene, player: crate::Color) -> &'static str {
    crate::language::side_name(scene.tradition.family, player).unwrap_or(["White", "Black"][player.index()])
}
