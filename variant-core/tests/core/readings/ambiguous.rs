//! Ambiguous Chess.

use super::*;

#[test]
fn material_is_never_insufficient() {
    assert!(!is_insufficient("ambiguous", "4k3/8/8/8/8/8/8/4K3"));
}

#[test]
fn a_player_with_no_move_has_lost() {
    assert_eq!(winner(position("ambiguous", "KBB5/PPPP4/8/8/8/8/8/7k w - -")), None);
    assert_eq!(winner(position("ambiguous", "KBBBBBBB/PPPPPPPP/8/8/8/8/8/7k w - -")), Some(Color::Black));
}

#[test]
fn a_claim_for_an_intended_move_must_hold_for_every_choice() {
    let game = game(position("ambiguous", "4k3/8/8/8/8/8/5P2/K5N1 w - - 99 80"), "");
    assert!(game.claims_with(uci(&game, "g1h3")).eq([Claim::FiftyMoves]));
    assert_eq!(game.claims_with(uci(&game, "g1f3")).count(), 0);
}
