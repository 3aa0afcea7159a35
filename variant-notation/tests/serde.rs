//! The serde forms of languages, results and game trees.

use serde_json::{from_value, json};
use variant_notation::Catalogue;
use variant_notation::pgn::GameResult;
use variant_notation::prelude::*;

#[test]
fn languages_and_results_are_texts() {
    assert_eq!(json!((Language::GERMAN, GameResult::Draw)), json!(["de", "1/2-1/2"]));
    for language in Language::all() {
        assert_eq!(&from_value::<Language>(json!(language)).unwrap(), language);
    }
    assert!(
        serde_json::to_string(&Language::new("de", "Own", ["Z", "Y", "X", "W", "V", ""]).unwrap()).is_err()
    );
}

#[test]
fn a_tree_is_its_pgn() {
    for game in pgn::games(include_bytes!("data/classics.pgn")) {
        let mut tree = Replay::default().tree(&game).unwrap().0;
        tree.notes_mut(tree.root().id()).unwrap().add_comment(&"word ".repeat(300_000));
        assert_eq!(json!(tree), json!(tree.to_string()));
        assert!(from_value::<GameTree>(json!(tree)).unwrap() == tree);
    }
    for (text, words) in
        [("", "exactly one"), ("1. e4 * 1. d4 *", "exactly one"), ("1. e5 *", "`e5` is illegal")]
    {
        assert!(from_value::<GameTree>(json!(text)).unwrap_err().to_string().contains(words));
    }
}

#[test]
fn a_tree_of_a_described_variant_loads_through_its_catalogue() {
    let mut catalogue = Catalogue::new();
    catalogue.load("[greedy:chess]\nmustCapture = true").unwrap();
    let tree = GameTree::new(catalogue.variant("sphere/greedy").unwrap().start().unwrap());
    assert!(from_value::<GameTree>(json!(tree)).is_err());
    assert_eq!(catalogue.deserialize::<GameTree, _>(json!(tree)).unwrap(), tree);
}
