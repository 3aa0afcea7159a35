//! Writing PGN: the layout, and users' text staying text.

use variant_notation::Nag;
use variant_notation::prelude::*;

use crate::support::{Dice, movetext, position, tree};

#[test]
fn export_format() {
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Ada"]
[Black "?"]
[Result "1-0"]
[ECO "C60"]

1. e4 $5 e5 {The oldest answer, and to many minds still the best one that there
is.} (1... c5 $16) 2. Nf3 1-0
"#;
    let text = "[ECO \"C60\"][White \"Ada\"] e4!? e5 {The oldest answer, and to many minds still the best one that there is.} (c5±) Ng1-f3 1:0";
    assert_eq!(tree(text).to_string(), expected);
    assert!(tree("e4 $5 $16 $200").export().symbols(true).to_string().ends_with("1. e4!? +/- $200 *\n"));
}

#[test]
fn the_tags_name_the_variant_and_the_start() {
    let tags = |start| {
        GameTree::new(start).tags().skip(7).map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>()
    };
    assert_eq!(tags(position("chess", "-")), [""; 0]);
    assert_eq!(tags(position("king-of-the-hill", "-")), ["Variant=King of the Hill"]);
    assert_eq!(tags(position("sphere/atomic", "-")), ["Variant=sphere/atomic"]);
    let fen = "1k6/8/8/8/8/8/8/1K4R1 b K - 0 7";
    assert_eq!(tags(position("chess", fen)), ["Variant=Chess960", "SetUp=1", &format!("FEN={fen}")]);
}

#[test]
fn a_closing_brace_stays_in_its_comment() {
    let mut edited = tree("1. e4 e5 *");
    let e4 = edited.root().children()[0];
    edited.notes_mut(e4).unwrap().add_comment("a } 1-0\n[Event \"b\"]");
    assert_eq!(movetext(&edited), "1. e4 ; a } 1-0 [Event \"b\"]\n1... e5 *");
    assert_eq!(tree(edited.to_string()), edited);
}

#[test]
fn random_trees_with_awkward_text_are_read_back_the_same() {
    let pieces: Vec<_> =
        "{|}|[|]|\"|\\|;|%| | |\n|\r|\t|(|)|1-0|1. e4|[Event \"a\"]|[%clk |“|”|é|\u{a0}|\0|a long word or two".split('|').collect();
    let mut dice = Dice::new();
    let text = |dice: &mut Dice| (0..dice.below(12)).map(|_| dice.pick(&pieces)).collect::<String>();
    for _ in 0..1000 {
        let mut edited = GameTree::new(position("chess", "-"));
        edited.set_tag("White", &text(&mut dice)).unwrap();
        edited.set_tag("Remark", &text(&mut dice)).unwrap();
        let mut ids = vec![edited.root().id()];
        for _ in 0..12 {
            let id = dice.pick(&ids);
            let notes = edited.notes_mut(id).unwrap();
            notes.add_comment(&text(&mut dice));
            notes.add_nag(Nag::new(dice.below(45) as u8));
            let mv = dice.pick(&edited.node(id).unwrap().position().legal_moves());
            ids.push(edited.add_move(id, mv).unwrap());
        }
        let written = edited.export().symbols(dice.below(2) == 0).to_string();
        assert!(tree(&written) == edited, "{written}");
    }
}

#[test]
fn odd_games_are_read_back_the_same() {
    for text in [
        "1. e4 (1. d4 (1. c4) {after a variation that is written elsewhere} d5) e5",
        "[FEN \"?\"] [FEN \"4k3/8/8/8/8/8/8/R3K3 w - -\"] 1. Ra2",
        "[Variant \"Extinction\"] 1. e4 e5 2. Qh5 Nc6 3. Qxf7+ a6 4. --",
    ] {
        let read = tree(text);
        assert!(tree(read.to_string()) == read, "{read}");
    }
}
