//! What the forgiving reader warns of, and the strict reader refuses.

use variant_notation::Slip;
use variant_notation::pgn::DiagnosticKind::*;
use variant_notation::pgn::GameResult;
use variant_notation::prelude::*;

use crate::support::{check, only_game};

#[test]
fn each_warning_has_its_place_and_stops_the_strict_reader() {
    let mate = Outcome::win(Color::Black, Reason::Checkmate);
    let fen = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w KQ - 0 1\"]";
    for (text, kind, place) in [
        ("1. e4 e5 2. Nxf3 *", Slip(Slip::FalseCapture), "Nxf3"),
        ("1. e4 e5 3. Nf3 Nc6 4. Bb5 *", WrongMoveNumber(2), "3"),
        ("[Result \"1-0\"]\n1. e4 0-1", ConflictingResults(GameResult::WhiteWins), "0-1"),
        ("1. e4 1-0 0-1", ConflictingResults(GameResult::WhiteWins), "0-1"),
        ("1. f3 e5 2. g4 Qh4# 1-0", WrongResult(mate), "1-0"),
        (&format!("{fen}\n1. O-O-O *"), RepairedStart, fen),
        ("Club news\n\n[Event \"a\"]\n1. e4 *", SkippedText, "Club news"),
        ("1. e4 } e5 *", StrayBrace, "}"),
    ] {
        let summary = check(text).unwrap();
        let warnings: Vec<_> =
            summary.warnings().iter().map(|warning| (warning.kind(), &text[warning.span()])).collect();
        assert_eq!(warnings, [(kind, place)]);
        let refusal = Replay::default().strict(true).check(&only_game(text)).unwrap_err();
        assert_eq!(refusal.location(), summary.warnings()[0].location(), "{text}");
    }
}

#[test]
fn play_after_a_draw_is_only_a_warning_even_to_the_strict_reader() {
    for (text, reason) in [
        ("Nf3 Nf6 Ng1 Ng8 ".repeat(4) + "e4 e5", Reason::Fivefold),
        ("[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 149 1\"] Ra2 Kd7 Ra3".into(), Reason::SeventyFiveMoves),
        ("[FEN \"4k3/8/8/8/8/8/4p3/4K3 w - - 0 1\"] Kxe2 Kd7 Ke3".into(), Reason::InsufficientMaterial),
    ] {
        let summary = Replay::default().strict(true).check(&only_game(&text)).unwrap();
        let warnings: Vec<_> =
            summary.warnings().iter().map(|warning| (warning.kind(), warning.span().end)).collect();
        assert_eq!(warnings, [(PlayAfterDraw(Outcome::draw(reason)), text.rfind(' ').unwrap())]);
    }
}

#[test]
fn warnings_are_capped_and_say_so() {
    let summary = check(format!("1. e4 {}", "} ".repeat(500))).unwrap();
    assert_eq!((summary.warnings().len(), summary.warnings()[100].kind()), (101, MoreWarnings));
}

#[test]
fn the_strict_reader_takes_annotations() {
    let text = "1. e4! {good} e5 $2 (1... c5!? ; sharp\n) 2. Nf3 *";
    assert_eq!(Replay::default().strict(true).check(&only_game(text)).unwrap().plies(), 3);
}

#[test]
fn a_win_on_time_needs_a_side_that_could_win() {
    let game = |termination: &str, result: &str| {
        format!(
            "[FEN \"7r/2PR4/6pk/6q1/5P1K/r7/8/8 w - - 0 1\"]\n[Termination \"{termination}\"]\n\n{result}"
        )
    };
    for (text, count) in [
        (game("Time forfeit", "0-1"), 1),
        (game("time forfeit", "0-1"), 1),
        (game("otter won on time", "0-1"), 1),
        (game("Time forfeit", "1-0"), 0),
        (game("Time forfeit", "1/2-1/2"), 0),
        (game("Normal", "0-1"), 0),
    ] {
        let summary = Replay::default().strict(true).check(&only_game(&text)).unwrap();
        let warnings: Vec<_> =
            summary.warnings().iter().map(|warning| (warning.kind(), &text[warning.span()])).collect();
        assert_eq!(
            warnings,
            vec![(WinOnTime(variant_notation::Hindrance::EveryLine), "0-1"); count],
            "{text}"
        );
    }
}
