//! What players call a piece, and what is written on it. The rules name a piece only after its move.

use variant_core::__private::{Family, Scene};
use variant_notation::__private::character;
use variant_notation::wide::prelude::*;

/// Each is a letter, a name and a character.
type Animals = &'static [(&'static str, &'static str, char)];

const DOBUTSU: Animals = &[
    ("L", "lion", 'ラ'),
    ("G", "giraffe", 'き'),
    ("E", "elephant", 'ぞ'),
    ("C", "chick", 'ひ'),
    ("+C", "hen", 'に'),
    ("H", "hen", 'に'),
];

const TORI: Animals = &[
    ("K", "phoenix", '鵬'),
    ("F", "falcon", '鷹'),
    ("C", "crane", '鶴'),
    ("P", "pheasant", '雉'),
    ("L", "left quail", '左'),
    ("R", "right quail", '右'),
    ("S", "swallow", '燕'),
    ("+F", "eagle", '鵰'),
    ("E", "eagle", '鵰'),
    ("+S", "goose", '鴈'),
    ("G", "goose", '鴈'),
];

pub fn of(position: &Position, scene: &Scene, piece: Piece) -> (&'static str, Option<char>) {
    let animals = match position.variant().rules_name() {
        "dobutsu" => DOBUTSU,
        "torishogi" => TORI,
        _ => &[],
    };
    if let Some(&(_, name, character)) = animals.iter().find(|animal| animal.0 == piece.role().to_string()) {
        return (name, Some(character));
    }
    let name = match (scene.tradition.family, position.piece_name(piece).unwrap_or("piece")) {
        (Family::Xiangqi | Family::Janggi, "fers" | "wazir") => "advisor",
        (Family::Xiangqi | Family::Janggi, "rook") => "chariot",
        (Family::Xiangqi | Family::Janggi, "king") => "general",
        (_, name) => name,
    };
    (name, character(scene, piece))
}
