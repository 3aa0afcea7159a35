//! Right answers for every board and rule set.

use variant_notation::prelude::*;

use crate::support::{position, rows};

pub const GAMES: &str = include_str!("../data/games.pgn");

/// Positions that are rich in castling, promotions, pins and rival pieces, each with its moves in SAN.
pub fn positions() -> impl Iterator<Item = (Position, &'static str)> {
    rows(include_str!("../data/moves.tsv")).map(|[variant, fen, moves, _]| (position(variant, fen), moves))
}

#[test]
fn every_legal_move_is_written_as_expected_and_read_strictly() {
    let strict = MoveReader::default().strict(true);
    for (position, expected) in positions() {
        let mut written = Vec::new();
        for mv in position.legal_moves() {
            let san = position.san(mv).unwrap();
            assert_eq!(strict.read(&position, &san).map(|reading| reading.mv()), Ok(mv), "{position:?}");
            written.push(san.to_string());
        }
        written.sort();
        assert_eq!(written.join(" "), expected, "{position:?}");
    }
}

#[test]
fn random_games_pass_the_strict_reader() {
    let mut replay = Replay::default().strict(true);
    let ending = |game| {
        let summary = replay.check(&game).unwrap();
        format!("{}\t{}", summary.plies(), summary.position().fen())
    };
    let endings: Vec<_> = pgn::games(GAMES.as_bytes()).map(ending).collect();
    assert_eq!(endings, include_str!("../data/games.expected").lines().collect::<Vec<_>>());
}
