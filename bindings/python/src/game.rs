//! `Game`

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use pyo3::types::{PyList, PyTuple};
use variant_bindings::moves::{self, Tongue};
use variant_bindings::{Class, Fault, game, start};
use variant_notation::pgn::GameResult;
use variant_notation::{Timestamp, wide};

use crate::arguments::Side;
use crate::catalogue::{Catalogue, Context};
use crate::error::{self, Error, Result};
use crate::position::{Position, uci_list};
use crate::tree::GameTree;

/// A game with its history, which knows of repetition, claims, offers and clocks. A refused action changes nothing.
///
/// The first four arguments are those of Position. `clock` is a time control as in PGN, such as "300+2", and starts at
/// once. The game then reads the time from `timer`, a function that gives seconds, which is time.time unless you name
/// another. `laws` is "online" or "fide".
#[pyclass(frozen, module = "variant_chess")]
pub struct Game {
    inner: Mutex<wide::Game>,
    has_clock: bool,
    timer: Option<Py<PyAny>>,
    context: Context,
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (variant = "chess", fen = None, *, start = None, catalogue = None, clock = None, timer = None, laws = "online"))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn new(
        py: Python<'_>,
        variant: &str,
        fen: Option<&str>,
        start: Option<&Bound<'_, PyAny>>,
        catalogue: Option<Py<Catalogue>>,
        clock: Option<&str>,
        timer: Option<Py<PyAny>>,
        laws: &str,
    ) -> Result<Self> {
        let Position { inner, context } = Position::new(variant, fen, start, catalogue)?;
        let clock = clock.map(|control| now(py, timer.as_ref()).map(|now| (control, now))).transpose()?;
        Ok(Self::of(game::new(inner, Some(laws), clock)?, timer, context))
    }

    /// Loads a game that `to_json` has saved, here or in Rust or JavaScript. A clock that was running has run on.
    ///
    /// If the game had a `timer` of its own, pass one that counts from the same moment. `chess960` is needed only for the
    /// usual start or a FEN, to have castling written as the king's move onto its rook.
    #[staticmethod]
    #[pyo3(signature = (text, catalogue = None, timer = None, chess960 = false))]
    fn from_json(
        text: &str,
        catalogue: Option<Py<Catalogue>>,
        timer: Option<Py<PyAny>>,
        chess960: bool,
    ) -> Result<Self> {
        let mut context = Context::new(catalogue, chess960);
        let game = context.with_catalogue(|names| game::load(names, context.descriptions(), text))?;
        context.uci_style = start::uci_style(chess960 || start::is_shuffled(game.start()));
        Ok(Self::of(game, timer, context))
    }

    /// All of the game, as text that every later release can load.
    fn to_json(&self, py: Python<'_>) -> Result<String> {
        self.act(py, |game| game::save(game))
    }

    /// The name of its variant.
    #[getter]
    fn variant(&self, py: Python<'_>) -> String {
        start::name(&self.lock(py).start().variant())
    }

    /// The position now.
    #[getter]
    fn position(&self, py: Python<'_>) -> Position {
        self.wrap(self.lock(py).position())
    }

    /// The start, and the position after each move.
    #[getter]
    fn positions(&self, py: Python<'_>) -> Vec<Position> {
        self.lock(py).positions().iter().map(|position| self.wrap(position)).collect()
    }

    /// The moves so far, as UCI.
    #[getter]
    fn moves(&self, py: Python<'_>) -> Vec<String> {
        game::moves(&self.lock(py), self.context.uci_style)
    }

    /// The player to move: WHITE, which is True, or BLACK.
    #[getter]
    fn turn(&self, py: Python<'_>) -> Side {
        Side(self.lock(py).position().turn())
    }

    /// The FEN of the position now.
    fn fen(&self, py: Python<'_>) -> String {
        self.lock(py).position().fen()
    }

    /// The moves that `play` takes now, as UCI. There are none once the game is over.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let (position, moves) =
            self.act(py, |game| Ok((game.position().clone(), game::legal_moves(game))))?;
        uci_list(py, &position, &moves, &self.context)
    }

    /// Plays a move, given in UCI or any other notation. A server names the player in `by`, to refuse a move out of turn.
    ///
    /// In Ambiguous Chess, the mover's call points at the move's square, and the opponent's call chooses the move.
    #[pyo3(signature = (r#move, *, by = None, language = None))]
    fn play(&self, py: Python<'_>, r#move: &str, by: Option<Side>, language: Option<&str>) -> Result<()> {
        let tongue = Tongue::new(language)?;
        self.act(py, |game| game::play(game, r#move, by.map(|side| side.0), &tongue))
    }

    /// Takes back the last step: a move, or a resignation or a like ending.
    fn undo(&self, py: Python<'_>) -> Result<()> {
        self.rule(py, wide::Game::undo)
    }

    /// How the game has ended, or None. If a flag has fallen, that ends it.
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        error::outcome(py, self.act(py, |game| Ok(game.outcome()))?)
    }

    /// Whether it has an outcome.
    fn is_game_over(&self, py: Python<'_>) -> Result<bool> {
        self.act(py, |game| Ok(game.outcome().is_some()))
    }

    /// The result as PGN writes it, which is "*" while the game goes on.
    fn result(&self, py: Python<'_>) -> Result<String> {
        self.act(py, |game| Ok(GameResult::from(game.outcome()).to_string()))
    }

    /// Whether the position has occurred so many times.
    #[pyo3(signature = (count = 3))]
    fn is_repetition(&self, py: Python<'_>, count: i64) -> bool {
        i64::from(self.lock(py).repetitions()) >= count
    }

    /// What the player to move may claim now, or by announcing a move: "threefold", "fifty-moves", "counting" or "declaration".
    #[pyo3(signature = (r#move = None))]
    fn claims(&self, py: Python<'_>, r#move: Option<&str>) -> Result<Vec<String>> {
        self.act(py, |game| game::claims(game, r#move, &Tongue::default()))
    }

    /// The player to move makes one of the `claims`, by default the first. A server names the player in `by`.
    #[pyo3(signature = (claim = None, r#move = None, *, by = None))]
    fn claim(
        &self,
        py: Python<'_>,
        claim: Option<&str>,
        r#move: Option<&str>,
        by: Option<Side>,
    ) -> Result<()> {
        self.act(py, |game| game::claim(game, claim, r#move, by.map(|side| side.0), &Tongue::default()))
    }

    /// A player gives up.
    fn resign(&self, py: Python<'_>, color: Side) -> Result<()> {
        self.rule(py, |game| game.resign(color.0))
    }

    /// A player has run out of time on a clock of your own, and loses unless the opponent cannot win.
    fn time_out(&self, py: Python<'_>, color: Side) -> Result<()> {
        self.rule(py, |game| game.time_out(color.0))
    }

    /// An arbiter names the winner, or None for a draw.
    fn adjudicate(&self, py: Python<'_>, winner: Option<Side>) -> Result<()> {
        self.rule(py, |game| game.adjudicate(winner.map(|side| side.0)))
    }

    /// Calls off a game in which a player has yet to move.
    fn abort(&self, py: Python<'_>) -> Result<()> {
        self.rule(py, wide::Game::abort)
    }

    /// A player offers a draw.
    fn offer_draw(&self, py: Python<'_>, color: Side) -> Result<()> {
        self.rule(py, |game| game.offer_draw(color.0))
    }

    /// A player accepts the opponent's offer of a draw.
    fn accept_draw(&self, py: Python<'_>, color: Side) -> Result<()> {
        self.rule(py, |game| game.accept_draw(color.0))
    }

    /// A player declines the opponent's offer of a draw.
    fn decline_draw(&self, py: Python<'_>, color: Side) -> Result<()> {
        self.rule(py, |game| game.decline_draw(color.0))
    }

    /// A player asks to take back their own last turn.
    fn offer_takeback(&self, py: Python<'_>, color: Side) -> Result<()> {
        self.rule(py, |game| game.offer_takeback(color.0))
    }

    /// A player lets the opponent take back a turn.
    fn accept_takeback(&self, py: Python<'_>, color: Side) -> Result<()> {
        self.rule(py, |game| game.accept_takeback(color.0))
    }

    /// A player declines the opponent's offer of a takeback.
    fn decline_takeback(&self, py: Python<'_>, color: Side) -> Result<()> {
        self.rule(py, |game| game.decline_takeback(color.0))
    }

    /// The seconds of a player's main time, or None if there is no limit.
    fn time_left(&self, py: Python<'_>, color: Side) -> Result<Option<f64>> {
        self.act(py, |game| {
            Ok(game.clock().and_then(|clock| clock.left(color.0)).map(|left| left.as_secs_f64()))
        })
    }

    /// An arbiter adds seconds to a player's time.
    fn add_time(&self, py: Python<'_>, color: Side, seconds: f64) -> Result<()> {
        let time = game::duration("seconds", seconds)?;
        self.rule(py, |game| game.add_time(color.0, time))
    }

    /// Stops the clock. No move can be made until it is started again.
    fn pause_clock(&self, py: Python<'_>) -> Result<()> {
        self.rule(py, wide::Game::pause_clock)
    }

    /// Starts a clock that is paused, or that was read from a record.
    fn start_clock(&self, py: Python<'_>) -> Result<()> {
        self.rule(py, wide::Game::start_clock)
    }

    /// All that one player may see, as a dict that a server can send as JSON. In Fog of War it hides the rest.
    fn view_for<'py>(&self, py: Python<'py>, color: Side) -> PyResult<Bound<'py, PyAny>> {
        let unwritable = |error| Fault::new(Class::Game, "bad-save", error);
        let view = self.act(py, |game| serde_json::to_string(&game.view_for(color.0)).map_err(unwritable))?;
        py.import("json")?.call_method1("loads", (view,))
    }

    /// The game as a tree, to which you can add tags, comments and variations.
    fn tree(&self, py: Python<'_>) -> Result<GameTree> {
        Ok(GameTree::of(self.act(py, |game| game::tree(game, self.context.uci_style))?, self.context.clone()))
    }

    /// The game as PGN, with these tags, and its moves in English SAN unless you name a language or a notation.
    #[pyo3(signature = (tags = None, *, language = None, notation = None))]
    fn pgn(
        &self,
        py: Python<'_>,
        tags: Option<BTreeMap<String, String>>,
        language: Option<&str>,
        notation: Option<&str>,
    ) -> Result<String> {
        let mut tree = self.act(py, |game| game::tree(game, self.context.uci_style))?;
        tags.iter().flatten().try_for_each(|(name, value)| game::set_tag(&mut tree, name, value))?;
        Ok(tree.export().style(moves::style(language, notation)?).to_string())
    }

    fn _repr_svg_(&self, py: Python<'_>) -> String {
        let game = self.lock(py);
        let diagram = wide::svg::Diagram::new(game.position());
        game.moves().last().into_iter().fold(diagram, |diagram, &mv| diagram.last_move(mv)).to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        format!("<Game of {} at '{}'>", self.variant(py), self.fen(py))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let saved = (self.to_json(py)?, self.context.catalogue(py), &self.timer, self.context.is_chess960());
        (py.get_type::<Self>().getattr("from_json")?, saved).into_pyobject(py)
    }

    fn __traverse__(&self, visit: pyo3::PyVisit<'_>) -> std::result::Result<(), pyo3::PyTraverseError> {
        visit.call(&self.timer)
    }
}

impl Game {
    pub fn of(game: wide::Game, timer: Option<Py<PyAny>>, context: Context) -> Self {
        Self { has_clock: game.clock().is_some(), inner: game.into(), timer, context }
    }

    fn lock(&self, py: Python<'_>) -> MutexGuard<'_, wide::Game> {
        self.inner.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
    }

    fn wrap(&self, position: &wide::Position) -> Position {
        Position { inner: position.clone(), context: self.context.clone() }
    }

    /// Does something at the present time.
    fn act<T>(
        &self,
        py: Python<'_>,
        action: impl FnOnce(&mut wide::Game) -> variant_bindings::Result<T>,
    ) -> Result<T> {
        // The timer is the user's code, which may call this game, so it must not run under the lock.
        let now = if self.has_clock { now(py, self.timer.as_ref())? } else { Timestamp::from_millis(0) };
        Ok(action(&mut *game::at(&mut self.lock(py), now)?)?)
    }

    fn rule(
        &self,
        py: Python<'_>,
        action: impl FnOnce(&mut wide::Game) -> std::result::Result<(), variant_notation::GameError>,
    ) -> Result<()> {
        self.act(py, |game| Ok(action(game)?))
    }
}

fn now(py: Python<'_>, timer: Option<&Py<PyAny>>) -> Result<Timestamp> {
    let seconds = match timer {
        Some(timer) => timer.bind(py).call0(),
        None => py.import("time").and_then(|time| time.call_method0("time")),
    };
    Ok(game::duration("timer", seconds.and_then(|it| it.extract()).map_err(Error::Pythons)?)?.into())
}
