//! Shogi, xiangqi and janggi as their players draw them. Their pieces are characters, so the reader needs a font that has those.

pub(crate) mod board;
pub(super) mod pieces;

use variant_core::__private::{Family, Scene};

/// Whether a scene is drawn in this way.
pub(super) fn serves(scene: &Scene) -> bool {
    scene.tradition.family != Family::Chess
}
