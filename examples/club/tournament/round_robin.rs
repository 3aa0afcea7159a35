//! Everyone meets everyone, in the order of the Berger tables.

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};

use super::{Pairing, PlayerId, Results, Roster, RoundPlan};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cycles {
    Single,
    /// A second time through, with the colours reversed.
    Double,
}

impl Cycles {
    /// How many games that makes in all.
    pub fn games(self, players: usize) -> usize {
        players * players.saturating_sub(1) / if self == Self::Single { 2 } else { 1 }
    }
}

/// The first round that the results do not hold in full, less the games that they do hold.
pub fn next_round(roster: &Roster, results: &Results, cycles: Cycles) -> Result<RoundPlan> {
    let games = results.by_round(roster)?;
    let mut recorded = HashSet::new();
    for round in games.chunk_by(|a, b| a.0 == b.0) {
        let plan = plan(roster.len(), cycles, round[0].0);
        let due: HashSet<_> = plan.into_iter().flat_map(|plan| plan.pairings).collect();
        for &(number, pairing) in round {
            ensure!(
                due.contains(&pairing),
                "the Berger table for these {} players has no game {} in round {number}: \
                 is this the right system, and is the list of players as it was for round 1?",
                roster.len(),
                pairing.named(roster),
            );
            recorded.insert(pairing);
        }
    }
    let mut rounds = 0;
    for mut round in schedule(roster.len(), cycles) {
        round.pairings.retain(|pairing| !recorded.contains(pairing));
        if !round.pairings.is_empty() {
            return Ok(round);
        }
        rounds += 1;
    }
    bail!("the round robin has no round left: all {rounds} are paired")
}

/// Each round is made when it is needed: a large field has millions of games.
fn schedule(players: usize, cycles: Cycles) -> impl Iterator<Item = RoundPlan> {
    (1..=u16::MAX).map_while(move |number| plan(players, cycles, number))
}

/// The round with this number, if there are so many.
fn plan(players: usize, cycles: Cycles, number: u16) -> Option<RoundPlan> {
    // An odd field gains a seat; whoever meets it has the bye.
    let seats = players.next_multiple_of(2);
    let (index, cycle) = (usize::from(number).checked_sub(1)?, seats.checked_sub(1)?);
    let mut pairings = match cycles {
        // Left in order, the turn between the cycles would give someone one colour three times running.
        Cycles::Double if cycle >= 3 && (cycle - 2..cycle).contains(&index) => {
            berger_round(seats, 2 * cycle - 3 - index)
        }
        _ if index < cycle => berger_round(seats, index),
        Cycles::Double if index < 2 * cycle => {
            berger_round(seats, index - cycle).into_iter().map(Pairing::reversed).collect()
        }
        _ => return None,
    };
    let bye = (players < seats).then(|| pairings.remove(0)).map(|game| game.white.min(game.black));
    Some(RoundPlan { number, pairings, bye })
}

/// The last seat stays on the first board. The others form a ring, which turns half way each round.
fn berger_round(seats: usize, round: usize) -> Vec<Pairing> {
    let ring = seats - 1;
    let seat = |steps: usize| PlayerId((round * seats / 2 + steps) % ring);
    let first = Pairing { white: seat(0), black: PlayerId(ring) };
    let first = if round.is_multiple_of(2) { first } else { first.reversed() };
    let others = (1..seats / 2).map(|board| Pairing { white: seat(board), black: seat(ring - board) });
    std::iter::once(first).chain(others).collect()
}

#[cfg(test)]
mod tests {
    use super::super::{played, rated};
    use super::*;

    fn written(round: &RoundPlan) -> String {
        let games = round.pairings.iter().map(|game| format!("{}-{}", game.white.0 + 1, game.black.0 + 1));
        games.collect::<Vec<_>>().join(" ")
    }

    fn colours(schedule: &[RoundPlan], player: PlayerId) -> String {
        let games = schedule.iter().flat_map(|round| &round.pairings);
        let own = games.filter(|game| game.players().contains(&player));
        own.map(|game| if game.white == player { 'W' } else { 'B' }).collect()
    }

    #[test]
    fn six_players_follow_the_berger_table() {
        let table: Vec<_> = schedule(6, Cycles::Single).map(|round| written(&round)).collect();
        assert_eq!(table, ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]);
    }

    #[test]
    fn every_field_from_3_to_60_is_paired_fairly() {
        for players in 3..=60 {
            for (cycles, times) in [(Cycles::Single, 1), (Cycles::Double, 2)] {
                let schedule: Vec<_> = schedule(players, cycles).collect();
                let everyone: Vec<_> = (0..players).map(PlayerId).collect();
                for round in &schedule {
                    let games = round.pairings.iter().flat_map(|game| game.players());
                    let mut seated: Vec<_> = games.chain(round.bye).collect();
                    seated.sort();
                    assert_eq!(seated, everyone);
                }
                let games: HashSet<_> = schedule.iter().flat_map(|round| round.pairings.clone()).collect();
                assert_eq!(games.len(), cycles.games(players));
                assert!(games.iter().all(|game| games.contains(&game.reversed()) == (times == 2)));
                for player in everyone {
                    let colours = colours(&schedule, player);
                    assert_eq!(colours.len(), times * (players - 1));
                    assert!(colours.matches('W').count().abs_diff(colours.matches('B').count()) <= 1);
                    let runs = colours.contains("WWW") || colours.contains("BBB");
                    assert!(!runs, "{players} players, {player:?}: {colours}");
                }
            }
        }
    }

    #[test]
    fn the_next_round_is_the_first_with_a_game_missing() {
        let next = |games| next_round(&rated([1500; 4]), &played(games), Cycles::Single).unwrap();
        assert_eq!(written(&next(&[("1", 0, 3, "1-0")])), "2-3");
        assert_eq!(written(&next(&[("1", 0, 3, "1-0"), ("1", 1, 2, "*")])), "4-3 1-2");
    }

    #[test]
    fn results_that_do_not_fit_the_table_are_refused() {
        let refusal = |games| next_round(&rated([1500; 2]), &played(games), Cycles::Single).unwrap_err();
        assert!(refusal(&[("1", 1, 0, "1-0")]).to_string().contains("no game p1 - p0 in round 1"));
        assert!(refusal(&[("1", 0, 1, "1-0")]).to_string().contains("no round left"));
        assert!(refusal(&[("?", 0, 1, "1-0")]).to_string().contains("Round tag"));
    }
}
