//! `Record`

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use variant_bindings::{Fault, record};
use variant_notation::wide::pgn::{FileLanguage, RawGame, Replay};
use variant_notation::{UciStyle, wide};

use super::Settings;
use crate::catalogue::Context;
use crate::error::{Result, exception};
use crate::game::Game;
use crate::position::Position;
use crate::tree::GameTree;

/// One game of a file, with every move checked. If it has an `error`, it has its tags and its text but no moves.
#[pyclass(frozen, module = "variant_chess")]
pub struct Record {
    raw: RawGame<'static>,
    read: std::result::Result<record::Record, Fault>,
    /// What was known of the file's language before it.
    file_language: FileLanguage,
    settings: Arc<Settings>,
}

#[pymethods]
impl Record {
    /// Its tags. Of a repeated tag, the first counts.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let tags = PyDict::new(py);
        for tag in self.raw.tags() {
            tags.set_default(tag.name(), tag.value())?;
        }
        Ok(tags)
    }

    /// The main line, as UCI. In a Bughouse match, each move starts with its board: "A:e2e4".
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.read.iter().flat_map(record::Record::moves).collect::<Vec<_>>())
    }

    /// For each move, the seconds that the mover had left. It is None if the game has no [%clk].
    #[getter]
    fn clocks(&self) -> Option<Vec<Option<f64>>> {
        self.read.as_ref().ok()?.clocks.clone()
    }

    /// For each move, White's advantage in centipawns, unless a mate is seen. It is None if the game has no [%eval].
    #[getter]
    fn evals(&self) -> Option<Vec<Option<i32>>> {
        Some(self.read.as_ref().ok()?.centipawns()?.collect())
    }

    /// For each move, the moves until the mate that is seen, negative if Black gives it. It is None if the game has no [%eval].
    #[getter]
    fn mates(&self) -> Option<Vec<Option<i32>>> {
        Some(self.read.as_ref().ok()?.mates()?.collect())
    }

    /// The result that the record states, such as "1-0", or None if it has an error.
    #[getter]
    fn result(&self) -> Option<String> {
        Some(self.read.as_ref().ok()?.summary.result().to_string())
    }

    /// The name of its variant, or None if it has an error.
    #[getter]
    fn variant(&self) -> Option<String> {
        Some(self.read.as_ref().ok()?.variant())
    }

    /// The code of the language that its moves were read in, or None if it has an error.
    #[getter]
    fn language(&self) -> Option<&str> {
        Some(self.read.as_ref().ok()?.summary.language().code())
    }

    /// What was wrong but forgiven, each as a RecordError that was not raised.
    #[getter]
    fn warnings<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.read.iter().flat_map(record::Record::warnings).map(|warning| exception(py, &warning)).collect()
    }

    /// The RecordError that keeps it from being read, or None.
    #[getter]
    fn error<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.read.as_ref().err().map(|fault| exception(py, fault)).transpose()
    }

    /// Its text, as the file has it.
    #[getter]
    fn text(&self) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(self.raw.bytes())
    }

    /// The position that it starts from. This and the other methods raise its `error`, if it has one.
    fn start(&self, py: Python<'_>) -> Result<Position> {
        Ok(self.wrap(py, &self.sound()?.start))
    }

    /// The position at the end of the main line.
    fn end(&self, py: Python<'_>) -> Result<Position> {
        Ok(self.wrap(py, self.sound()?.summary.position()))
    }

    /// The main line as a Game, which has the position after each move.
    fn game(&self, py: Python<'_>) -> Result<Game> {
        Ok(Game::of(self.read_tree()?.to_game(), None, self.context(py)))
    }

    /// All of it, with its variations and comments.
    fn tree(&self, py: Python<'_>) -> Result<GameTree> {
        Ok(GameTree::of(self.read_tree()?, self.context(py)))
    }

    fn __repr__(&self) -> String {
        let player = |name| self.raw.tag(name).unwrap_or("?".into());
        format!(
            "<Record {:?} - {:?} on line {}>",
            player("White"),
            player("Black"),
            self.raw.location().line()
        )
    }
}

impl Record {
    pub(super) fn read(game: &RawGame, replay: &mut Replay, settings: &Arc<Settings>) -> Self {
        let file_language = replay.file_language();
        let read = record::Record::read(replay, game, &settings.reading).map_err(Fault::from);
        Self { raw: game.clone().into_owned(), read, file_language, settings: settings.clone() }
    }

    fn sound(&self) -> Result<&record::Record> {
        Ok(self.read.as_ref().map_err(Fault::clone)?)
    }

    fn read_tree(&self) -> Result<wide::pgn::GameTree> {
        let mut replay = self.settings.replay.clone();
        replay.set_file_language(self.file_language);
        Ok(replay.tree(&self.raw)?.0)
    }

    fn context(&self, py: Python<'_>) -> Context {
        let catalogue = self.settings.catalogue.as_ref().map(|catalogue| catalogue.clone_ref(py));
        Context::new(catalogue, self.read.as_ref().is_ok_and(|read| read.style == UciStyle::KingTakesRook))
    }

    fn wrap(&self, py: Python<'_>, position: &wide::Position) -> Position {
        Position { inner: position.clone(), context: self.context(py) }
    }
}
