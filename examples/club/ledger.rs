//! The results file: PGN, of which the players, the round and the result count.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use variant_examples::cli;
use variant_examples::input::Source;
use variant_notation::pgn::{DiagnosticKind, GameResult, RawGame, Replay};

use crate::tournament::{Bye, Game, Pairing, PlayerId, Points, Results, Roster, Round, Score, is_bye};

/// What a results file holds.
#[derive(Default)]
pub struct Ledger {
    pub results: Results,
    /// The last `Event` tag, for new games to carry on.
    pub event: Option<String>,
    /// The line of each game, by its `Round` tag and its players.
    lines: HashMap<(String, [Option<PlayerId>; 2]), u64>,
}

impl Ledger {
    pub fn read(source: Source, roster: &Roster, mut replay: Replay) -> Result<Self> {
        let mut ledger = Self::default();
        source.for_each_game(|file, game| {
            let written = check(file, game, &mut replay)?;
            let added = score(game, written).and_then(|score| ledger.add(game, score, roster));
            added.with_context(|| format!("{file}:{}", game.location()))
        })?;
        Ok(ledger)
    }

    fn add(&mut self, game: &RawGame, score: Option<Score>, roster: &Roster) -> Result<()> {
        let round_tag = game.tag("Round").unwrap_or_default();
        let round = Round::from_tag(&round_tag)?;
        let players = [player(game, "White", roster)?, player(game, "Black", roster)?];
        // A playoff may rightly repeat a game, and without rounds there is no telling.
        if let Round::Number(_) = round
            && let Some(line) = self.lines.insert((round_tag.into_owned(), players), game.location().line())
        {
            bail!("the same players and round are on line {line}: keep one of the two games");
        }
        match players {
            [Some(white), Some(black)] => {
                ensure!(white != black, "{} has both colours", roster[white].name);
                self.results.games.push(Game { round, pairing: Pairing { white, black }, score });
            }
            [Some(player), None] | [None, Some(player)] => {
                ensure!(!matches!(round, Round::Playoff(_)), "the playoff has no byes");
                let side = usize::from(players[0].is_none());
                let points = score.map_or(Points::LOSS, |score| score.points()[side]);
                self.results.byes.push(Bye { round, player, points });
            }
            [None, None] => bail!("a bye needs a player"),
        }
        self.event = game.tag("Event").map(Into::into).or(self.event.take());
        Ok(())
    }
}

/// The player that a tag names, or `None` for the missing opponent in a bye.
fn player(game: &RawGame, tag: &str, roster: &Roster) -> Result<Option<PlayerId>> {
    let name = game.tag(tag).with_context(|| format!("the game has no {tag} tag"))?;
    let times = game.tags().filter(|other| other.name().eq_ignore_ascii_case(tag)).count();
    ensure!(times == 1, "the game has {times} {tag} tags: leave an empty line between games");
    let player = roster.find(&name);
    ensure!(
        player.is_some() || is_bye(&name),
        "unknown player {name:?}: the list of players has no such name"
    );
    Ok(player)
}

/// Replays the moves, and gives the result that ends them.
fn check(file: &str, game: &RawGame, replay: &mut Replay) -> Result<GameResult> {
    let fault = match replay.check(game) {
        Ok(summary) => return Ok(summary.result()),
        Err(fault) => fault,
    };
    let (place, message) = (fault.location(), fault.message());
    // A slip in the moves does not undo a game, so long as the tags are whole and say who won.
    match game.tag("Result").and_then(|text| GameResult::parse(&text)) {
        Some(result) if result != GameResult::Unknown && fault.kind() != DiagnosticKind::BadTag => {
            cli::note(format_args!("{file}:{place}: warning: {message}; the game counts as {result}"));
            Ok(result)
        }
        _ => bail!("{file}:{place}: {message}"),
    }
}

/// The result, from the tag or as `written` after the moves. Either may have been left as `*`.
fn score(game: &RawGame, written: GameResult) -> Result<Option<Score>> {
    let text = game.tag("Result").unwrap_or("*".into());
    let tagged = GameResult::parse(&text)
        .with_context(|| format!("the result {text:?} is not 1-0, 0-1, 1/2-1/2 or *"))?;
    let result = match (tagged, written) {
        (result, GameResult::Unknown) | (GameResult::Unknown, result) => result,
        _ if tagged == written => tagged,
        _ => bail!("the Result tag says {tagged}, but the moves end in {written}"),
    };
    Ok(match result {
        GameResult::WhiteWins => Some(Score::WhiteWins),
        GameResult::BlackWins => Some(Score::BlackWins),
        GameResult::Draw => Some(Score::Draw),
        _ => None,
    })
}
