//! Unambiguous Chess.

use super::*;

#[test]
fn a_pinned_man_can_reach_a_square() {
    assert!(!allows("unambiguous", "4r1k1/8/8/8/8/8/4N3/1N2K3 w - -", "b1c3"));
}

#[test]
fn a_pawn_reaches_only_squares_that_it_could_move_to() {
    assert!(allows("unambiguous", "6k1/8/8/8/8/8/1P6/1N2K3 w - -", "b1c3"));
    assert!(!allows("unambiguous", "6k1/8/8/8/8/2p5/1P6/1N2K3 w - -", "b1c3"));
}

#[test]
fn four_promotions_are_one_mans() {
    assert_eq!(position("unambiguous", "8/1P6/7k/8/8/8/8/4K3 w - -").choices(Square::B8).len(), 4);
}

#[test]
fn there_is_no_castling() {
    assert!(!allows("unambiguous", "4k3/8/8/8/8/8/8/4K2R w K -", "O-O"));
}

#[test]
fn a_check_that_only_ambiguous_moves_answer_is_mate() {
    let fen = "6k1/8/8/8/8/2N1N3/3N2PP/3r3K w - -";
    assert_eq!(position("unambiguous", fen).outcome(), Some(Outcome::win(Color::Black, Reason::Checkmate)));
    assert_eq!(position("chess", fen).outcome(), None);
}
