//! Descriptions. The input is some choices, and then a text. Whatever it describes must be a sound game.
#![no_main]

use variant_fuzz::{Choices, assert_printable};
use variant_notation::prelude::*;
use variant_notation::{Catalogue, motifs};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (mut choices, bytes) = Choices::split(input);
    let (board, mut catalogue) = (choices.pick(AnyBoard::all()), Catalogue::new());
    if let Err(error) = catalogue.load(&String::from_utf8_lossy(bytes)) {
        error.faults().iter().for_each(assert_printable);
    }
    let Some(rules) = catalogue.rule_sets().last() else { return };
    let variant = Variant::new(board, rules);
    let mut game = match variant.start() {
        Ok(start) => Game::new(start),
        Err(error) => return assert_printable(error),
    };

    for ply in 0..24 {
        let position = *game.position();
        let moves = position.legal_moves();
        for again in [variant.parse_fen(&position.fen()).unwrap(), variant.unpack(&position.pack()).unwrap()]
        {
            assert_eq!((again, again.key(), again.count_moves()), (position, position.key(), moves.len()));
        }
        let Some(&mv) = moves.get((choices.number() + 7 * ply) % moves.len().max(1)) else { break };
        assert_eq!(position.parse_san(&position.san(mv).unwrap()), Ok(mv), "{position:?}");
        let (from, to) = (Square::from_index_wrapping(5 * ply), mv.to());
        position.find_move(from, to, None).err().into_iter().for_each(assert_printable);
        game.record(mv).unwrap();
    }
    motifs::of_position(game.position()).iter().for_each(assert_printable);
    let text = GameTree::from(&game).to_string();
    let read = Replay::default().catalogue(catalogue).check(&pgn::games(text.as_bytes()).next().unwrap());
    assert_eq!(read.map(|summary| *summary.position()), Ok(*game.position()), "{text}");
});
