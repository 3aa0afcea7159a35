//! Games that have been entered twice.

use std::collections::HashMap;

use anyhow::{Result, bail};
use variant_core::Key;

use crate::tournament::{PlayerId, Roster, Round, Score};

/// White and Black; `None` is the missing opponent in a bye.
type Players = [Option<PlayerId>; 2];

#[derive(Clone, Copy)]
pub struct Entry {
    pub line: u64,
    pub round: Round,
    pub players: Players,
    pub score: Option<Score>,
}

/// The games so far. Pairs of players are sorted, so that swapped colours hide nothing.
#[derive(Default)]
pub struct Repeats {
    latest: HashMap<Players, Entry>,
    by_round: HashMap<(Players, u16), u64>,
    by_player: HashMap<(PlayerId, u16), u64>,
    by_ending: HashMap<(Players, (Key, usize)), u64>,
}

impl Repeats {
    /// Refuses a game that is surely there already, and returns a warning for one that may be.
    pub fn add(
        &mut self,
        entry: Entry,
        ending: Option<(Key, usize)>,
        roster: &Roster,
    ) -> Result<Option<String>> {
        let (mut pair, mut doubt) = (entry.players, None);
        pair.sort();
        if let Round::Number(number) = entry.round {
            if let Some(line) = self.by_round.insert((pair, number), entry.line) {
                bail!("the same players and round are on line {line}: keep one of the two games");
            }
            for player in pair.into_iter().flatten() {
                if let Some(line) = self.by_player.insert((player, number), entry.line) {
                    doubt = Some(format!(
                        "{} is also in round {number} on line {line}; both count",
                        roster[player].name
                    ));
                }
            }
        }
        let same_moves = ending.and_then(|ending| self.by_ending.insert((pair, ending), entry.line));
        let earlier = self.latest.insert(pair, entry).filter(|earlier| match (earlier.round, entry.round) {
            (Round::Unknown, Round::Playoff(_)) | (Round::Playoff(_), Round::Unknown) => false,
            (Round::Unknown, _) | (_, Round::Unknown) => true,
            // A stage goes on only after a draw, and then with the colours reversed.
            (Round::Playoff(_), _) if earlier.round == entry.round => {
                earlier.players == entry.players
                    || !earlier.score.is_some_and(|score| score.balance().is_eq())
            }
            _ => false,
        });
        let twin = same_moves.or(earlier.map(|earlier| earlier.line));
        Ok(twin.map(|line| format!("this may be the game on line {line} again; both count")).or(doubt))
    }
}
