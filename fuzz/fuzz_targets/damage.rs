//! Games that are damaged in ordinary ways lose nothing in silence. The input is only choices.
#![no_main]

#[path = "../../variant-notation/tests/damage/mod.rs"]
mod damage;

use std::sync::LazyLock;

use damage::{Clean, Damage, assert_nothing_is_lost};
use variant_fuzz::Choices;
use variant_notation::prelude::*;

static CLASSICS: LazyLock<Vec<Clean>> =
    LazyLock::new(|| Clean::all(include_bytes!("../../variant-notation/tests/data/classics.pgn")));

const NOTES: [&str; 8] = [
    "",
    "Good.",
    "[%clk 0:01:00]",
    "1. e4 was better",
    "a win, 1-0",
    "(see e4",
    "First.\n\nSecond.",
    "an idea [of sorts]",
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (mut choices, _) = Choices::split(input);
    let (kind, is_bare) = (choices.pick(Damage::ALL.into_iter()), choices.flag());
    let place = choices.number() * 256 + choices.number();
    let [first, classic, last] = [(); 3].map(|()| choices.pick(CLASSICS.iter()).clone());
    let victim = if choices.flag() { Some(classic) } else { invent(&mut choices) };

    let dress = |game: Clean| if is_bare { game.bare() } else { Some(game) };
    if let (Some(first), Some(victim), Some(last)) = (dress(first), victim.and_then(dress), dress(last)) {
        assert_nothing_is_lost([&first, &victim, &last], kind, |count| place % count);
    }
});

/// A game with variations and comments, in which each choice adds a move.
fn invent(choices: &mut Choices) -> Option<Clean> {
    let mut tree = GameTree::new(Chess::new());
    let mut ids = vec![tree.root().id()];
    for _ in 0..choices.number() % 64 {
        let back = choices.number().saturating_sub(200);
        let parent = ids[(ids.len() - 1).saturating_sub(back)];
        let moves =
            Some(tree.node(parent).ok()?.position().legal_moves()).filter(|moves| !moves.is_empty())?;
        let id = tree.add_move(parent, choices.pick(moves.iter().copied())).ok()?;
        if let Some(note) = NOTES.get(choices.number().wrapping_sub(1) % 32) {
            tree.notes_mut(id).ok()?.add_comment(note);
        }
        ids.push(id);
    }
    Clean::all(tree.to_string().as_bytes()).pop()
}
