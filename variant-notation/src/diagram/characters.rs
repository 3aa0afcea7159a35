//! The characters on the pieces of shogi, xiangqi and janggi.

use variant_core::__private::{Family, Scene};

use crate::Color;
use crate::move_text::east::shogi::kanji;
use crate::wide::{Piece, Role};

/// The roles in the order of the characters below.
const ROLES: [Role; 7] = [Role::K, Role::A, Role::B, Role::N, Role::R, Role::C, Role::P];

/// By colour.
const XIANGQI: [&str; 2] = ["帥仕相傌俥炮兵", "將士象馬車砲卒"];
const JANGGI: [&str; 2] = ["楚士象馬車包卒", "漢士象馬車包兵"];

/// The character on a piece, if it has one.
pub fn character(scene: &Scene, piece: Piece) -> Option<char> {
    let on_disc = |set: [&str; 2]| {
        set[piece.color().index()].chars().nth(ROLES.iter().position(|&it| it == piece.role())?)
    };
    match scene.tradition.family {
        _ if !scene.tradition.has_characters => None,
        Family::Chess => None,
        Family::Shogi if piece == Role::K.of(Color::Black) => Some('王'),
        Family::Shogi if scene.tradition.has_two_faces && piece.role().is_promoted() => {
            kanji::character(other_face(scene, piece))
        }
        Family::Shogi => kanji::character(piece.role()),
        Family::Xiangqi => on_disc(XIANGQI),
        Family::Janggi => on_disc(JANGGI),
    }
}

/// In Kyoto and micro shogi, the back of a piece shows the piece of shogi that it moves as.
fn other_face(scene: &Scene, piece: Piece) -> Role {
    match (scene.wide_name(piece), piece.role().unpromoted()) {
        (Some("rook"), _) => Role::R,
        (Some("bishop"), _) => Role::B,
        (Some("knight"), _) => Role::N,
        (Some("silver general"), _) => Role::S,
        // Two backs move as a gold. That of the lance or the bishop is the tokin.
        (Some("gold general"), Role::L | Role::B) => Role::P.promoted(),
        (Some("gold general"), _) => Role::G,
        _ => piece.role(),
    }
}
