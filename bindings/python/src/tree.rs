//! `GameTree` and `Node`

use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use pyo3::types::{IntoPyDict, PyDict};
use variant_bindings::fault::parse;
use variant_bindings::game;
use variant_bindings::moves::{self, Tongue};
use variant_notation::Nag;
use variant_notation::wide::pgn::{self, NodeId};
use variant_notation::wide::prelude::San;

use crate::arguments::within;
use crate::catalogue::Context;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::position::Position;

/// A game with its tags, variations and comments. Record.tree and Game.tree make one, and str() gives its PGN.
#[pyclass(frozen, module = "variant_chess")]
pub struct GameTree {
    inner: Mutex<pgn::GameTree>,
    context: Context,
}

#[pymethods]
impl GameTree {
    /// A copy of its tags. To change one, call `set_tag`.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let tags: Vec<(String, String)> =
            self.lock(py).tags().map(|(name, value)| (name.into(), value.into())).collect();
        tags.into_py_dict(py)
    }

    /// Sets a tag, or removes it if the value is None.
    fn set_tag(&self, py: Python<'_>, name: &str, value: Option<&str>) -> Result<()> {
        match value {
            Some(value) => Ok(game::set_tag(&mut self.lock(py), name, value)?),
            None => Ok(self.lock(py).remove_tag(name)?),
        }
    }

    /// The node of the starting position.
    #[getter]
    fn root(this: &Bound<'_, Self>) -> Node {
        Node { id: this.get().lock(this.py()).root().id(), tree: this.clone().unbind() }
    }

    /// The node of each move of the main line.
    fn mainline(this: &Bound<'_, Self>) -> Vec<Node> {
        let tree = this.get().lock(this.py());
        tree.main_line().skip(1).map(|node| Node { id: node.id(), tree: this.clone().unbind() }).collect()
    }

    /// The main line as a Game, which is over if the tree has a result.
    fn game(&self, py: Python<'_>) -> Game {
        Game::of(self.lock(py).to_game(), None, self.context.clone())
    }

    /// The tree as PGN, in English SAN unless you name a language or a notation.
    #[pyo3(signature = (*, language = None, notation = None, comments = true, variations = true, nags = true))]
    fn pgn(
        &self,
        py: Python<'_>,
        language: Option<&str>,
        notation: Option<&str>,
        comments: bool,
        variations: bool,
        nags: bool,
    ) -> Result<String> {
        let (style, tree) = (moves::style(language, notation)?, self.lock(py));
        Ok(tree.export().style(style).comments(comments).variations(variations).glyphs(nags).to_string())
    }

    /// The tree as a file in the format "pgn", or for shogi "kif", "ki2" or "csa".
    fn export(&self, py: Python<'_>, format: &str) -> Result<String> {
        Ok(self.lock(py).to_record(parse("format", format)?)?)
    }

    fn __str__(&self, py: Python<'_>) -> String {
        self.lock(py).to_string()
    }
}

impl GameTree {
    pub fn of(tree: pgn::GameTree, context: Context) -> Self {
        Self { inner: tree.into(), context }
    }

    fn lock(&self, py: Python<'_>) -> MutexGuard<'_, pgn::GameTree> {
        self.inner.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
    }
}

/// A position in a GameTree, and the move that led to it.
#[pyclass(frozen, module = "variant_chess")]
pub struct Node {
    tree: Py<GameTree>,
    id: NodeId,
}

#[pymethods]
impl Node {
    /// The move as UCI, or None at the root.
    #[getter]
    fn r#move(&self, py: Python<'_>) -> Result<Option<String>> {
        let style = self.tree.get().context.uci_style;
        self.ply(py, |before, mv| Some(moves::uci(before, mv, style)))
    }

    /// The move in SAN, or None at the root.
    fn san(&self, py: Python<'_>) -> Result<Option<String>> {
        self.ply(py, |before, mv| before.san(mv).ok().map(|text| text.to_string()))
    }

