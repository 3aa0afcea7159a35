//! One move: its forms, its wrong signs, and why it is refused.

use variant_notation::prelude::*;
use variant_notation::{IllegalMoveKind, MoveErrorKind, Nag, Slip};

use crate::support::{FORMS, position, uci};

const CASTLES: &str = "r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1";
const TWINS: &str = "6k1/8/8/8/8/8/8/K1N3N1 w - - 0 1";
const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1";

#[test]
fn each_form() {
    for (variant, fen, mv, expected) in [
        ("chess", "-", "g1f3", ["Nf3", "Ng1-f3", "Nf3", "♘f3", "g1f3"]),
        ("chess", CASTLES, "e1g1", ["O-O", "O-O", "0-0", "O-O", "e1g1"]),
        ("chess", CASTLES, "e5d6", ["exd6", "e5xd6", "exd6 e.p.", "exd6", "e5d6"]),
        ("chess", CASTLES, "b7a8q", ["bxa8=Q+", "b7xa8=Q+", "bxa8Q+", "bxa8=♕+", "b7a8q"]),
        ("sphere", "7k/7p/8/8/8/8/8/KN6 w - - 0 1", "b1e1", ["Ne1", "Nb1-X-e1", "Ne1", "♘e1", "b1e1"]),
        (
            "crazyhouse",
            "7k/8/8/8/8/8/8/K7[NP] w - - 0 1",
            "N@f7",
            ["N@f7+", "N@f7+", "N@f7+", "♘@f7+", "N@f7"],
        ),
    ] {
        let position = position(variant, fen);
        let mv = position.parse_uci(mv).unwrap();
        assert_eq!(
            FORMS.map(|form| Style::default().form(form).write(&position, mv).unwrap())[..5],
            expected
        );
    }
}

#[test]
fn a_foreign_move_is_not_written() {
    let foreign = position("chess", TWINS).parse_san("Nce2").unwrap();
    assert!(
        FORMS
            .iter()
            .all(|&form| Style::default().form(form).write(&position("chess", "-"), foreign).is_err())
    );
}

#[test]
fn refusals_say_why_in_chess_terms() {
    use MoveErrorKind::*;
    let pinned = "4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1";
    let knight = Role::Knight.of(Color::White);
    for (variant, fen, text, kind, words) in [
        ("chess", "-", "resigns", NotAMove, "`resigns` is not a move"),
        ("chess", "-", "", NotAMove, "is not a move"),
        ("chess", "-", "Sf3", UnknownLetter, "English has no such piece letter"),
        ("chess", "-", "Bc4", Illegal, "blocked on e2"),
        ("chess", "-", "Ne5", NoSuchMan(knight, Square::E5), "knight that it could mean can reach e5"),
        ("chess", "-", "exd", NoSuchCapture, "no such capture"),
        ("chess", pinned, "Nc3", Illegal, "pinned"),
        ("chess", "5rk1/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", Illegal, "attack"),
        ("chess", CASTLES, "b8", Illegal, "promot"),
        ("chess", TWINS, "Ne2", Ambiguous, "it fits Nce2 and Nge2"),
        ("chess", "R5k1/5ppp/8/8/8/8/8/6K1 b - - 0 1", "Nf6", Illegal, "checkmate"),
        ("sphere", "-", "Nb1-X-c3", WrongPole, "no open way over that pole"),
        ("sphere", "-", "Ke1-X-a1", Illegal, "own man stands on a1"),
    ] {
        let error = position(variant, fen).parse_san(text).unwrap_err();
        assert_eq!((error.kind(), error.span()), (kind, 0..text.len()), "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn the_facts_of_a_refusal_are_fields() {
    let ambiguous = position("chess", TWINS).parse_san("  Ne2 ").unwrap_err();
    assert_eq!((uci(ambiguous.candidates()).as_str(), ambiguous.span()), ("c1e2 g1e2", 2..5));

    let blocked = position("chess", "-").parse_san("Bc4").unwrap_err();
    let illegal = blocked.illegal_move().unwrap();
    assert_eq!((illegal.kind(), illegal.culprits()), (IllegalMoveKind::Blocked, Square::E2.into()));
}

#[test]
fn a_message_is_short_and_safe_to_print() {
    let message = position("chess", "-").parse_san(&"\u{1b}[2J\n".repeat(999)).unwrap_err().to_string();
    assert!(message.len() < 300 && !message.contains(char::is_control), "{message:?}");
}

#[test]
fn wrong_signs_are_reported_and_refused_only_by_the_strict_reader() {
    for (fen, text, slip) in [
        ("-", "Nxf3", Slip::FalseCapture),
        ("-", "e4+", Slip::FalseCheck),
        ("-", "e4 e.p.", Slip::FalseEnPassant),
        (CASTLES, "Rxa8#", Slip::FalseMate),
        (CASTLES, "Ra8+", Slip::UnmarkedCapture),
        (CASTLES, "Rxa8", Slip::UnmarkedCheck),
        (BACK_RANK, "Ra8+", Slip::UnmarkedMate),
    ] {
        let position = position("chess", fen);
        assert_eq!(MoveReader::default().read(&position, text).unwrap().slips().collect::<Vec<_>>(), [slip]);
        let strict = MoveReader::default().strict(true).read(&position, text);
        assert_eq!(strict.unwrap_err().kind(), MoveErrorKind::NotSan, "{text}");
    }
}

#[test]
fn the_strict_reader_names_the_san_that_was_meant() {
    let (strict, position) = (MoveReader::default().strict(true), position("chess", CASTLES));
    for (text, san) in [("0-0", "O-O"), ("Rab1", "Rb1"), ("e5-e6", "e6"), ("ed", "exd6"), ("b8N", "b8=N")] {
        let error = strict.read(&position, text).unwrap_err();
        assert_eq!(error.to_string(), format!("`{text}` is not strict SAN, which is {san}"));
    }
}

#[test]
fn a_null_move_is_refused_in_check() {
    assert_eq!(position("chess", "-").parse_san("Z0"), Ok(Move::NULL));
    assert!(position("chess", "R5k1/8/8/8/8/8/8/6K1 b - - 0 1").parse_san("--").is_err());
}

#[test]
fn symbols_and_glyphs_convert_both_ways() {
    let symbols = ["!", "?", "!!", "??", "!?", "?!", "□", "=", "∞", "+/=", "=/+", "+/–", "–/+", "+–", "–+"];
    let numbers = symbols.map(|symbol| Nag::from_symbol(symbol).unwrap().number());
    assert_eq!(numbers, [1, 2, 3, 4, 5, 6, 7, 10, 13, 14, 15, 16, 17, 18, 19]);
    for nag in (0..=255).map(Nag::new) {
        assert!(nag.symbol().is_none_or(|symbol| Nag::from_symbol(symbol) == Some(nag)), "{nag}");
    }
    assert_eq!(["", "!!!", "+"].map(Nag::from_symbol), [None; 3]);
}

#[test]
fn space_around_a_move_changes_nothing() {
    let read = |text: &str| MoveReader::default().read(&position("chess", "-"), text).unwrap();
    for text in ["e4", "Nf3!?", "--", "--+"] {
        assert_eq!(read(&format!("\u{a0}{text} ")), read(text));
    }
}
