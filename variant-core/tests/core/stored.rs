//! Samples of the stored formats. If one of these tests fails, users' files have become unreadable.

use variant_core::prelude::*;

use crate::support::{hex, position, rows, unhex, variant};

#[test]
fn keys_and_packed_bytes_stay_as_they_are() {
    for [name, fen, key, bytes] in rows(include_str!("../data/stored-positions.tsv")) {
        let position = position(name, fen);
        assert_eq!(position.key().to_string(), key, "{position:?}");
        assert_eq!(hex(&position.pack()), bytes, "{position:?}");
        assert_eq!(variant(name).unpack(&unhex(bytes)), Ok(position));
    }
}

#[test]
fn move_integers_stay_as_they_are() {
    for [name, fen, uci, bits] in rows(include_str!("../data/stored-moves.tsv")) {
        let mv = position(name, fen).parse_uci(uci).unwrap();
        assert_eq!(format!("{:04x}", mv.to_bits()), bits, "{uci} in {name} {fen}");
        assert_eq!(Move::from_bits(u16::from_str_radix(bits, 16).unwrap()).to_string(), uci);
    }
}
