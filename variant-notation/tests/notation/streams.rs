//! Games from a source, and from ranges of a file.

use std::ops::Range;

use variant_notation::pgn::{DiagnosticKind, Limits, RawGame};
use variant_notation::prelude::*;

use crate::support::Dice;

const GAMES: &str = include_str!("../data/games.pgn");

/// It gives at most `step` bytes at a time.
fn in_range(file: &[u8], range: Range<u64>, step: usize) -> Vec<RawGame<'static>> {
    let fill = |offset: u64, buffer: &mut [u8]| {
        let rest = file.get(offset as usize..).unwrap_or_default();
        let len = rest.len().min(buffer.len()).min(step);
        buffer[..len].copy_from_slice(&rest[..len]);
        Ok::<_, ()>(len)
    };
    pgn::stream_range(range, fill).map(Result::unwrap).collect()
}

fn tagged<'a>(games: impl IntoIterator<Item = RawGame<'a>>) -> Vec<(Vec<String>, Option<usize>)> {
    let facts = |game: RawGame| {
        let tags: Vec<String> = game.tags().map(|tag| tag.value().into()).collect();
        (tags, Replay::default().check(&game).ok().map(|summary| summary.plies()))
    };
    games.into_iter().map(facts).filter(|(tags, _)| !tags.is_empty()).collect()
}

/// Games with all that could be taken for a boundary, or hide one.
fn awkward_file() -> String {
    let endings = [
        "1. e4 e5 1-0\n\n",
        "1. e4 {As in\n\n[Event \"quoted\"]\n\n1. d4 1-0\n\n[Event \"and again\"]\n1. c4 *\n} e5 *\n\n",
        "; from a file 1-0\n[Site \"late\"]\n\n1. d4 *\n",
        "1. e4 e5\n\n",
        "\n",
        "1. e4 {never closed 0-1\n\n",
        "1. e4 {closed} 1/2-1/2\r\n\r\nOtter - Marten 1-0\r\n",
        "1. e4 *\n\n1. d4 d5 *\n\n",
    ];
    let game = |(number, ending)| {
        format!("[Event \"{number}\"]\n[Annotator \"{}\"]\n{ending}", "x".repeat(number * 7))
    };
    endings.iter().cycle().take(24).enumerate().map(game).collect()
}

#[test]
fn a_file_cut_at_any_byte_gives_each_tagged_game_once() {
    let file = awkward_file().into_bytes();
    let (whole, len) = (tagged(pgn::games(&file)), file.len() as u64);
    let mut sizes = std::collections::BTreeSet::new();
    for cut in 0..=len {
        let [first, second] = [0..cut, cut..len].map(|range| in_range(&file, range, usize::MAX));
        sizes.insert(first.len());
        assert_eq!(tagged(first.into_iter().chain(second)), whole, "at {cut}");
    }
    assert!(sizes.len() > 10, "{sizes:?}");
}

#[test]
fn many_ranges_give_the_games_at_their_offsets() {
    let mut dice = Dice::new();
    let utf16: Vec<u8> = GAMES.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [GAMES.as_bytes(), format!("\u{feff}{}", GAMES.replace('\n', "\r\n")).as_bytes(), &utf16] {
        let places = |games: Vec<RawGame>| {
            games.iter().map(|it| (it.location().offset(), it.bytes().to_vec())).collect::<Vec<_>>()
        };
        for (count, step) in [(2, 1), (7, 1000), (300, usize::MAX)] {
            let mut cuts: Vec<u64> =
                (0..count).map(|_| dice.below(file.len()) as u64).chain([0, u64::MAX]).collect();
            cuts.sort();
            let games = cuts.windows(2).flat_map(|pair| in_range(file, pair[0]..pair[1], step));
            assert!(places(games.collect()) == places(pgn::games(file).collect()), "{cuts:?}");
        }
    }
}

#[test]
fn an_error_of_the_source_comes_after_the_whole_games() {
    let mut parts = [Ok(GAMES), Err("broken"), Ok(GAMES)]
        .into_iter()
        .map(|part| part.map(|text| &text.as_bytes()[..5000]));
    let fill = |buffer: &mut [u8]| {
        parts.next().unwrap().map(|part| buffer.iter_mut().zip(part).map(|(to, from)| *to = *from).count())
    };
    let items: Vec<_> = pgn::stream(fill).collect();
    let (last, games) = items.split_last().unwrap();
    assert_eq!(last.as_ref().err(), Some(&"broken"));
    assert!(
        !games.is_empty() && games.iter().all(|game| Replay::default().check(game.as_ref().unwrap()).is_ok())
    );
}

#[test]
fn a_stream_has_limits() {
    let mut file = GAMES.as_bytes();
    let mut games =
        pgn::stream(|buffer| std::io::Read::read(&mut file, buffer)).limits(Limits::default().game_bytes(10));
    assert_eq!(
        Replay::default().check(&games.next().unwrap().unwrap()).unwrap_err().kind(),
        DiagnosticKind::GameTooLong(10)
    );
}
