//! Where games start and end, however the bytes arrive.

use variant_notation::pgn::DiagnosticKind::{self, *};
use variant_notation::pgn::Limits;
use variant_notation::prelude::*;

use crate::support::{Dice, assert_any_chunking_agrees, assert_games, check};
use crate::vectors::GAMES;

#[test]
fn boundaries() {
    assert_games("", &[]);
    assert_games(" \n\n% an escape\n", &[]);
    assert_games("[Event \"a\"] 1. e4 * [Event \"b\"] 1. d4 d5 *", &[Ok(1), Ok(2)]);
    assert_games("[Event \"no result\"]\n1. e4\n[Event \"b\"]\n1. d4 d5", &[Ok(1), Ok(2)]);
    assert_games("[Event \"no moves\"]\n\n[Event \"b\"]\n1. d4 d5", &[Ok(0), Ok(2)]);
    assert_games("1. e4 1-0\n1. d4 d5 0-1 1. c4 c5 2. g3", &[Ok(1), Ok(2), Ok(3)]);
    assert_games("1. e4\n\n1. d4\n\n1... d5", &[Ok(1), Ok(2)]);
    assert_games("1. e4 {see\n[Event \"quoted\"]\n\n1. d4 1-0} e5 *", &[Ok(2)]);
    assert_games("1. e4 ; 1-0 [Event \"a\"] {\ne5 *", &[Ok(2)]);
}

#[test]
fn a_title_line_is_no_game() {
    assert_games("Spring Open, 1-4 May\n\n[Event \"a\"]\n\n1. e4 *\n", &[Ok(1)]);
    assert_games("Spring Open\n\n1. e4 e5 *\n", &[Ok(2)]);
    assert_games("1. e4 *\n\nSecond round\n\n[Event \"a\"]\n\n1. e4 e5 *\n", &[Ok(1), Ok(2)]);
}

#[test]
fn one_bad_game_never_costs_the_next() {
    for (bad, kind) in [
        ("1. e4 {never closed *", UnclosedComment),
        ("1. e4 (1. d4 (1. c4 *", UnclosedVariation),
        ("1. e4 \0\u{1}\" *", DiagnosticKind::Move),
        ("[Site \"never closed\n\n1. e4 *", BadTag),
    ] {
        for next in ["1. d4 {closed} d5 *", "1. d4 d5 *"] {
            assert_games(&format!("[Event \"a\"]\n{bad}\n\n[Event \"b\"]\n\n{next}\n"), &[Err(kind), Ok(2)]);
        }
    }
}

#[test]
fn reading_from_an_offset_gives_that_game_first() {
    for game in pgn::games(GAMES.as_bytes()) {
        let (before, rest) = GAMES.split_at(game.location().offset() as usize);
        assert_eq!(pgn::games(rest.as_bytes()).next().unwrap().bytes(), game.bytes());
        assert_eq!(game.location().line(), before.lines().count() as u64 + 1);
    }
}

#[test]
fn any_chunking_of_real_games() {
    assert_any_chunking_agrees(GAMES, Limits::default());
}

#[test]
fn any_chunking_of_jumbled_text_under_small_limits() {
    let text = "[Event \"a\"]|[Site \"é|[|]|\"|\\|{|}|(|)|;|%|\n|\n\n|\r|\r\n| |1. e4 |e5 |1-0|½-½|*|Title|> |---|1.|[White \"|…|\u{a0}";
    let mut pieces: Vec<&[u8]> = text.split('|').map(str::as_bytes).collect();
    pieces.extend([&b"\xe9"[..], b"\x85", &[b' '; 40], &[b'x'; 40]]);
    let mut dice = Dice::new();
    for _ in 0..2000 {
        let text: Vec<u8> = (0..60).flat_map(|_| dice.pick(&pieces)).copied().collect();
        let mut limit = || dice.pick(&[0, 5, 30, 100, usize::MAX, usize::MAX]);
        assert_any_chunking_agrees(
            text,
            Limits::default().tag_bytes(limit()).comment_bytes(limit()).game_bytes(limit()),
        );
    }
}

#[test]
fn a_tag_is_known_by_its_whole_name() {
    assert_games("[Event\"a\"]\n[Event\t\"b\"]\n[EventDate \"c\"]\n1. e4", &[Ok(0), Ok(1)]);
    assert!(check("[Result_2 \"1-0\"] 1. e4 0-1").unwrap().warnings().is_empty());
}

#[test]
fn an_odd_tag_name_is_reported_wherever_it_stands() {
    for name in ["R:esult", "Si\x7fte"] {
        for rest in ["*", &format!("{}*", " ".repeat(200))] {
            let summary = check(format!("[Event \"a\"]\n[{name} \"b\"]\n\n{rest}")).unwrap();
            assert_eq!(summary.warnings()[0].kind(), pgn::DiagnosticKind::OddTagName, "{name}");
        }
    }
}
