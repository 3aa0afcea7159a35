//! The Page playoff of the top four.

use std::cmp::Ordering;
use std::fmt;

use anyhow::{Result, bail, ensure};

use super::standings::Standing;
use super::{Pairing, PlayerId, Results, Roster, Round, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// First against second, for a place in the final.
    Qualifier,
    /// Third against fourth, for a place in the semi-final.
    Eliminator,
    SemiFinal,
    Final,
}

impl Stage {
    pub fn named(name: &str) -> Option<Self> {
        let letters = |name: &str| name.replace(['-', ' '], "").to_lowercase();
        let stages = [Self::Qualifier, Self::Eliminator, Self::SemiFinal, Self::Final];
        stages.into_iter().find(|stage| letters(&stage.to_string()) == letters(name))
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Qualifier => "Qualifier",
            Self::Eliminator => "Eliminator",
            Self::SemiFinal => "Semi-final",
            Self::Final => "Final",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// This game comes next.
    ToPlay(Pairing),
    Playing(Pairing),
    Decided {
        winner: PlayerId,
        loser: PlayerId,
    },
}

/// How far each stage has come, for the stages whose two players are known.
pub fn bracket(roster: &Roster, results: &Results, table: &[Standing]) -> Result<Vec<(Stage, Progress)>> {
    let [first, second, third, fourth, ..] = table else {
        bail!("a Page playoff needs four players, and there are {}", table.len());
    };
    ensure!(results.league().next().is_some(), "no games have been played to seed the playoff");
    if let Some(game) = results.league().find(|game| game.score.is_none()) {
        bail!("the top four are not settled while {} is unfinished", game.pairing.named(roster));
    }

    let mut bracket = Vec::new();
    let mut hold = |stage, white, black| -> Result<_> {
        let progress = progress(roster, results, stage, Pairing { white, black })?;
        bracket.push((stage, progress));
        Ok(if let Progress::Decided { winner, loser } = progress { Some((winner, loser)) } else { None })
    };
    let qualifier = hold(Stage::Qualifier, first.player, second.player)?;
    let eliminator = hold(Stage::Eliminator, third.player, fourth.player)?;
    if let (Some((finalist, second_chance)), Some((survivor, _))) = (qualifier, eliminator)
        && let Some((challenger, _)) = hold(Stage::SemiFinal, second_chance, survivor)?
    {
        hold(Stage::Final, finalist, challenger)?;
    }

    for game in &results.games {
        if let Round::Playoff(stage) = game.round {
            let reached = bracket.iter().any(|&(held, _)| held == stage);
            ensure!(reached, "the {stage} {} comes before its players are known", game.pairing.named(roster));
        }
    }
    Ok(bracket)
}

/// The first win decides a stage. A draw is replayed with the colours reversed.
fn progress(roster: &Roster, results: &Results, stage: Stage, due: Pairing) -> Result<Progress> {
    let mut progress = Progress::ToPlay(due);
    for game in results.games.iter().filter(|game| game.round == Round::Playoff(stage)) {
        let Pairing { white, black } = game.pairing;
        ensure!(
            [due, due.reversed()].contains(&game.pairing),
            "the {stage} is {}, but the results have {}",
            due.named(roster),
            game.pairing.named(roster),
        );
        ensure!(
            matches!(progress, Progress::ToPlay(_)),
            "the {stage} goes on after a game that was not drawn"
        );
        progress = match game.score.map(Score::balance) {
            None => Progress::Playing(game.pairing),
            Some(Ordering::Equal) => Progress::ToPlay(game.pairing.reversed()),
            Some(Ordering::Greater) => Progress::Decided { winner: white, loser: black },
            Some(Ordering::Less) => Progress::Decided { winner: black, loser: white },
        };
    }
    Ok(progress)
}

#[cfg(test)]
mod tests {
    use super::super::standings::{TieBreak, standings};
    use super::super::{played, rated};
    use super::*;

    /// The last stage reached after these games, in a league that ranks p0 to p4 in that order.
    fn latest(games: &[(&str, usize, usize, &str)]) -> Result<(Stage, Progress)> {
        let roster = rated([1900, 1800, 1700, 1600, 1500]);
        let results = played(&[&[("1", 0, 4, "1-0")], games].concat());
        let mut table = standings(&roster, &results, TieBreak::SonnebornBerger);
        table.sort_by_key(|row| row.player);
        Ok(*bracket(&roster, &results, &table)?.last().unwrap())
    }

    fn to_play(white: usize, black: usize) -> Progress {
        Progress::ToPlay(Pairing { white: PlayerId(white), black: PlayerId(black) })
    }

    #[test]
    fn the_loser_of_the_top_game_has_a_second_chance() {
        let games = [
            ("Qualifier", 0, 1, "0-1"),
            ("Eliminator", 2, 3, "0-1"),
            ("Semi-final", 0, 3, "1-0"),
            ("Final", 1, 0, "0-1"),
        ];
        assert_eq!(latest(&games[..1]).unwrap(), (Stage::Eliminator, to_play(2, 3)));
        assert_eq!(latest(&games[..2]).unwrap(), (Stage::SemiFinal, to_play(0, 3)));
        assert_eq!(latest(&games[..3]).unwrap(), (Stage::Final, to_play(1, 0)));
        let decided = Progress::Decided { winner: PlayerId(0), loser: PlayerId(1) };
        assert_eq!(latest(&games).unwrap(), (Stage::Final, decided));
    }

    #[test]
    fn a_draw_is_replayed_with_the_colours_reversed() {
        assert_eq!(latest(&[("Eliminator", 2, 3, "1/2-1/2")]).unwrap(), (Stage::Eliminator, to_play(3, 2)));
    }

    #[test]
    fn games_that_do_not_fit_the_bracket_are_refused() {
        let refusal = |games| latest(games).unwrap_err().to_string();
        assert!(refusal(&[("Qualifier", 0, 2, "1-0")]).contains("is p0 - p1, but the results have p0 - p2"));
        assert!(refusal(&[("Final", 0, 1, "1-0")]).contains("before its players are known"));
        assert!(refusal(&[("Qualifier", 0, 1, "1-0"), ("Qualifier", 1, 0, "1-0")]).contains("not drawn"));
        assert!(refusal(&[("2", 1, 2, "*")]).contains("p1 - p2 is unfinished"));
    }
}
