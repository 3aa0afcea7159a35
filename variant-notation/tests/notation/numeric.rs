//! The numeric notation of correspondence chess.

use variant_notation::prelude::*;

use crate::support::{check, main_line, position, tree};

#[test]
fn moves_are_read_and_written() {
    for (fen, digits, san) in [
        ("-", "5254", "e4"),
        ("4k3/8/8/8/8/8/8/R3K2R w KQ -", "5171", "O-O"),
        ("4k3/8/8/8/8/8/8/R3K2R w KQ -", "5131", "O-O-O"),
        ("8/4P3/8/k7/8/8/8/K7 w - -", "57581", "e8=Q"),
        ("8/4P3/8/k7/8/8/8/K7 w - -", "57582", "e8=R"),
        ("8/4P3/8/k7/8/8/8/K7 w - -", "57583", "e8=B"),
        ("8/4P3/8/k7/8/8/8/K7 w - -", "57584", "e8=N"),
    ] {
        let position = position("chess", fen);
        let mv = position.parse_san(san).unwrap();
        assert_eq!(position.parse_san(digits), Ok(mv));
        assert_eq!(Style::default().form(Form::Numeric).write(&position, mv).unwrap(), digits);
    }
    for text in ["5259", "525", "52541", "525411", "5255"] {
        assert!(position("chess", "-").parse_san(text).is_err(), "{text}");
    }
}

#[test]
fn scores_are_read_with_or_without_numbers() {
    for text in [
        "1. 5254 5755 2. 7163 *",
        "1.5254 5755 2.7163 *",
        "5254 5755 7163",
        "1. 5254, 5755; 2. 7163;",
        "1. 52-54 57-55 2. 71-63",
        "1. 5254 1... 5755 2. 7163",
    ] {
        assert_eq!(main_line(&tree(text)), "e2e4 e7e5 g1f3", "{text}");
        assert_eq!(check(text).unwrap().form(), Form::Numeric);
    }
    assert!(tree("1. 5254 0000 2. 4244 *").main_line().any(|node| node.mv() == Some(Move::NULL)));
}

#[test]
fn a_year_or_a_move_number_is_never_played() {
    // 1828 would be the legal move from a8 to b8.
    let start = "[FEN \"r3k3/8/8/8/8/8/8/4K3 w - - 0 1\"]";
    assert!(check(format!("{start} 1. Ke2 1828 2. Ke3 *")).is_err());
    let late = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1112\"] 1112. Ke2 Ke7 1113. Ke3 *";
    assert_eq!(main_line(&tree(late)), "e1e2 e8e7 e2e3");
}
