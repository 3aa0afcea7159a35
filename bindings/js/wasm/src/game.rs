//! What is asked of a game, and done to it. `now` is the time in milliseconds, which matters only if it has a clock.

use std::time::Duration;

use serde_json::json;
use variant_bindings::ending::Ending;
use variant_bindings::fault::parse;
use variant_bindings::moves::{Tongue, uci};
use variant_bindings::{Fault, game, start};
use variant_notation::wide::prelude::*;
use variant_notation::{GameError, Timed, Timestamp};
use wasm_bindgen::prelude::*;

use crate::catalogue::with_catalogue;
use crate::position::{self, viewer_named};
use crate::ring::Ring;
use crate::{Result, moves};

pub struct Held {
    game: Game,
    style: UciStyle,
    tongue: Tongue,
    language: Option<String>,
}

impl Held {
    fn at(&mut self, now: f64) -> Result<(Timed<'_, Game>, &Tongue)> {
        Ok((game::at(&mut self.game, timestamp(now)?)?, &self.tongue))
    }

    fn act(
        &mut self,
        now: f64,
        action: impl FnOnce(&mut Game) -> std::result::Result<(), GameError>,
    ) -> Result<()> {
        let (mut game, tongue) = self.at(now)?;
        Ok(action(&mut game).map_err(|error| Fault::of_game(&error, &tongue.wording))?)
    }
}

thread_local! {
    /// `src/resident_game.ts` saves a game before its place here is taken.
    static GAMES: Ring<Held> = const { Ring::new(256) };
}

fn timestamp(now: f64) -> Result<Timestamp> {
    let refusal = || Fault::argument("timer", format_args!("{now} is not a time in milliseconds"));
    Ok((0.0..1e18).contains(&now).then(|| Timestamp::from_millis(now as u64)).ok_or_else(refusal)?)
}

pub fn keep(game: Game, style: UciStyle) -> f64 {
    GAMES.with(|ring| ring.add(Held { game, style, tongue: Tongue::default(), language: None }))
}

#[wasm_bindgen]
pub fn game_new(start: f64, laws: Option<String>, clock: Option<String>, now: f64) -> Result<f64> {
    let (start, now) = (position::held(start)?, timestamp(now)?);
    Ok(keep(game::new(start.position, laws.as_deref(), clock.as_deref().map(|it| (it, now)))?, start.style))
}

#[wasm_bindgen]
pub fn game_load(catalogue: Option<f64>, saved: &str, is_chess960: bool) -> Result<f64> {
    let game = with_catalogue(catalogue, |it| Ok(game::load(&it.catalogue, &it.text, saved)?))?;
    let style = start::uci_style(is_chess960 || start::is_shuffled(game.start()));
    Ok(keep(game, style))
}

