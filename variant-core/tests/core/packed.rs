//! The packed position.

use proptest::prelude::any;
use proptest::sample::{Index, select};
use variant_core::prelude::*;

use crate::random::check;
use crate::support::{POSITIONS, position, start, variant};

#[test]
fn every_position_is_unpacked_as_it_was_packed() {
    for position in &*POSITIONS {
        assert_eq!(position.variant().unpack(&position.pack()), Ok(*position));
    }
}

#[test]
fn all_32_men_late_in_the_longest_game_take_at_most_32_bytes() {
    let position = position("chess", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 150 8849");
    assert!(position.pack().len() <= 32);
}

#[test]
fn bytes_that_are_cut_short_or_go_on_are_refused() {
    for position in POSITIONS.iter().step_by(11) {
        let packed = position.pack();
        for length in 0..packed.len() {
            assert!(position.variant().unpack(&packed[..length]).is_err(), "{length} bytes of {position:?}");
        }
        assert!(position.variant().unpack(&[&packed[..], &[0]].concat()).is_err(), "{position:?}");
    }
}

#[test]
fn a_damaged_byte_is_refused_or_spells_another_valid_position() {
    check(
        "damage",
        30_000,
        (select(&POSITIONS[..]), any::<Index>(), 1..=u8::MAX),
        |(position, at, flips)| {
            let mut bytes = position.pack().to_vec();
            *at.get_mut(&mut bytes) ^= flips;
            if let Ok(other) = position.variant().unpack(&bytes) {
                assert_ne!(other, position);
                assert_eq!(other.variant().parse_fen(&other.fen()), Ok(other));
            }
        },
    );
}

#[test]
fn an_unknown_version_is_named() {
    let mut bytes = start("chess").pack().to_vec();
    bytes[0] = 0x70;
    let error = Variant::CHESS.unpack(&bytes).unwrap_err();
    assert_eq!(error.kind(), variant_core::UnpackErrorKind::UnknownVersion(7));
    assert!(error.to_string().contains("version 7"), "{error}");
}

#[test]
fn unpacking_validates_under_the_readers_rules() {
    let error = Variant::CHESS.unpack(&start("horde").pack()).unwrap_err();
    assert!(error.setup_error().unwrap().to_string().contains("White has no king"), "{error}");
    assert!(Variant::CHESS.unpack(&start("crazyhouse").pack()).is_err());
    assert!(variant("three-check").unpack(&start("chess").pack()).is_err());
}
