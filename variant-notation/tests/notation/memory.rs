//! What the readers allocate, counted on the thread of each test.

use allocation_counter::measure;
use variant_notation::pgn::{Event, Limits, Splitter};
use variant_notation::prelude::*;

use crate::support::only_game;
use crate::vectors::GAMES;

#[test]
fn a_replay_allocates_nothing_for_a_move() {
    let opening = "1. e4 {[%clk 0:01:00]} d5!? 2. exd5 $1 (2. e5 f5 3. exf6 e.p.) c6 3. dxc6 Nf6 4. cxb7 e6 5. bxa8=Q Be7 6. Nf3 O-O";
    let text = format!("[Event \"a\"]\n\n{opening} 7. Ng1 ({}) *", "Nc3 Nc6 Nb1 Nb8 ".repeat(500));
    let (game, mut replay, mut clocks) = (only_game(&text), Replay::default(), 0);
    replay.check(&game).unwrap();
    let count_clocks = |event: Event| {
        clocks += usize::from(matches!(event, Event::Comment(comment) if comment.clock().is_some()));
    };
    let allocations = measure(|| assert_eq!(replay.visit(&game, count_clocks).unwrap().plies(), 13));
    assert_eq!((allocations.count_total, clocks), (0, 1));
}

#[test]
fn in_every_variant_only_the_tags_allocate() {
    let mut replay = Replay::default();
    for game in pgn::games(GAMES.as_bytes()) {
        let plies = replay.check(&game).unwrap().plies();
        let allocations = measure(|| assert_eq!(replay.check(&game).unwrap().plies(), plies));
        assert!(allocations.count_total <= 6, "{allocations:?} for {plies} plies at {}", game.location());
    }
}

/// The games in `head`, 4 MB of `filler`, and one more game; and the most bytes that the splitter held.
fn stream(head: &str, filler: &str) -> (usize, u64) {
    let (chunk, mut games) = (filler.repeat(4096 / filler.len()), 0);
    let allocations = measure(|| {
        let mut splitter = Splitter::with_limits(Limits::default().comment_bytes(10_000).game_bytes(50_000));
        for text in [head].into_iter().chain([&*chunk; 1000]).chain(["\n\n[Event \"last\"]\n\n1. e4 *\n", ""])
        {
            if text.is_empty() {
                splitter.finish()
            } else {
                splitter.push(text.as_bytes())
            }
            while splitter.next_game().is_some() {
                games += 1;
            }
        }
    });
    (games, allocations.bytes_max)
}

#[test]
fn a_stream_does_not_keep_its_games() {
    let (games, held) = stream("\n", "[Event \"a\"]\n\n1. e4 e5 2. Nf3 *\n\n");
    assert!(games == 128_001 && held < 50_000, "{games} games, {held} bytes");
}

#[test]
fn a_game_past_a_limit_is_not_kept() {
    for (head, filler) in [
        ("[Event \"", "x"),
        ("1. e4 {", "x"),
        ("1. e4 {", "{"),
        ("1. e4 ;", "x"),
        ("1. e4 ", "e5 "),
        ("1. e4 ", "("),
    ] {
        let (games, held) = stream(head, filler);
        assert!(games == 2 && held < 400_000, "{head}{filler}: {games} games, {held} bytes");
    }
}

#[test]
fn a_tree_is_lean() {
    let node = size_of::<pgn::Node>();
    assert!(node <= size_of::<Position>() + 48);
    // A game with more bytes than the limit is counted first, so its arena is made once.
    for (moves, notes) in [("Nf3 Nf6 Ng1 Ng8 ", 0), ("Nf3 {a} Nf6 {b} Ng1! Ng8? ", 100)] {
        let text = moves.repeat(4200);
        let game = only_game(&text);
        let mut replay = Replay::default().limits(Limits::default().tree_items(40_000));
        replay.check(&game).unwrap();
        let allocations = measure(|| assert_eq!(replay.tree(&game).unwrap().0.main_line().count(), 16_801));
        assert!((allocations.bytes_max as usize) < 17_000 * (node + notes), "{allocations:?}");
    }
}

#[test]
fn a_description_that_is_loaded_again_costs_no_more_memory() {
    let play = || {
        let mut catalogue = variant_notation::Catalogue::new();
        catalogue.load("[reloaded:chess]\ncustomPiece1 = n:gQ").unwrap();
        assert!(catalogue.variant("sphere/reloaded").unwrap().start().unwrap().has_moves());
    };
    assert!(allocation_counter::measure(play).bytes_current > 10_000);
    assert_eq!(allocation_counter::measure(play).bytes_current, 0);
}
