//! Coordinate notation.

use variant_core::UciStyle::{KingTakesRook, Orthodox};
use variant_core::prelude::*;

use crate::support::{POSITIONS, position, start};

#[test]
fn every_move_is_read_as_it_was_written() {
    for position in &*POSITIONS {
        for mv in position.legal_moves() {
            for style in [Orthodox, KingTakesRook] {
                let text = position.uci(mv, style).unwrap();
                assert_eq!(position.parse_uci(&text), Ok(mv), "{text} in {position:?}");
            }
        }
    }
}

#[test]
fn castling_is_spelt_so_that_it_cannot_be_mistaken() {
    for (name, fen, side, orthodox, king_takes_rook) in [
        ("flat", "4k3/8/8/8/8/8/8/4K2R w K -", CastlingSide::H, "e1g1", "e1h1"),
        ("flat", "r3k3/8/8/8/8/8/8/4K3 b q -", CastlingSide::A, "e8c8", "e8a8"),
        ("flat", "4k3/8/8/8/8/8/8/5K1R w K -", CastlingSide::H, "f1h1", "f1h1"),
        ("flat", "4k3/8/8/8/8/8/8/6KR w K -", CastlingSide::H, "g1h1", "g1h1"),
        ("cylinder", "4k3/8/8/8/8/8/8/R3K3 w Q -", CastlingSide::H, "e1g1", "O-O"),
        ("cylinder", "4k3/8/8/8/8/8/8/3K3R w K -", CastlingSide::A, "O-O-O", "O-O-O"),
        ("sphere", "8/8/1k6/8/8/8/8/2K4R w K -", CastlingSide::H, "c1h1", "c1h1"),
    ] {
        let position = position(name, fen);
        let mv = position.find_castling(side).unwrap();
        let spellings = [Orthodox, KingTakesRook].map(|style| position.uci(mv, style).unwrap().to_string());
        assert_eq!(spellings, [orthodox, king_takes_rook], "{position:?}");
    }
}

#[test]
fn a_text_that_can_be_a_plain_king_move_is_one() {
    for (name, fen, text) in
        [("flat", "4k3/8/8/8/8/8/8/5K1R w K -", "f1g1"), ("sphere", "8/8/1k6/8/8/8/8/2K4R w K -", "c1g1")]
    {
        assert_eq!(position(name, fen).parse_uci(text).unwrap().castling(), None);
    }
}

#[test]
fn the_null_move_is_read_and_written_but_never_legal() {
    let mut position = start("chess");
    assert_eq!(position.parse_uci("0000"), Ok(Move::NULL));
    assert_eq!(position.uci(Move::NULL, Orthodox).unwrap(), "0000");
    assert_eq!(position.play(Move::NULL).unwrap_err().to_string(), "the null move is not a legal move");
}

#[test]
fn other_text_is_refused_as_not_uci() {
    for text in
        ["", "e2", "e2e", "e2e9", "i2e4", "e2e4x", "e2e4qq", "e2-e4", "é2e4", "eé4", "X@e4", "N@", "Nf3"]
    {
        let error = start("chess").parse_uci(text).unwrap_err();
        assert_eq!(error.illegal_move(), None, "{text}");
        assert!(error.to_string().contains("is not a UCI move"), "{error}");
    }
    assert!(!start("chess").parse_uci("\u{1b}[2J").unwrap_err().to_string().contains('\u{1b}'));
}

#[test]
fn a_foreign_move_is_not_written() {
    let white = start("chess");
    let mv = white.parse_uci("e2e4").unwrap();
    assert!(white.after(mv).unwrap().uci(mv, Orthodox).is_err());
}
