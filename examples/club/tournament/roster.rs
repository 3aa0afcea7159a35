//! The club's players.

use std::collections::HashMap;
use std::ops::Index;

use anyhow::{Result, bail, ensure};
use unicode_normalization::UnicodeNormalization;

/// It keeps the rounds of a double round robin within 16 bits.
const MOST_PLAYERS: usize = 10_000;

/// A player's place in the list, which is also their number in the Berger tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub(super) usize);

/// An Elo rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub u16);

#[derive(Debug, PartialEq)]
pub struct Player {
    pub name: String,
    pub rating: Rating,
}

/// The players in the order of the club's list, no two with one name.
#[derive(Debug, Default, PartialEq)]
pub struct Roster {
    players: Vec<Player>,
    by_name: HashMap<String, PlayerId>,
}

impl Roster {
    pub fn add(&mut self, name: &str, rating: Rating) -> Result<()> {
        ensure!(self.len() < MOST_PLAYERS, "there are more players than the limit of {MOST_PLAYERS}");
        let name = tidy(name);
        ensure!(!name.is_empty(), "a player has no name");
        ensure!(!name.contains(char::is_control), "the name {name:?} holds a control character");
        ensure!(!is_bye(&name), "{name:?} cannot be a player: in the results that name marks a bye");
        if let Some(twin) = self.find(&name) {
            bail!("{:?} is listed twice", self[twin].name);
        }
        self.by_name.insert(name.to_lowercase(), PlayerId(self.players.len()));
        self.players.push(Player { name, rating });
        Ok(())
    }

    /// Looks a name up, whatever its case, its spacing and the encoding of its accents.
    pub fn find(&self, name: &str) -> Option<PlayerId> {
        self.by_name.get(&tidy(name).to_lowercase()).copied()
    }

    pub fn len(&self) -> usize {
        self.players.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = PlayerId> + use<> {
        (0..self.len()).map(PlayerId)
    }
}

impl Index<PlayerId> for Roster {
    type Output = Player;

    fn index(&self, id: PlayerId) -> &Player {
        &self.players[id.0]
    }
}

/// Whether this name stands for the missing opponent in a bye.
pub fn is_bye(name: &str) -> bool {
    name.trim().eq_ignore_ascii_case("bye")
}

fn tidy(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_however_it_was_typed() {
        let mut roster = Roster::default();
        roster.add("Zoë  Zug", Rating(1500)).unwrap();
        assert_eq!(roster.find(" zoe\u{308}\u{a0}ZUG"), Some(PlayerId(0)));
        assert_eq!(roster.find("Zoe Zug"), None);
    }

    #[test]
    fn names_that_would_mislead_are_refused() {
        let mut roster = Roster::default();
        roster.add("Ann", Rating(1500)).unwrap();
        for (name, cause) in [("ANN", "twice"), (" ", "no name"), ("Bye", "bye"), ("a\x1b[2J", "control")] {
            assert!(roster.add(name, Rating(1500)).unwrap_err().to_string().contains(cause), "{name:?}");
        }
    }
}
