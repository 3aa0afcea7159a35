//! Every reading of a careless score.

use variant_notation::MoveErrorKind;
use variant_notation::pgn::{Diagnostic, DiagnosticKind, Limits};
use variant_notation::prelude::*;

use crate::support::{check, only_game};

const CLUB_GAME: &str = "[Position ID: 587 QRNKBRNB]
1.Nf3 Nd6 2.Nd3 Nf6 3.b3 g6 4.Qd4 a5 5.b4 Ne4 6.Ne5 axb4 7.Rxb4 Qxa2 8.Ra4 Qb1# 0-1";

fn recover(replay: Replay, text: &str) -> Result<Vec<String>, Diagnostic> {
    let readings = replay.recover(&only_game(text))?;
    let in_san = |moves: Vec<Move>| {
        let mut position = *readings.start();
        let name = |mv| {
            let san = position.san(mv).unwrap().to_string();
            position.play(mv).unwrap();
            san
        };
        moves.into_iter().map(name).collect::<Vec<_>>().join(" ")
    };
    let mut lines: Vec<_> = readings.iter().map(in_san).collect();
    lines.sort();
    Ok(lines)
}

#[test]
fn the_club_game_has_two_mating_readings() {
    assert_eq!(check(CLUB_GAME).unwrap_err().move_error().unwrap().kind(), MoveErrorKind::Ambiguous);
    let reading = |knight| format!("Nf3 Nd6 Nd3 Nf6 b3 g6 Qd4 a5 b4 {knight} Nde5 axb4 Rxb4 Qxa2 Ra4 Qb1#");
    assert_eq!(recover(Replay::default(), CLUB_GAME).unwrap(), ["Nde4", "Nfe4"].map(reading));
    assert_eq!(recover(Replay::default(), &CLUB_GAME.replace('#', "")).unwrap().len(), 4);
}

#[test]
fn the_language_can_be_detected() {
    let readings =
        recover(Replay::default().detect_language(), "1. d4 d5 2. Sf3 (2. c4) e6 3. Sd2 h6 4. Sc3");
    assert_eq!(readings.unwrap(), ["d4 d5 Nf3 e6 Nfd2 h6 Nc3"]);
}

#[test]
fn the_move_that_ends_the_last_reading_is_named() {
    let text = "1. d4 d5 2. Nf3 e6 3. Nd2 h6 4. Nc5";
    assert_eq!(&text[recover(Replay::default(), text).unwrap_err().span()], "Nc5");
}

#[test]
fn live_readings_are_limited() {
    let limited =
        |limit| recover(Replay::default().limits(Limits::default().live_readings(limit)), CLUB_GAME);
    assert_eq!(limited(4).unwrap().len(), 2);
    assert_eq!(limited(3).unwrap_err().kind(), DiagnosticKind::TooManyReadings(3));

    let queens =
        format!("[FEN \"5k2/8/8/8/3Q4/3Q4/8/7K w - -\"] {}", "Qc3 -- Qc4 -- Qd4 -- Qd3 -- ".repeat(99));
    assert_eq!(
        recover(Replay::default(), &queens).unwrap_err().kind(),
        DiagnosticKind::TooManyReadings(10_000)
    );
}

#[test]
fn the_moves_that_readings_try_are_limited() {
    let limited =
        |limit| recover(Replay::default().limits(Limits::default().recovery_moves(limit)), CLUB_GAME);
    // Of the 16 plies, the tenth has two readings and the last six have four.
    assert_eq!(limited(1 + 6 * 3).unwrap().len(), 2);
    assert_eq!(limited(6 * 3).unwrap_err().kind(), DiagnosticKind::RecoveryTooLong(18));
}

#[test]
fn the_language_and_the_warnings_are_reported() {
    let readings = Replay::default()
        .detect_language()
        .recover(&only_game("1. d4 d5 2. Sxf3 e6 4. Sd2 h6 5. Sc3"))
        .unwrap();
    let kinds: Vec<_> = readings.warnings().iter().map(Diagnostic::kind).collect();
    assert_eq!(
        kinds,
        [DiagnosticKind::Slip(variant_notation::Slip::FalseCapture), DiagnosticKind::WrongMoveNumber(3)]
    );
    assert_eq!(readings.language().code(), "de");
}

#[test]
fn faults_other_than_ambiguity_are_not_forgiven() {
    for text in
        ["1. e4 1-0 e5", "1. e4 $999", "1. e4 (1. d4", "1. e4 )", "1. e4 {", "1. e4 1999", "1. e4 [sic]"]
    {
        assert_eq!(recover(Replay::default(), text).unwrap_err().kind(), check(text).unwrap_err().kind());
    }
}
