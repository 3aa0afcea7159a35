//! The start that a game's tags give.

use variant_notation::pgn::DiagnosticKind::*;
use variant_notation::prelude::*;

use crate::support::{check, only_game, tree, warnings};

fn rights(text: &str) -> String {
    tree(text).root().position().fen().split(' ').nth(2).unwrap().into()
}

#[test]
fn stale_castling_letters_are_no_chess960_rights() {
    let puzzle = "[FEN \"r3k1r1/5ppp/8/8/8/8/5PPP/R4RK1 w KQkq - 0 1\"]";
    for tag in ["", "[Variant \"Standard\"]", "[Variant \"From Position\"]"] {
        let text = format!("{tag}{puzzle} 1. h3 h6 *");
        assert_eq!((rights(&text).as_str(), warnings(&text)[0].0), ("q", RepairedStart));
    }
    let shuffled = "[FEN \"1r2k1r1/8/8/8/8/8/8/1R2K1R1 w KQkq - 0 1\"]";
    assert_eq!(rights(&format!("[Variant \"Chess960\"]{shuffled} *")), "KQkq");
    assert_eq!(rights(&shuffled.replace("KQkq", "GBgb")), "KQkq");
    assert_eq!(rights("[FEN \"bqnrnkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNRNKRB w KQkq - 0 1\"]"), "KQkq");

    let castles = format!("{shuffled} 1. O-O-O Ke7 *");
    assert_eq!((rights(&castles).as_str(), warnings(&castles)), ("KQkq", vec![]));
    assert_eq!(Replay::default().recover(&only_game(&castles)).unwrap().len(), 1);
    assert_eq!(check(format!("[Variant \"Standard\"]{castles}")).unwrap_err().kind(), Move);
}

#[test]
fn a_fen_that_stops_early_is_completed_with_a_warning() {
    for (rest, fen_end) in [("", " w - - 0 1"), (" b", " b - - 0 1"), (" w Q", " w Q - 0 1")] {
        let text = format!("[FEN \"4k3/8/8/8/8/8/8/R3K3{rest}\"]");
        assert!(check(&text).unwrap().position().fen().ends_with(fen_end));
        assert_eq!(warnings(&text), [(RepairedStart, &*text)]);
    }
}

#[test]
fn the_names_that_servers_use() {
    let end = |name: &str, rest: &str| {
        check(format!("[Variant \"{name}\"]{rest}")).map(|summary| format!("{:?}", summary.position()))
    };
    let shuffled = "[FEN \"bqnrnkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNRNKRB w KQkq - 0 1\"]";
    for (name, rest, wanted) in [
        (
            "wild/fr",
            format!("{shuffled} 1. O-O"),
            "flat/orthodox bqnrnkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNRNRKB b kq",
        ),
        (
            "Atomic960",
            format!("{shuffled} 1. O-O"),
            "flat/atomic bqnrnkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNRNRKB b kq",
        ),
        ("wild/2", shuffled.into(), "BQNRNKRB w -"),
        ("wild/0", "1. e4 e5".into(), "rnbkqbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQ"),
        ("wild/5", "1. Nc6".into(), "R1BKQBNR/PPPPPPPP/2N5"),
        ("wild/8", "1. exd5".into(), "pppPpppp/PPPP1PPP"),
        (
            "Odds Chess",
            "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1\"]".into(),
            "flat/orthodox",
        ),
    ] {
        let position = end(name, &rest).unwrap();
        assert!(position.contains(wanted), "{name}: {position}");
    }
    assert_eq!(end("wild/3", "1. e4").unwrap_err().kind(), BadStart);
}

#[test]
fn one_games_start_is_not_taken_for_the_next() {
    let text = "[Variant \"Atomic\"] *\n[Variant \"Horde\"] *\n[Variant \"Horde\"] *\n[Event \"a\"] *\n[Variant \"Atomic\"] *";
    let mut replay = Replay::default();
    let names: Vec<_> = pgn::games(text.as_bytes())
        .map(|game| replay.check(&game).unwrap().position().rules().name())
        .collect();
    assert_eq!(names, ["atomic", "horde", "horde", "orthodox", "atomic"]);
}

#[test]
fn a_replay_of_chess960_keeps_the_rights_of_untagged_games() {
    let shuffled = "[FEN \"1r2k1r1/8/8/8/8/8/8/1R2K1R1 w KQkq - 0 1\"] *";
    let mut replay = Replay::default().chess960(true);
    let mut has_rights =
        |text: &str| replay.check(&only_game(text)).unwrap().position().fen().contains("KQkq");
    assert!(has_rights(shuffled) && !has_rights(&format!("[Variant \"Standard\"]{shuffled}")));
    assert_eq!(replay.chess960(false).check(&only_game(shuffled)).unwrap().warnings().len(), 1);
}

#[test]
fn a_start_that_is_named_in_a_caption_counts() {
    let text = "[Event \"a\"] Drawn by lot [Position ID: 587 QRNKBRNB]\n\n1. e4 *";
    assert!(tree(text).root().position().fen().starts_with("qrnkbrnb"));
}
