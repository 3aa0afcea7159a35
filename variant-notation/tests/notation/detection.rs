//! Finding the language of a whole game.

use variant_notation::pgn::{Diagnostic, DiagnosticKind};
use variant_notation::prelude::*;

use crate::support::{Dice, check, main_line, only_game};

fn detect(text: &str) -> Result<(String, String), Diagnostic> {
    let (tree, summary) = Replay::default().detect_language().tree(&only_game(text))?;
    Ok((summary.language().code().into(), main_line(&tree)))
}

#[test]
fn the_language_found_is_reported() {
    for (text, code) in [
        ("1. e4 e5 2. Nf3 Nc6 3. Bb5", "en"),
        ("1. e4 e5 2. ♘f3 ♞c6 3. ♗b5", "en"),
        ("1. e4 e5 2. Sf3 Sc6 3. Lb5", "de"),
        ("1. e4 e5 2. Cf3 Cc6 3. Fb5", "fr"),
        ("1. e4 e5 2. Pf3 Pc6 3. Lb5", "nl"),
        ("1. e4 e5 2. Кf3 Кc6 3. Сb5", "ru"),
        ("1. e4 e5 2. Rf3 Rc6 3. Bb5", "is"),
    ] {
        assert_eq!(detect(text), Ok((code.into(), "e2e4 e7e5 g1f3 b8c6 f1b5".into())));
    }
}

#[test]
fn a_dutch_knight_is_no_pawn() {
    assert_eq!(detect("1. e4 e5 2. Pf3"), Ok(("nl".into(), "e2e4 e7e5 g1f3".into())));
    assert_eq!(detect("1. Pe4 Pe5 2. Nf3"), Ok(("en".into(), "e2e4 e7e5 g1f3".into())));
}

#[test]
fn languages_that_read_different_moves_are_not_chosen_between() {
    // S is the knight in German and the bishop in Czech.
    let error = detect("1. e4 e5 2. Se2").unwrap_err();
    assert_eq!(error.kind(), DiagnosticKind::AmbiguousLanguage);
    assert!(error.to_string().contains("legal in German and in Czech"), "{error}");
    assert_eq!(detect("1. e4 e5 2. Se2 Sc6").unwrap().0, "de");
}

#[test]
fn the_error_is_that_of_the_language_that_came_furthest() {
    let error = detect("1. e4 e5 2. Sf3 Sc6 3. Lb6").unwrap_err();
    assert!(error.to_string().starts_with("line 1, column 24: `Lb6` is illegal"), "{error}");
}

#[test]
fn detection_must_be_asked_for() {
    assert!(check("1. Sf3").unwrap_err().to_string().contains("English has no such piece letter"));
    assert!(Replay::default().detect_language().strict(true).check(&only_game("1. Sf3")).is_err());
}

#[test]
fn random_games_are_detected_in_every_language() {
    let mut dice = Dice::new();
    for language in Language::all() {
        let tree = GameTree::from(&dice.game(Variant::CHESS, 80));
        let text = tree.export().style(Style::new(language.clone())).to_string();
        assert_eq!(detect(&text).map(|(_, moves)| moves), Ok(main_line(&tree)), "{language}");
    }
}