methods! { GAMES, it =>
    fn game_set_language(language: Option<String>) -> () {
        (it.tongue, it.language) = (Tongue::new(language.as_deref())?, language);
    }
    fn game_save() -> String { game::save(&it.game)? }
    fn game_start() -> String { position::arguments(it.game.start(), it.style) }
    fn game_has_clock() -> bool { it.game.clock().is_some() }
    fn game_tell_time(now: f64) -> () { it.act(now, |_| Ok(()))? }

    fn game_position() -> f64 { position::keep(it.game.position().clone(), it.style) }
    fn game_line() -> Vec<u32> { it.game.moves().iter().map(|mv| mv.to_bits()).collect() }
    fn game_fen() -> String { it.game.position().fen() }
    fn game_is_whites_turn() -> bool { it.game.position().turn() == Color::White }
    fn game_repetitions() -> u32 { it.game.repetitions() }
    fn game_is_over() -> bool { it.game.outcome().is_some() }
    fn game_outcome() -> Option<String> { it.game.outcome().map(|outcome| crate::json(Ending::new(outcome, &it.tongue.wording))) }
    fn game_pending() -> String { crate::json((it.game.actor(), it.game.pointed())) }
    fn game_view(color: &str) -> String { crate::json(it.game.view_for(parse("color", color)?)) }
    fn game_time_left(color: &str) -> Option<f64> {
        let color = parse("color", color)?;
        it.game.clock().and_then(|clock| clock.left(color)).map(|left| left.as_millis() as f64)
    }
    fn game_history(viewer: Option<String>, notation: Option<String>) -> String {
        let (game, viewer) = (&it.game, viewer_named(viewer)?);
        let style = moves::style_for(game.start(), it.language.as_deref(), notation.as_deref())?;
        let seen: Vec<_> = match viewer {
            Some(viewer) => game.history_for(viewer).skip(1).map(|(mv, _)| mv).collect(),
            None => game.moves().iter().copied().map(Some).collect(),
        };
        let ply = |(before, mv): (&Position, Option<Move>)| json!({
            "number": before.move_number(),
            "color": before.turn(),
            "uci": mv.map(|mv| uci(before, mv, it.style)),
            "san": mv.and_then(|mv| Some(style.write(before, mv).ok()?.to_string())),
            "from": mv.and_then(Move::from),
            "to": mv.filter(|mv| !mv.is_null()).map(Move::to),
        });
        crate::json(game.positions().iter().zip(seen).map(ply).collect::<Vec<_>>())
    }
    fn game_moves() -> String { crate::json(game::moves(&it.game, it.style)) }

    fn game_move_codes() -> Vec<u16> { moves::codes(&game::legal_moves(&it.game)) }
    fn game_move_text(index: usize) -> Option<String> { moves::text(it.game.position(), &game::legal_moves(&it.game), index, it.style) }
    fn game_move_details(notation: Option<String>) -> String {
        let style = moves::style_for(it.game.position(), it.language.as_deref(), notation.as_deref())?;
        moves::details(it.game.position(), &game::legal_moves(&it.game), it.style, &style)?
    }
    fn game_destinations(color: &str) -> String { crate::json(it.game.view_for(parse("color", color)?).destinations()) }
    fn game_premoves(color: &str) -> String { crate::json(it.game.view_for(parse("color", color)?).premoves()) }
    fn game_claims(announced: Option<String>) -> String { crate::json(game::claims(&it.game, announced.as_deref(), &it.tongue)?) }

    fn game_play(now: f64, text: &str, by: Option<String>) -> () {
        let (mut game, tongue) = it.at(now)?;
        game::play(&mut game, text, viewer_named(by)?, tongue)?
    }
    fn game_point(now: f64, square: &str, by: Option<String>) -> () {
        let square = start::square(it.game.position().board(), square)?;
        let player = viewer_named(by)?.unwrap_or(it.game.position().turn());
        it.act(now, |game| game.player(player).point(square).map(drop))?
    }
    fn game_claim(now: f64, claim: Option<String>, announced: Option<String>, by: Option<String>) -> () {
        let (mut game, tongue) = it.at(now)?;
        game::claim(&mut game, claim.as_deref(), announced.as_deref(), viewer_named(by)?, tongue)?
    }
    fn game_undo(now: f64) -> () { it.act(now, Game::undo)? }
    fn game_abort(now: f64) -> () { it.act(now, Game::abort)? }
    fn game_pause_clock(now: f64) -> () { it.act(now, Game::pause_clock)? }
    fn game_start_clock(now: f64) -> () { it.act(now, Game::start_clock)? }
    fn game_adjudicate(now: f64, winner: Option<String>) -> () {
        let winner = viewer_named(winner)?;
        it.act(now, |game| game.adjudicate(winner))?
    }
    fn game_add_time(now: f64, color: &str, milliseconds: f64) -> () {
        let refused = |_| Fault::argument("milliseconds", format_args!("{milliseconds} is not a time of 0 or more"));
        let (color, time) = (parse("color", color)?, Duration::try_from_secs_f64(milliseconds / 1000.0).map_err(refused)?);
        it.act(now, |game| game.add_time(color, time))?
    }
}

macro_rules! actions_of_a_player {
    ($($name:ident $action:ident),+) => {$(
        methods! { GAMES, it =>
            fn $name(now: f64, color: &str) -> () {
                let color = parse("color", color)?;
                it.act(now, |game| game.$action(color))?
            }
        }
    )+};
}

actions_of_a_player! {
    game_resign resign, game_time_out time_out,
    game_offer_draw offer_draw, game_accept_draw accept_draw, game_decline_draw decline_draw,
    game_offer_takeback offer_takeback, game_accept_takeback accept_takeback, game_decline_takeback decline_takeback
}
