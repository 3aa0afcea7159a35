//! What a database and a server ask of PGN: main lines, faulty variations, merging, and how a game ended.

use std::ops::ControlFlow;

use variant_notation::pgn::{DiagnosticKind, Event, TreeErrorKind};
use variant_notation::prelude::*;

use crate::support::{check, main_line, movetext, only_game, position, tree, uci};

/// The first moves of the main line, and the plies if the visitor saw it out.
fn first_moves(
    replay: &mut Replay,
    text: &str,
    most: usize,
) -> Result<(String, Option<usize>), DiagnosticKind> {
    let mut moves = Vec::new();
    let summary = replay.visit_main_line(&only_game(text), |event| {
        assert!(moves.len() < most && !matches!(event, Event::BeginVariation | Event::EndVariation));
        if let Event::Move { mv, .. } = event {
            moves.push(mv);
        }
        if moves.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    Ok((uci(moves), summary.map_err(|error| error.kind())?.map(|summary| summary.plies())))
}

#[test]
fn a_visitor_of_the_main_line_sees_no_variation_and_can_stop() {
    let (text, replay) = ("1. e4 (1. d4 (1. c4 {)}) Ke4) e5 {A} 2. Nf3 (2) Nc6 *", &mut Replay::default());
    assert_eq!(first_moves(replay, text, 9), Ok(("e2e4 e7e5 g1f3 b8c6".into(), Some(4))));
    assert_eq!(first_moves(replay, text, 2), Ok(("e2e4 e7e5".into(), None)));
    assert!(replay.check(&only_game(text)).is_err());
    assert_eq!(first_moves(replay, "1. e4 e5 2. Ke3 *", 1), Ok(("e2e4".into(), None)));
    assert_eq!(first_moves(replay, "1. e4 e5 2. Ke3 *", 9), Err(DiagnosticKind::Move));
    assert_eq!(first_moves(replay, "1. e4 (1. d4 *", 9), Err(DiagnosticKind::UnclosedVariation));
    assert_eq!(
        first_moves(&mut Replay::default().detect_language(), "1. Sf3 (1. Sc3) Sf6 *", 1),
        Ok(("g1f3".into(), None))
    );
}

#[test]
fn the_main_line_is_that_of_the_tree() {
    for game in pgn::games(include_bytes!("../data/classics.pgn")) {
        let text = std::str::from_utf8(game.bytes()).unwrap();
        assert_eq!(first_moves(&mut Replay::default(), text, usize::MAX).unwrap().0, main_line(&tree(text)));
    }
}

#[test]
fn a_fault_in_a_variation_costs_only_the_rest_of_it() {
    let forgiving = || Replay::default().forgiving_variations(true);
    let text = "1. e4 (1. d4 d5 (1... Nf9 2. c4 (2. g3)) 2. c4 Kd6 3. a3) (1. c4 $999) e5 *";
    let (tree, summary) = forgiving().tree(&only_game(text)).unwrap();
    let written = "1. e4 (1. d4 d5 {Nf9 2. c4 (2. g3)} 2. c4 {Kd6 3. a3}) (1. c4 {$999}) 1... e5 *";
    assert_eq!(movetext(&tree).replace('\n', " "), written);
    assert_eq!(
        summary.warnings().iter().map(|it| &text[it.span()]).collect::<Vec<_>>(),
        ["Nf9", "Kd6", "$999"]
    );

    assert!(forgiving().check(&only_game("1. e4 (1. d4) e4 *")).is_err());
    assert!(forgiving().check(&only_game("1. e4 (1. d5 *")).is_err());
    assert!(forgiving().strict(true).check(&only_game("1. e4 (1. d5) *")).is_err());
}

#[test]
fn games_merge_into_one_tree() {
    let mut all = tree("[White \"Ada\"] 1. e4! {Best.} e5 1-0");
    let end = all.merge(&tree("1. e4! {Best.} {Sharp.} (1. d4) (1. c4) c5 2. Nf3 0-1")).unwrap();
    assert_eq!(uci(all.game_at(end).unwrap().moves().to_vec()), "e2e4 c7c5 g1f3");
    assert_eq!(movetext(&all), "1. e4 $1 {Best.} {Sharp.} (1. d4) (1. c4) 1... e5 (1... c5 2. Nf3) 1-0");

    let mut other = tree("1. e4 c5 *");
    other.merge(&tree("1. e4 e5 ({Or} 1... c5) *")).unwrap();
    assert_eq!(tree(other.to_string()), other);

    let before = all.clone();
    all.merge(&before).unwrap();
    assert_eq!(
        all.merge(&tree("[Variant \"Atomic\"] 1. e4 *")).unwrap_err().kind(),
        TreeErrorKind::OtherStart
    );
    assert_eq!(all, before);
}

#[test]
fn a_games_pgn_says_why_it_ended() {
    let mut game = Game::new(position("chess", "-"));
    for mv in game.start().parse_uci_line("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1").unwrap() {
        game.play(mv).unwrap();
    }
    assert_eq!(GameTree::from(&game).tag("Termination"), None);
    let ended = |end: fn(&mut Game) -> Result<(), variant_notation::GameError>| {
        let mut game = game.clone();
        end(&mut game).unwrap();
        let record = GameTree::from(&game);
        assert!(
            tree(record.to_string()) == record && check(record.to_string()).unwrap().warnings().is_empty()
        );
        (
            ["Termination", "TerminationDetails"].map(|name| record.tag(name).unwrap()).join(", "),
            movetext(&record),
        )
    };
    assert_eq!(ended(|game| game.time_out(Color::Black)).0, "Time forfeit, timeout");
    assert_eq!(ended(|game| game.resign(Color::Black)).0, "Normal, resignation");
    assert_eq!(ended(|game| game.adjudicate(None)).0, "Adjudication, adjudication");
    let (tags, moves) =
        ended(|game| game.claim_with(Claim::Threefold, game.position().parse_san("Ng8").unwrap()));
    assert_eq!(tags, "Normal, threefold repetition");
    assert!(
        moves.replace('\n', " ").ends_with("4. Ng1 {Black claims the draw, and announces Ng8.} 1/2-1/2"),
        "{moves}"
    );
}

#[test]
fn every_start_can_be_tagged_chess960() {
    for number in 0..960 {
        let mut record = GameTree::new(Variant::CHESS.start_from(Start::new(number).unwrap()).unwrap());
        record.set_tag("Variant", "Chess960").unwrap();
        assert!(record.tag("Variant") == Some("Chess960") && record.tag("FEN").is_some());
        assert_eq!(tree(record.to_string()), record);
    }
    let mut shuffled = GameTree::new(Variant::CHESS.start_from(Start::new(0).unwrap()).unwrap());
    for name in ["Standard", "Atomic", "sphere", ""] {
        assert_eq!(shuffled.set_tag("Variant", name).unwrap_err().kind(), TreeErrorKind::DerivedTag);
    }
}
