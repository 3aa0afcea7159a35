//! The wide position and its games. Wherever the narrow type can play the same variant, it is the referee.

mod games;
mod general;
mod misuse;
#[cfg(feature = "move-index")]
mod move_index;
#[cfg(feature = "serde")]
mod saved;
mod twins;

use std::sync::LazyLock;

use variant_core::wide::prelude::*;
use variant_core::{Catalogue, Playable, wide};

/// Narrow positions, each with a wide one that must behave as it does. That is the same position for every narrow variant,
/// and a general position for every built-in description.
static TWINS: LazyLock<Vec<(variant_core::Position, Position)>> = LazyLock::new(|| {
    let starts = variant_core::Variant::all().filter_map(|variant| variant.start().ok());
    let held =
        starts.flat_map(|start| some_positions(start).step_by(3)).map(|narrow| (narrow, narrow.into()));
    let mut twins: Vec<_> = held.collect();

    // With `chess960`, only a general position would write its FEN as Shredder does.
    let sections = include_str!("../../../src/rules/described/built_in.ini").lines();
    for name in sections.filter_map(|line| line.strip_prefix('[')?.split([':', ']']).next()) {
        let (mut narrow, mut wide, text) =
            (Catalogue::new(), wide::Catalogue::new(), format!("[twin:{name}]\nchess960 = false"));
        narrow.load(&text).and(wide.load(&text)).unwrap();
        for name in ["twin", "cylinder/twin", "sphere/twin"] {
            let Some(start) = narrow.variant(name).ok().and_then(|it| it.start().ok()) else { continue };
            let general = wide.variant(name).unwrap();
            twins.extend(some_positions(start).map(|it| (it, general.parse_fen(&it.fen()).unwrap())));
        }
    }
    twins
});

/// Positions of every built-in variant that the narrow types do not hold.
static GENERAL: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let starts = Variant::all().filter(|it| it.as_narrow().is_none()).filter_map(|it| it.start().ok());
    starts.flat_map(some_positions).collect()
});

/// A few positions of a random game. Those with a check or an en passant square are likelier to be among them.
fn some_positions<P: Playable>(start: P) -> impl Iterator<Item = P> {
    let seed = start.variant().to_string().bytes().chain(start.fen().bytes()).map(u64::from).sum();
    let mut ply = 0;
    let game = std::iter::successors(Some(start), move |position| {
        ply += 1;
        let moves = position.legal_moves();
        Some(position.after_unchecked(*moves.get(dice(&[seed, ply], moves.len().max(1)))?))
    });
    let is_notable = |position: &P| position.is_check() || position.fen().split(' ').nth(3) != Some("-");
    let chosen = game
        .take(140)
        .zip(0..)
        .filter(move |(it, ply)| dice(&[*ply, seed], if is_notable(it) { 6 } else { 25 }) == 0);
    chosen.map(|(position, _)| position)
}

/// A number below `bound` that depends on the seeds alone.
fn dice(seeds: &[u64], bound: usize) -> usize {
    (Key::of_state(seeds).to_bits() % bound as u64) as usize
}

/// The items as text, sorted and parted by spaces.
fn sorted(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut texts: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    texts.sort();
    texts.join(" ")
}

/// A text without the marks of promoted pawns, which in makruk only a general position writes.
fn unmarked(text: impl ToString) -> String {
    text.to_string().replace('~', "")
}

/// A position of a built-in variant, or of the section `[own:…]` that stands in place of its name.
#[track_caller]
fn position(name: &str, fen: &str) -> Position {
    let mut catalogue = wide::Catalogue::new();
    let name = if name.starts_with('[') { catalogue.load(name).map(|()| "own").unwrap() } else { name };
    catalogue.variant(name).unwrap().parse_fen(fen).unwrap()
}

#[track_caller]
fn play(game: &mut Game, moves: &str) {
    for text in moves.split_whitespace() {
        game.play(game.position().parse_uci(text).unwrap()).unwrap();
    }
}
