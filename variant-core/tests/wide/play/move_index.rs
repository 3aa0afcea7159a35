//! The numbers of moves.

use std::collections::{HashMap, HashSet};

use variant_core::wide::MoveIndex;
use variant_core::wide::prelude::*;

use super::{GENERAL, TWINS, position};

#[track_caller]
fn assert_numbers_its_moves(index: &MoveIndex, position: &Position) {
    let mut seen = HashSet::new();
    for mv in position.legal_moves() {
        let number = index.of(mv).unwrap_or_else(|| panic!("{mv} in {} {position}", position.variant()));
        assert!(seen.insert(number), "{mv} in {} {position}", position.variant());
        assert_eq!(index.uci(number).unwrap().resolve(position), Ok(mv));
    }
    if let Some(&number) = seen.iter().min() {
        assert_eq!(index.legal_move(position, number).and_then(|mv| index.of(mv)), Some(number));
    }
}

#[test]
#[expect(
    clippy::mutable_key_type,
    reason = "a variant's hash ignores the tables that it builds on first use"
)]
fn each_legal_move_has_a_number_of_its_own_whichever_type_plays_it() {
    let mut indices = HashMap::new();
    for position in GENERAL.iter().chain(TWINS.iter().map(|(_, wide)| wide)) {
        let index = indices.entry(position.variant()).or_insert_with_key(MoveIndex::new);
        assert_numbers_its_moves(index, position);
    }
    for (narrow, wide) in TWINS.iter() {
        if let Some(index) = indices.remove(&wide.variant()) {
            let of_narrow = MoveIndex::new(&narrow.variant().into());
            assert!(index == of_narrow, "{narrow}: {} and {}", index.size(), of_narrow.size());
        }
    }
}

#[test]
fn rare_moves_have_numbers() {
    for (name, fen, moves) in [
        ("chess", "1n2k3/P7/8/8/8/8/8/RK5R w KQ - 0 1", "a7b8n b1a1 b1h1"),
        ("antichess", "8/P7/8/8/8/8/8/k7 w - - 0 1", "a7a8k"),
        ("cylinder", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", "O-O-O"),
        ("seirawan", "4k3/8/8/8/8/8/8/4K2R[HE] w K - 0 1", "h1e1h e1h1e h1h7e"),
        ("cylinder/seirawan", "4k3/8/8/8/8/8/8/4K2R[H] w K - 0 1", "O-O-O/He1"),
        ("sittuyin", "7k/8/8/8/8/8/P7/7K[] w - - 0 1", "a2a2f a2b3f"),
        ("shogi", "4k4/9/S8/9/9/9/9/9/4K4[P] w - - 0 1", "a7b6+ P@c5"),
        ("kyotoshogi", "2k2/5/5/+P4/2K2[P] w - - 0 1", "a2a3- +P@e2"),
        ("janggi", "9/4k4/9/9/9/9/4P4/9/4K4/3R5 w - - 0 1", "e2e2 e2f3"),
    ] {
        let position = position(name, fen);
        moves.split(' ').for_each(|text| assert!(position.parse_uci(text).is_ok(), "{text} in {name}"));
        assert_numbers_its_moves(&MoveIndex::new(&position.variant()), &position);
    }
}

#[test]
fn a_mirrored_move_is_legal_in_the_mirrored_position() {
    for name in ["chess", "shogi", "xiangqi", "glinski", "seirawan", "sphere/crazyhouse"] {
        let variant: Variant = name.parse().unwrap();
        let index = MoveIndex::new(&variant);
        let numbers = |position: &Position| -> HashSet<_> {
            position.legal_moves().iter().map(|&mv| index.of(mv).unwrap()).collect()
        };
        for position in super::some_positions(variant.start().unwrap()) {
            let mirrored: HashSet<_> =
                numbers(&position).iter().map(|&it| index.mirrored(it).unwrap()).collect();
            assert_eq!(mirrored, numbers(&position.mirrored().unwrap()), "{position}");
        }
        assert_eq!((index.uci(index.size()), index.mirrored(index.size())), (None, None));
    }
}

/// Each row has a variant, the size of its index and a digest of its moves. Chess is known to have 1,968.
#[test]
fn the_numbers_stay_as_they_were_stored() {
    let row = |variant: &Variant| {
        let index = MoveIndex::new(variant);
        let texts = (0..index.size()).map(|number| format!("{} ", index.uci(number).unwrap()));
        let bytes: Vec<_> = texts.flat_map(String::into_bytes).map(u64::from).collect();
        format!("{variant}\t{}\t{}", index.size(), Key::of_state(&bytes))
    };
    let stored = include_str!("../../data/stored-move-indices.tsv");
    for line in stored.lines() {
        assert_eq!(row(&line.split('\t').next().unwrap().parse().unwrap()), line);
    }
    assert!(stored.contains("flat/orthodox\t1968\t"));
}
