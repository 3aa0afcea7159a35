//! The programs in the games with long turns, fog or two boards.

use crate::{answer, printed};

#[test]
fn moves_takes_and_prints_whole_turns() {
    let said = printed("moves --variant duck e2e4,e4d5 e5 a3 Nf3");
    assert!(said.starts_with("played: e2e4,e4d5 e7e5,e5a3 g1f3\nsan: e4,d5 e5,a3 Nf3\n"), "{said}");
}

#[test]
fn solve_counts_turns() {
    let solve =
        |variant| printed(&format!("solve --variant {variant} --fen '6k1/5ppp/8/8/8/8/P7/R6K w - - 0 2' 1"));
    assert_eq!((solve("chess").as_str(), solve("marseillais").as_str()), ("", "Rb1\nRc1\nRd1\nRe1\n"));
}

#[test]
fn play_takes_a_turn_whole_or_not_at_all() {
    let said = answer("play --variant duck", "e4,e4\ne4\nd5\ne5,a3\nquit\n");
    assert!(
        said.contains("1. White puts the duck on a square > ") && said.ends_with("1. e4,d5 e5,a3 *\n"),
        "{said}"
    );
}

#[test]
fn play_shows_only_the_movers_sight() {
    let said = answer("play --variant fog-of-war", "e3\n");
    let blacks_turn = said.split(" > ").nth(1).unwrap();
    assert!(blacks_turn.contains("3 | ?  ?  ?") && !blacks_turn.contains(" P "), "{said}");
}

#[test]
fn translate_writes_a_match() {
    let said = printed("translate --to de examples/games/bughouse.pgn");
    assert!(said.contains("2B. Lc4 2a. Dxd5 2b. Sc6 3B. B@d5 *"), "{said}");
    assert_eq!(answer("replay --tsv -", said), printed("replay --tsv examples/games/bughouse.pgn"));
}
