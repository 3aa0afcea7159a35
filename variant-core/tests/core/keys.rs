//! The 64-bit key.

use std::collections::HashMap;

use variant_core::prelude::*;

use crate::model::{self, Side};
use crate::random::check_lines;
use crate::support::{POSITIONS, after, position, start, walk};

#[test]
fn the_key_carried_along_equals_the_fresh_one() {
    for before in &*POSITIONS {
        let mut passed = *before;
        let passed = passed.play_null().ok().map(|()| passed);
        for after in before.legal_moves().into_iter().map(|mv| before.after_unchecked(mv)).chain(passed) {
            assert_eq!(after.key_from(before, before.key()), after.key(), "{before:?} to {after}");
        }
    }
}

#[test]
fn keys_are_equal_exactly_where_positions_repeat() {
    let (mut by_key, mut by_fen) = (HashMap::new(), HashMap::new());
    for before in &*POSITIONS {
        for position in before.legal_moves().into_iter().map(|mv| before.after_unchecked(mv)) {
            let (variant, key, fen) = (position.variant(), position.key(), position.fen());
            let without_counters = fen.rsplitn(3, ' ').last().unwrap().to_owned();
            assert!(by_key.entry((variant, key)).or_insert(position).repeats(&position), "{position:?}");
            assert_eq!(*by_fen.entry((variant, without_counters)).or_insert(key), key, "{position:?}");
        }
    }
}

#[test]
fn the_key_covers_pockets_promoted_men_checks_and_inner_rooks() {
    for (name, one, other) in [
        ("crazyhouse", "7k/8/8/8/8/8/Q7/6K1[N] w - -", "7k/8/8/8/8/8/Q7/6K1[NN] w - -"),
        ("crazyhouse", "7k/8/8/8/8/8/Q7/6K1[N] w - -", "7k/8/8/8/8/8/Q7/6K1[n] w - -"),
        ("crazyhouse", "7k/8/8/8/8/8/Q7/6K1[] w - -", "7k/8/8/8/8/8/Q~7/6K1[] w - -"),
        ("three-check", "7k/8/8/8/8/8/Q7/6K1 w - - 3+2 0 1", "7k/8/8/8/8/8/Q7/6K1 w - - 2+3 0 1"),
        ("chess", "2k5/8/8/8/8/8/8/RR2K3 w A -", "2k5/8/8/8/8/8/8/RR2K3 w B -"),
    ] {
        assert_ne!(position(name, one).key(), position(name, other).key(), "{one} and {other}");
    }
}

#[test]
fn known_games_have_their_polyglot_keys() {
    for (moves, key) in [
        ("", "463b96181691fc9c"),
        ("e2e4", "823c9b50fd114196"),
        ("e2e4 d7d5", "0756b94461c50fb0"),
        ("e2e4 d7d5 e4e5", "662fafb965db29d4"),
        ("e2e4 d7d5 e4e5 f7f5", "22a48b5a8e47ff78"),
        ("e2e4 d7d5 e4e5 f7f5 e1e2", "652a607ca3f242c1"),
        ("e2e4 d7d5 e4e5 f7f5 e1e2 e8f7", "00fdd303c946bdd9"),
        ("a2a4 b7b5 h2h4 b5b4 c2c4", "3c8123ea7b067637"),
        ("a2a4 b7b5 h2h4 b5b4 c2c4 b4c3 a1a3", "5c3f9b829b279560"),
        ("e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1", "c8162c4989019aab"),
    ] {
        assert_eq!(after(start("chess"), moves).key().to_string(), key, "{moves}");
    }
}

/// The key by the book format's own recipe, if the castling rights are ones that it can express.
fn polyglot_key(position: &model::Position, numbers: &[u64]) -> Option<u64> {
    let mut indices = Vec::new();
    for square in model::Square::all() {
        let kind = position.at(square).and_then(|man| "pPnNbBrRqQkK".find(man.letter()));
        indices.extend(kind.map(|kind| 64 * kind + square.index()));
    }
    for right in &position.rights {
        indices.push(
            768 + ["h1", "a1", "h8", "a8"].iter().position(|&corner| corner == right.rook.to_string())?,
        );
    }
    indices.extend(position.en_passant().map(|square| 772 + square.file as usize));
    indices.extend((position.turn == Side::White).then_some(780));
    Some(indices.into_iter().fold(0, |key, index| key ^ numbers[index]))
}

#[test]
fn random_games_have_their_polyglot_keys() {
    let lines = include_str!("../data/polyglot-keys.txt").lines();
    let numbers: Vec<_> = lines.map(|line| u64::from_str_radix(line, 16).unwrap()).collect();
    check_lines([model::Variant::named("flat/orthodox")].into_iter(), 30, |line| {
        for (model, position) in walk(&line) {
            if let Some(key) = polyglot_key(&model, &numbers) {
                assert_eq!(position.key().to_bits(), key, "{position:?}");
            }
        }
    });
}

#[test]
fn unlike_polyglot_the_key_ignores_an_illegal_en_passant_capture() {
    let key = |square| Chess::from_fen(&format!("6k1/8/8/K2pP2q/8/8/8/8 w - {square}")).unwrap().key();
    assert_eq!(key("d6"), key("-"));
}
