//! Opening books.

use variant_core::polyglot::{Book, Entry};
use variant_core::prelude::*;

use crate::support::{after, hex, position, start};

#[test]
fn the_key_counts_an_illegal_capture_en_passant() {
    let pinned = after(position("chess", "8/2p5/8/KP5r/8/8/8/7k b - -"), "c7c5");
    assert_eq!(pinned.polyglot_key().to_bits() ^ pinned.key().to_bits(), 0x003a_93d8_b280_6962);
    // The format's own test values.
    for (moves, key) in [
        ("e2e4 d7d5 e4e5 f7f5", 0x22a4_8b5a_8e47_ff78),
        ("a2a4 b7b5 h2h4 b5b4 c2c4 b4c3 a1a3", 0x5c3f_9b82_9b27_9560),
    ] {
        assert_eq!(after(start("chess"), moves).polyglot_key().to_bits(), key);
    }
}

#[test]
fn entries_have_the_formats_bytes() {
    let chess = start("chess");
    let book: Book = Entry::new(&chess, chess.parse_uci("e2e4").unwrap(), 300).into_iter().collect();
    assert_eq!(hex(book.as_bytes()), "463b96181691fc9c031c012c00000000");

    let drop = position("crazyhouse", "4k3/8/8/8/8/8/8/4K3[N] w - -");
    assert_eq!(Entry::new(&drop, drop.parse_uci("N@f3").unwrap(), 1), None);
    assert_eq!(Entry::new(&drop, chess.parse_uci("e2e4").unwrap(), 1), None);
}

#[test]
fn weights_keep_their_proportions_and_decide_the_choice() {
    let chess = start("chess");
    let [e4, d4, h4] = ["e2e4", "d2d4", "h2h4"].map(|text| chess.parse_uci(text).unwrap());
    let weights = [(d4, 60_000), (e4, 60_000), (e4, 60_000), (h4, 0), (e4, 60_000)];
    let book: Book = weights.iter().filter_map(|&(mv, weight)| Entry::new(&chess, mv, weight)).collect();
    assert_eq!(book.moves(&chess).collect::<Vec<_>>(), [(e4, 60_000), (d4, 20_000), (h4, 0)]);
    let choices = [0, 0xbfff_ffff, 0xc000_0000, u32::MAX].map(|random| book.choose(&chess, random));
    assert_eq!(choices, [e4, e4, d4, d4].map(Some));
    assert_eq!(book.choose(&after(chess, "e2e4"), 0), None);
}

#[test]
fn other_bytes_are_refused_with_the_place() {
    let refusal = |bytes: &[u8]| Book::from_bytes(bytes).unwrap_err().to_string();
    assert!(refusal(&[0; 40]).ends_with("byte 32 is cut short"));
    assert!(refusal(&[[1; 16], [0; 16]].concat()).ends_with("byte 16 is out of order"));
    assert_eq!(Book::from_bytes(&[]).unwrap().moves(&Chess::new()).count(), 0);
}
