//! What a player's past rounds allow in the next.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::super::standings::{TieBreak, standings};
use super::super::{Pairing, PlayerId, Points, Results, Roster};

const WHITE: i32 = 1;
const BLACK: i32 = -1;

#[derive(Clone, Debug, Default)]
pub struct Entrant {
    pub player: PlayerId,
    pub points: Points,
    pub had_bye: bool,
    opponents: HashSet<PlayerId>,
    /// Whites less blacks.
    balance: i32,
    /// How many games running had the latest colour, negative if that was black.
    run: i32,
}

/// Everyone in list order, after these games in order of rounds.
pub fn all(roster: &Roster, results: &Results, games: &[(u16, Pairing)]) -> Vec<Entrant> {
    let mut field: Vec<_> = roster.ids().map(|player| Entrant { player, ..Entrant::default() }).collect();
    for row in standings(roster, results, TieBreak::Buchholz) {
        field[row.player.0].points = row.points;
    }
    for bye in &results.byes {
        field[bye.player.0].had_bye = true;
    }
    for &(_, Pairing { white, black }) in games {
        field[white.0].record(WHITE, black);
        field[black.0].record(BLACK, white);
    }
    field
}

impl Entrant {
    fn record(&mut self, colour: i32, opponent: PlayerId) {
        self.opponents.insert(opponent);
        self.balance += colour;
        self.run = if self.run.signum() == colour { self.run + colour } else { colour };
    }

    /// No colour three times running, and none more than two ahead.
    fn may_take(&self, colour: i32) -> bool {
        self.run * colour < 2 && self.balance * colour < 2
    }

    fn may_have_white_against(&self, other: &Self) -> bool {
        self.may_take(WHITE) && other.may_take(BLACK)
    }

    pub fn may_meet(&self, other: &Self) -> bool {
        (self.may_have_white_against(other) || other.may_have_white_against(self))
            && self.player != other.player
            && !self.opponents.contains(&other.player)
    }

    /// The colour that would even the balance, or else alternate; 0 before the first game.
    fn due(&self) -> i32 {
        -if self.balance == 0 { self.run } else { self.balance }.signum()
    }

    pub fn is_due_the_same_colour_as(&self, other: &Self) -> bool {
        self.due() != 0 && self.due() == other.due()
    }

    /// Gives the colours for a game against a player ranked lower.
    pub fn seat(&self, lower: &Self, board: usize) -> Pairing {
        let takes_white = match (self.may_have_white_against(lower), lower.may_have_white_against(self)) {
            (true, true) => match (self.balance, self.run).cmp(&(lower.balance, lower.run)) {
                Ordering::Less => true,
                Ordering::Greater => false,
                Ordering::Equal if self.due() == 0 => board.is_multiple_of(2),
                Ordering::Equal => self.due() == WHITE,
            },
            (allowed, _) => allowed,
        };
        let pairing = Pairing { white: self.player, black: lower.player };
        if takes_white { pairing } else { pairing.reversed() }
    }
}
