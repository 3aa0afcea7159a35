//! Three-symbol Chess.

use super::*;

#[test]
fn a_promotion_that_captures_keeps_its_name() {
    assert!(!allows("three-symbol", "r6k/1P6/8/8/3r4/2P5/8/4K3 w - -", "c3d4"));
    assert!(allows("three-symbol", "n6k/1P6/8/8/3r4/2P5/8/4K3 w - -", "c3d4"));
}

#[test]
fn a_quiet_promotion_is_legal_when_only_one_pawn_can_make_one() {
    assert!(allows("three-symbol", "3n4/1P1P4/7k/8/8/8/8/4K3 w - -", "b7b8q"));
    assert!(!allows("three-symbol", "8/1P1P4/7k/8/8/8/8/4K3 w - -", "b7b8q"));
}

#[test]
fn four_moves_each_can_end_in_stalemate() {
    let end = after(start("three-symbol"), "e2e4 e7e5 d2d4 d7d5 g1e2 g8e7 b1d2 b8d7");
    assert_eq!(end.outcome(), Some(Outcome::draw(Reason::Stalemate)));
}
