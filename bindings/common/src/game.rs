//! A game's actions, given as text and at a time.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};
use variant_notation::wide::prelude::*;
use variant_notation::wide::{Catalogue, MoveList};
use variant_notation::{Clock, GameError, TimeControl, Timed, Timestamp};

use crate::fault::parse;
use crate::moves::{Tongue, uci};
use crate::{Class, Fault, Result};

/// Reads a value by the name that it has in a saved game, such as a claim's `fifty-moves`.
pub fn named<T: DeserializeOwned>(argument: &str, name: &str) -> Result<T> {
    T::deserialize(StrDeserializer::<Error>::new(name)).map_err(|error| Fault::argument(argument, error))
}

pub fn duration(argument: &str, seconds: f64) -> Result<Duration> {
    let refused = |_| Fault::argument(argument, format_args!("{seconds} is not a time of 0 seconds or more"));
    Duration::try_from_secs_f64(seconds).map_err(refused)
}

/// A game whose clock, if it has a time control, starts now.
pub fn new(start: Position, laws: Option<&str>, clock: Option<(&str, Timestamp)>) -> Result<Game> {
    let game =
        Game::new(start).with_laws(laws.map(|name| named("laws", name)).transpose()?.unwrap_or_default());
    Ok(match clock {
        Some((control, now)) => game.with_clock(parse::<TimeControl>("clock", control)?, now),
        None => game,
    })
}

/// `descriptions` is the text that the catalogue was loaded from.
pub fn load(catalogue: &Catalogue, descriptions: &str, json: &str) -> Result<Game> {
    let load_with = |catalogue: &Catalogue| {
        let mut text = serde_json::Deserializer::from_str(json);
        catalogue.deserialize(&mut text).and_then(|game| text.end().map(|()| game))
    };
    // A described game of an early format may have ended by a ruling that only the narrow types still know.
    let load_as_narrow = |error| {
        let version =
            serde_json::from_str::<serde_json::Value>(json).ok().and_then(|it| it["version"].as_u64());
        if !matches!(version, Some(1 | 2)) {
            return Err(error);
        }
        let mut narrow = Catalogue::new().preferring_narrow();
        let _ = narrow.load(descriptions);
        load_with(&narrow)
    };
    let refusal =
        |error| Fault::new(Class::Game, "bad-save", format_args!("the game cannot be loaded: {error}"));
    load_with(catalogue).or_else(load_as_narrow).map_err(refusal)
}

pub fn save(game: &Game) -> Result<String> {
    serde_json::to_string(game).map_err(|error| Fault::new(Class::Game, "bad-save", error))
}

/// Tells the game the time. A system's clock can be set back, and the game's then stands still until it has caught up.
pub fn at(game: &mut Game, now: Timestamp) -> Result<Timed<'_, Game>> {
    let now = game.clock().map_or(now, |clock| now.max(Clock::as_of(clock)));
    Ok(game.at(now)?)
}

/// The moves so far, as UCI.
pub fn moves(game: &Game, style: UciStyle) -> Vec<String> {
    game.positions().iter().zip(game.moves()).map(|(before, &mv)| uci(before, mv, style)).collect()
}

/// The moves that can be played or chosen now.
pub fn legal_moves(game: &Game) -> MoveList {
    match (game.outcome(), game.pointed()) {
        (Some(_), _) => MoveList::default(),
        (None, Some(target)) => game.position().choices(target),
        (None, None) => game.position().legal_moves(),
    }
}

/// Plays a move, or several parts of one turn with commas between them. If any part is refused, none is played.
/// In Ambiguous Chess it points at the move's square, or chooses the move.
pub fn play(game: &mut Game, text: &str, player: Option<Color>, tongue: &Tongue) -> Result<()> {
    let player = player.or(game.actor()).unwrap_or(game.position().turn());
    let before = text.contains(',').then(|| game.clone());
    let worded = |error: GameError| Fault::of_game(&error, &tongue.wording);
    let played = text.split(',').try_for_each(|part| {
        // This comes before reading, whose errors would tell of the opponent's pieces in fog.
        game.player(player).check_turn().map_err(worded)?;
        let mv = tongue.read_next(game, part.trim())?;
        let is_plain = game.position().chooser() == game.position().turn();
        let mut player = game.player(player);
        if is_plain { player.play(mv) } else { player.play_uci(mv.into()) }.map_err(worded)
    });
    if let (Err(_), Some(before)) = (&played, before) {
        *game = before;
    }
    played
}

/// The player to move makes a claim, with a move to announce if it takes one. Without a name, it is the first that holds.
pub fn claim(
    game: &mut Game,
    name: Option<&str>,
    announced: Option<&str>,
    player: Option<Color>,
    tongue: &Tongue,
) -> Result<()> {
    let (mover, worded) =
        (game.position().turn(), |error: GameError| Fault::of_game(&error, &tongue.wording));
    player.map_or(Ok(()), |player| game.player(player).check_turn()).map_err(worded)?;
    let intended = announced.map(|text| tongue.read_next(game, text)).transpose()?;
    let first = intended.map_or_else(|| game.claims().next(), |mv| game.claims_with(mv).next());
    let claim = name.map(|name| named("claim", name)).transpose()?.or(first);
    let claim =
        claim.ok_or_else(|| Fault::new(Class::Game, "unfounded-claim", "there is nothing to claim"))?;
    game.player(player.unwrap_or(mover)).claim(claim, intended).map_err(worded)
}

/// The names of the claims that hold now, or after an announced move.
pub fn claims(game: &Game, announced: Option<&str>, tongue: &Tongue) -> Result<Vec<String>> {
    let claims: Vec<_> = match announced {
        Some(text) => game.claims_with(tongue.read_next(game, text)?).collect(),
        None => game.claims().collect(),
    };
    let name = |claim| serde_json::to_value(claim).ok()?.as_str().map(String::from);
    Ok(claims.into_iter().filter_map(name).collect())
}

/// The game as a tree. Other programs need the tag of Chess960 to read its castling.
pub fn tree(game: &Game, uci_style: UciStyle) -> Result<GameTree> {
    let mut tree = GameTree::from(game);
    if uci_style == UciStyle::KingTakesRook && game.start().variant() == Variant::CHESS {
        tree.set_tag("Variant", "Chess960")?;
    }
    Ok(tree)
}

/// Sets a tag. `Result` sets the result.
pub fn set_tag(tree: &mut GameTree, name: &str, value: &str) -> Result<()> {
    if tree.tag(name) == Some(value) {
        return Ok(());
    }
    if !name.eq_ignore_ascii_case("Result") {
        return Ok(tree.set_tag(name, value)?);
    }
    let result = pgn::GameResult::parse(value);
    let result = result.ok_or_else(|| Fault::argument("Result", "it must be 1-0, 0-1, 1/2-1/2 or *"))?;
    let on_board = tree.main_line().last().and_then(|end| end.position().outcome());
    if let Some(outcome) = on_board.filter(|&outcome| result != Some(outcome).into()) {
        return Err(Fault::argument("Result", format_args!("the board shows another: {outcome}")));
    }
    tree.set_result(result);
    Ok(())
}
