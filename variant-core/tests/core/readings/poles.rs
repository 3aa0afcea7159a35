//! The sphere's poles.

use super::*;

#[test]
fn a_king_always_attacks_the_opposite_square() {
    assert!(variant("sphere").parse_fen("8/8/8/8/8/8/8/k3K3 w - -").is_err());
    // The knight bars Black's king from the pole, and that king guards a1 all the same.
    assert!(!allows("sphere", "8/8/8/8/8/8/K7/2N1k3 w - -", "a2a1"));
    assert!(allows("cylinder", "8/8/8/8/8/8/K7/2N1k3 w - -", "a2a1"));
}

#[test]
fn without_check_a_king_captures_over_the_pole() {
    assert_eq!(
        winner(after(position("sphere/ambiguous", "8/8/8/8/8/8/8/k3K3 w - -"), "e1a1")),
        Some(Color::White)
    );
}

#[test]
fn a_pole_is_attacked_from_its_rank_and_along_open_lines() {
    for (men, attackers) in [
        ("8/7k/8/8/8/8/8/1n2K3", "b1"),
        ("8/8/8/8/8/8/8/2k1K3", "c1"),
        ("8/7k/8/2r5/8/8/8/4K3", "c5"),
        ("8/7k/8/8/8/3b4/8/4K3", "d3"),
        ("8/7k/2P5/2r5/8/8/2P5/4K3", ""),
        // Over the other pole, and down the g-file.
        ("8/7k/8/2r5/8/8/2P5/4K3", "c5"),
        ("8/7k/8/8/8/8/1p2n3/4K3", ""),
    ] {
        let position = position("sphere", &format!("{men} w - -"));
        assert_eq!(sorted(position.view().pole_attackers(Pole::X, Color::Black)), attackers, "{men}");
        let step = position.parse_uci("e1a1").map_err(|error| error.illegal_move().unwrap().kind());
        assert_eq!(step == Err(IllegalMoveKind::PoleAttacked), !attackers.is_empty(), "{men}");
    }
}

#[test]
fn a_king_never_captures_a_piece_over_a_pole() {
    assert!(!allows("sphere", "8/7k/8/8/8/8/8/n3K3 w - -", "e1a1"));
}

#[test]
fn the_step_over_an_attacked_pole_is_still_pseudo_legal() {
    let fen = "8/7k/8/2r5/8/1N6/8/4K3 w - -";
    assert!(!allows("sphere/unambiguous", fen, "e1a1") && !allows("sphere/unambiguous", fen, "b3a1"));
    assert!(allows("cylinder/unambiguous", fen, "b3a1"));
}

#[test]
fn rule_sets_without_check_drop_the_pole_condition() {
    for name in ["sphere/extinction", "sphere/ambiguous"] {
        assert!(allows(name, "1nbq1k2/p7/8/2r5/8/8/RNBQ3P/4K3 w - -", "e1a1"));
    }
    assert!(allows("sphere/antichess", "8/8/8/2r5/8/8/8/4K3 w - -", "e1a1"));
}
