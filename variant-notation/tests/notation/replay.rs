//! Reading one game: its tags, start, events and faults.

use variant_notation::pgn::DiagnosticKind::{self, *};
use variant_notation::pgn::{Event, GameResult};
use variant_notation::prelude::*;

use crate::support::{check, movetext, only_game, tree};

#[test]
fn each_fault_has_its_kind_and_place() {
    for (text, kind, place) in [
        ("1. e4 e5 2. Ke3 *", DiagnosticKind::Move, "Ke3"),
        ("1. e4 (1. d4 d4) e5 *", DiagnosticKind::Move, "d4"),
        ("[Event \"a\n\n1. e4 *", BadTag, "[Event \"a"),
        ("1. e4 [sic] e5", BadTag, "[sic]"),
        ("[Variant \"Shogi\"] 1. e4 *", BadVariant, "[Variant \"Shogi\"]"),
        ("[FEN \"8/8/8/8/8/8/8/8 w - -\"] *", BadStart, "[FEN \"8/8/8/8/8/8/8/8 w - -\"]"),
        ("[Variant \"Atomic\"] [Variant \"Horde\"] *", BadStart, "[Variant \"Horde\"]"),
        ("1. e4 $256 *", BadNag, "$256"),
        ("1. e4 {never closed", UnclosedComment, "{"),
        ("1. e4 (1. d4 d5", UnclosedVariation, "("),
        ("1. e4 ) e5 *", UnopenedVariation, ")"),
        ("(1. d4) 1. e4 *", VariationWithoutMove, "("),
        ("1. e4 1-0 e5", MoveAfterResult, "e5"),
        ("1. e4 5755 *", StrayNumber, "5755"),
    ] {
        let error = check(text).unwrap_err();
        assert_eq!((error.kind(), &text[error.span()]), (kind, place), "{error}");
        assert_eq!(error.location().offset(), text.rfind(place).unwrap() as u64);
    }
}

#[test]
fn an_excerpt_underlines_the_fault_and_is_safe_to_print() {
    let text = format!("[Event \"a\"]\n\n1. e4 {{{}é\u{1b}}}\tKe7 2. d4\n*", "x".repeat(500));
    let (game, error) = (only_game(&text), check(&text).unwrap_err());
    let (line, underlined) = game.excerpt(&error).unwrap();
    assert!(line.len() < 100 && line.ends_with("xé\u{fffd}} Ke7 2. d4"), "{line}");
    assert_eq!((&line[underlined], error.location().to_string().as_str()), ("Ke7", "3:512"));
}

#[test]
fn events_come_in_the_order_of_the_text() {
    let mut seen = Vec::new();
    let note = |event: Event| {
        seen.push(match event {
            Event::Start(start) => start.turn().to_string(),
            Event::Move { before, mv, after, .. } => {
                assert_eq!(before.after(mv).as_ref(), Ok(after));
                mv.to_string()
            }
            Event::Comment(comment) => comment.text().into(),
            Event::Nag(nag) => nag.to_string(),
            other => format!("{other:?}"),
        })
    };
    Replay::default().visit(&only_game("{a} 1. e4!? (1. d4 ;b\n) e5 (=) +/- *"), note).unwrap();
    assert_eq!(seen.join(" "), "White a e2e4 $5 BeginVariation d2d4 b EndVariation e7e5 DrawOffer $16");
}

#[test]
fn results_in_every_spelling() {
    use GameResult::*;
    for (text, result) in [
        ("1. e4 1–0", WhiteWins),
        ("1. e4 0:1", BlackWins),
        ("1. f3 e5 2. g4 Qh4#0-1", BlackWins),
        ("1. e4 ½-½", Draw),
        ("1. e4 =", Draw),
        ("1. e4 = 1-0", WhiteWins),
        ("[Result \"0-1\"] 1. e4", BlackWins),
        ("1. e4", Unknown),
    ] {
        assert_eq!(check(text).unwrap().result(), result, "{text}");
    }
}

#[test]
fn tags_can_be_seen_without_reading_the_moves() {
    let game =
        only_game("[White \"A \\\"B\\\" \\\\\"]\n[Black \"C \"D\" [E]\"]\n[Site “F”]\n[Round 3]\n\n1. Ke9");
    let tags: Vec<_> = game.tags().map(|tag| format!("{}={}", tag.name(), tag.value())).collect();
    assert_eq!(tags, ["White=A \"B\" \\", "Black=C \"D\" [E]", "Site=F", "Round=3"]);
    assert_eq!((game.tag("site").as_deref(), game.tag("Date")), (Some("F"), None));
}

#[test]
fn a_variant_tag_beats_the_default() {
    let mut replay = Replay::new("sphere".parse::<Variant>().unwrap());
    let mut variant = |text| replay.check(&only_game(text)).unwrap().position().variant().to_string();
    assert_eq!(variant("1. Nh3"), "sphere/orthodox");
    assert_eq!(variant("[Variant \"King of the Hill\"] 1. Nh3"), "flat/king-of-the-hill");
}

#[test]
fn the_club_header_names_the_start() {
    for id in ["587 QRNKBRNB", "587", "QRNKBRNB"] {
        let fen = tree(format!("[Position ID: {id}]\n1.Nf3 1…Nd6")).root().position().fen();
        assert_eq!(fen, "qrnkbrnb/pppppppp/8/8/8/8/PPPPPPPP/QRNKBRNB w KQkq - 0 1");
    }
    for (header, words) in [
        ("[Position ID: 518 QRNKBRNB]", "518 is RNBQKBNR, and QRNKBRNB is 587"),
        ("[Position ID: 999]", "from 0 to 959"),
        ("[Position ID: 587]\n[FEN \"4k3/8/8/8/8/8/8/4K3 w - -\"]", "the FEN is not the start"),
    ] {
        let error = check(format!("{header}\n1. e4")).unwrap_err();
        assert!(error.kind() == BadStart && error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_lone_n_is_a_novelty_only_where_it_cannot_be_a_knight() {
    assert_eq!(movetext(&tree("1. e4 N Nf6 N 2. e5")), "1. e4 $146 Nf6 $146 2. e5 *");
    assert_eq!(movetext(&tree("1. e4 Nf6 2. d3 N x e4")), "1. e4 Nf6 2. d3 Nxe4 *");
    assert_eq!(check("1. N f3").unwrap_err().kind(), DiagnosticKind::Move);
}