    /// The position after the move.
    #[getter]
    fn position(&self, py: Python<'_>) -> Result<Position> {
        self.ask(py, |node| Position {
            inner: node.position().clone(),
            context: self.tree.get().context.clone(),
        })
    }

    /// The node before, or None at the root.
    #[getter]
    fn parent(&self, py: Python<'_>) -> Result<Option<Self>> {
        self.ask(py, |node| node.parent().map(|id| self.other(py, id)))
    }

    /// The nodes that follow. The first goes on with this line, and the others are its alternatives.
    #[getter]
    fn variations(&self, py: Python<'_>) -> Result<Vec<Self>> {
        self.ask(py, |node| node.children().iter().map(|&id| self.other(py, id)).collect())
    }

    /// The comments after the move.
    #[getter]
    fn comments(&self, py: Python<'_>) -> Result<Vec<String>> {
        self.ask(py, |node| node.notes().comments().to_vec())
    }

    /// The comments before the move, as at the head of a variation.
    #[getter]
    fn starting_comments(&self, py: Python<'_>) -> Result<Vec<String>> {
        self.ask(py, |node| node.notes().comments_before().to_vec())
    }

    /// The numbers of its glyphs, such as 1 for "!".
    #[getter]
    fn nags(&self, py: Python<'_>) -> Result<Vec<u32>> {
        self.ask(py, |node| node.notes().nags().iter().map(|nag| nag.number().into()).collect())
    }

    /// The seconds that the mover had left, from [%clk].
    fn clock(&self, py: Python<'_>) -> Result<Option<f64>> {
        self.ask(py, |node| node.notes().clock().map(|left| left.as_secs_f64()))
    }

    /// Adds a move after this node, and returns its node. It goes on with the line, or else is its last alternative.
    fn add_variation(&self, py: Python<'_>, r#move: &str) -> Result<Self> {
        let mut tree = self.tree.get().lock(py);
        let mv = Tongue::default().read(tree.node(self.id)?.position(), r#move)?;
        Ok(self.other(py, tree.add_move(self.id, mv)?))
    }

    /// Adds a comment after the move. Any text is safe.
    fn add_comment(&self, py: Python<'_>, text: &str) -> Result<()> {
        self.tree.get().lock(py).notes_mut(self.id)?.add_comment(text);
        Ok(())
    }

    /// Adds a glyph by its number.
    fn add_nag(&self, nag: &Bound<'_, PyAny>) -> Result<()> {
        let number = within("nag", nag, 0..=255).map_err(Error::Pythons)?;
        self.tree.get().lock(nag.py()).notes_mut(self.id)?.add_nag(Nag::new(number as u8));
        Ok(())
    }

    /// Makes the line that leads here the main line.
    fn promote(&self, py: Python<'_>) -> Result<()> {
        Ok(self.tree.get().lock(py).promote(self.id)?)
    }

    /// Removes the move and all that follows it.
    fn remove(&self, py: Python<'_>) -> Result<()> {
        Ok(self.tree.get().lock(py).remove(self.id)?)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.tree.is(&other.tree) && self.id == other.id
    }

    fn __hash__(&self) -> u64 {
        std::hash::BuildHasher::hash_one(
            &std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::new(),
            self.id,
        )
    }
}

impl Node {
    fn other(&self, py: Python<'_>, id: NodeId) -> Self {
        Self { tree: self.tree.clone_ref(py), id }
    }

    fn ask<T>(&self, py: Python<'_>, question: impl FnOnce(&pgn::Node) -> T) -> Result<T> {
        Ok(question(self.tree.get().lock(py).node(self.id)?))
    }

    fn ply(
        &self,
        py: Python<'_>,
        write: impl FnOnce(&variant_notation::wide::Position, variant_notation::wide::Move) -> Option<String>,
    ) -> Result<Option<String>> {
        let tree = self.tree.get().lock(py);
        let node = tree.node(self.id)?;
        let Some((parent, mv)) = node.parent().zip(node.mv()) else { return Ok(None) };
        Ok(write(tree.node(parent)?.position(), mv))
    }
}
