//! What is written is read back the same, in every language, form, board and rule set.

use variant_notation::pgn::{Diagnostic, Summary};
use variant_notation::prelude::*;
use variant_notation::{Slip, UciStyle};

use crate::support::{Dice, FORMS, only_game};
use crate::vectors;

fn styles() -> Vec<(Language, Style)> {
    let in_each_form = |language: &'static Language| {
        FORMS.map(|form| (language.clone(), Style::new(language.clone()).form(form)))
    };
    Language::all().flat_map(in_each_form).collect()
}

fn assert_every_move_survives(position: &Position, (language, style): &(Language, Style)) {
    let reader = MoveReader::new(language.clone());
    for mv in position.legal_moves() {
        let text = style.write(position, mv).unwrap();
        // UCI has no marks, not even where it spells castling as SAN does.
        let counts = |_: &Slip| position.uci(mv, UciStyle::Orthodox) != Ok(text);
        let read = reader.read(position, &text).map(|reading| (reading.mv(), reading.slips().find(counts)));
        assert_eq!(read, Ok((mv, None)), "{text} in {language}, {position:?}");
    }
}

#[test]
fn every_legal_move_of_random_games() {
    let (mut dice, styles) = (Dice::new(), styles());
    for variant in Variant::all() {
        let mut positions = Vec::new();
        while positions.len() < 2 * styles.len() {
            positions.extend(dice.game(variant, 200).positions());
        }
        for (position, style) in positions.iter().zip(styles.iter().cycle()) {
            assert_every_move_survives(position, style);
        }
    }
}

#[test]
fn every_legal_move_of_the_vectors() {
    let styles = styles();
    for ((position, _), styles) in vectors::positions().zip(styles.chunks(FORMS.len()).cycle()) {
        styles.iter().for_each(|style| assert_every_move_survives(&position, style));
    }
}

#[test]
fn random_games_inside_pgn() {
    let (mut dice, styles) = (Dice::new(), styles());
    for variant in Variant::all() {
        for (language, style) in &styles {
            let tree = GameTree::from(&dice.game(variant, 70));
            let text = tree.export().style(style.clone()).to_string();
            let read = Replay::default().language(language.clone()).tree(&only_game(&text));
            let (read, summary) = read.unwrap_or_else(|error| panic!("{error} in {language}:\n{text}"));
            assert!(
                read == tree && summary.warnings().is_empty(),
                "{:?} in {language}:\n{text}",
                summary.warnings()
            );
        }
    }
}

/// Tabs in place of other white space keep a game from the replay's fast path.
#[test]
fn the_fast_replay_agrees_with_the_general_one() {
    let read = |text: &str| {
        let (mut events, place) =
            (Vec::new(), |diagnostic: &Diagnostic| (diagnostic.kind(), diagnostic.span()));
        let verdict = Replay::default().visit(&only_game(text), |event| events.push(format!("{event:?}")));
        let facts =
            |summary: Summary| (summary.plies(), summary.warnings().iter().map(place).collect::<Vec<_>>());
        (verdict.map(facts).map_err(|error| place(&error)), events)
    };
    let extras: Vec<_> = "{a}|{}|!|$1|(--)|.|...|7.|+|#|++|ch|mate|e.p.|ep|+-|=|N|x|-|–|×|e4|\u{c}+|\u{1a}ch"
        .split('|')
        .collect();
    let (mut dice, variants) = (Dice::new(), Variant::all().chain([Variant::CHESS; 30]).collect::<Vec<_>>());
    for _ in 0..2000 {
        let variant = dice.pick(&variants);
        let written = GameTree::from(&dice.game(variant, 30)).to_string();
        let (tags, moves) = written.split_once("\n\n").unwrap();
        let mut text = String::new();
        for word in moves.trim_end().rsplit_once([' ', '\n']).unwrap_or_default().0.split_whitespace() {
            let extra = (dice.below(12) == 0).then(|| dice.pick(&extras));
            for word in [word].into_iter().chain(extra) {
                let spaces = ["", "  ", "\n", "\r\n", " \r\n", "\r\n\r\n", "\n\n\n"];
                text.extend([word, if dice.below(4) == 0 { dice.pick(&spaces) } else { " " }]);
            }
        }
        let tabbed = text.replace([' ', '\n', '\r'], "\t");
        assert_eq!(
            read(&format!("{tags}{}", text.trim_end())),
            read(&format!("{tags}{}", tabbed.trim_end())),
            "{text:?}"
        );
    }
}

/// A leading space keeps a text from the fast parser.
#[test]
fn the_fast_parser_agrees_with_the_general_one() {
    let parts: [&[&str]; 6] = [
        &["", "N", "B", "K", "P", "X", "O", "T", "n", "@"],
        &["", "a", "b", "e", "i", "1", "2", "9", "b1", "-", "\0"],
        &["", "x", "X"],
        &["c", "d", "h", "i", "`"],
        &["", "0", "1", "3", "8", "9"],
        &["", "+", "#", "+#", "#+", "++", "\0"],
    ];
    let texts = parts.iter().fold(vec![String::new()], |starts, part| {
        starts.iter().flat_map(|start| part.iter().map(move |end| format!("{start}{end}"))).collect()
    });
    let position = Variant::CHESS.parse_fen("2r3k1/1P6/8/8/8/2pb4/1P2P2R/1N1NKB2 w - - 0 1").unwrap();
    for language in [Language::ENGLISH, Language::DUTCH, Language::ESTONIAN, Language::VIETNAMESE] {
        let reader = MoveReader::new(language.clone());
        let read = |text: &str| reader.read(&position, text).map_err(|error| error.kind());
        for text in &texts {
            assert_eq!(read(text), read(&format!(" {text}")), "{text:?} in {language}");
        }
        assert!(texts.iter().filter(|text| read(text).is_ok()).count() > 20);
    }
}
