//! Games that are damaged in ordinary ways read the same or get a diagnostic, and cost no other game.

use crate::damage::{Clean, Damage, assert_nothing_is_lost};
use crate::support::Dice;

fn assert_damage_shows(games: &[Clean]) {
    let mut dice = Dice::new();
    for kind in Damage::ALL {
        let mut reported = 0;
        for _ in 0..300 {
            let three = [(); 3].map(|()| &games[dice.below(games.len())]);
            reported +=
                usize::from(assert_nothing_is_lost(three, kind, |count| dice.below(count)) == Some(true));
        }
        let needs_tags = matches!(kind, Damage::Result | Damage::CutAndJoin);
        assert!(
            reported > 30 || needs_tags && games.iter().all(|game| !game.has_tags()),
            "{kind:?}: {reported}"
        );
    }
}

fn classics() -> Vec<Clean> {
    let games = Clean::all(include_bytes!("../data/classics.pgn"));
    assert_eq!(games.len(), 5);
    games
}

#[test]
fn with_tags() {
    assert_damage_shows(&classics());
}

#[test]
fn without_tags() {
    assert_damage_shows(&classics().iter().filter_map(Clean::bare).collect::<Vec<_>>());
}
