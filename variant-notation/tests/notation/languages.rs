//! The built-in languages, and users' own.

use variant_notation::LanguageErrorKind::{BadLetter, Clash, Unknown};
use variant_notation::prelude::*;

use crate::support::{Dice, FORMS, only_game, position, rows, writer_of};

#[test]
fn the_built_in_letters_are_those_of_the_table() {
    let table: Vec<[&str; 10]> = rows(include_str!("../data/languages.tsv")).skip(1).collect();
    assert_eq!(table.len(), Language::all().count());
    for [code, name, letters @ .., _, _] in table {
        let language: Language = code.parse().unwrap();
        assert_eq!(name.to_uppercase().parse(), Ok(language.clone()));
        for (role, letter) in Role::ALL.into_iter().rev().zip(letters) {
            assert_eq!(language.letter(role), letter.trim_matches('-'), "{name}");
        }
    }
}

#[test]
fn a_region_is_passed_over_and_an_unknown_name_lists_the_codes() {
    assert_eq!("pt-BR".parse(), Ok(Language::PORTUGUESE));
    let error = "Klingon".parse::<Language>().unwrap_err();
    assert_eq!(error.kind(), Unknown);
    assert!(error.to_string().starts_with("unknown language `Klingon`; the codes are en es"));
}

#[test]
fn games_survive_in_languages_of_users() {
    let mut dice = Dice::new();
    for letters in [
        ["T", "B", "C", "E", "M", ""],
        ["Kon", "Kin", "K", "Lö", "Springer", "Pi"],
        ["ر", "و", "ط", "ف", "ح", "ب"],
        ["Z", "Y", "X", "O", "N", "W"],
        ["k", "q", "r", "l", "n", "p"],
    ] {
        let language = Language::new("xx", "Own", letters).unwrap();
        for (form, variant) in
            FORMS.into_iter().flat_map(|form| [(form, "sphere/crazyhouse"), (form, "antichess")])
        {
            let tree = GameTree::from(&dice.game(variant.parse().unwrap(), 200));
            let text = tree.export().style(Style::new(language.clone()).form(form)).to_string();
            let read = Replay::default().language(writer_of(form, language.clone())).tree(&only_game(&text));
            assert!(read.unwrap_or_else(|error| panic!("{error}\n{text}")).0 == tree, "{text}");
        }
    }
}

#[test]
fn letters_that_could_be_misread_are_refused() {
    for (knight, kind) in [
        ("K", Clash),
        ("Κ", Clash),
        ("Kb", Clash),
        ("Rx", Clash),
        ("c", Clash),
        ("x", Clash),
        ("OO", Clash),
        ("", BadLetter),
        ("N1", BadLetter),
        ("N N", BadLetter),
        ("Horseman2", BadLetter),
    ] {
        let made = Language::new("xx", "Own", ["K", "Q", "R", "B", knight, ""]);
        assert_eq!(made.map_err(|error| error.kind()), Err(kind), "{knight}");
    }
}

#[test]
fn an_alternate_is_read_but_not_written() {
    let (language, start) =
        (Language::ENGLISH.with_alternate(Role::Knight, "S").unwrap(), position("chess", "-"));
    let mv = MoveReader::new(language.clone()).read(&start, "Sf3").unwrap().mv();
    assert_eq!(Style::new(language).write(&start, mv).unwrap(), "Nf3");
    assert_eq!(Language::ENGLISH.with_alternate(Role::Knight, "B").unwrap_err().kind(), Clash);
}
