//! What a replay finds.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use crate::pgn::{Diagnostic, GameResult};
use crate::{AnyBoard, AnyRules, Board, Form, Language, Position, Rules};

/// What a legal game came to.
#[derive(Clone, Debug)]
pub struct Summary<B: Board = AnyBoard, R: Rules = AnyRules> {
    pub(super) plies: usize,
    pub(super) position: Position<B, R>,
    pub(super) result: GameResult,
    pub(super) language: Cow<'static, Language>,
    pub(super) form: Form,
    pub(super) fast_plies: usize,
    pub(super) warnings: Vec<Diagnostic>,
}

impl<B: Board, R: Rules> Summary<B, R> {
    /// The length of the main line.
    pub fn plies(&self) -> usize {
        self.plies
    }

    /// The position at the end of the main line.
    pub fn position(&self) -> &Position<B, R> {
        &self.position
    }

    /// The result that ends the moves, or else that of the `Result` tag.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// The language in which it was read. Of languages with the same letters, detection names the first.
    pub fn language(&self) -> &Language {
        &self.language
    }

    /// [`Form::Descriptive`] or [`Form::Numeric`] if its first move is so written. All the algebraic forms count as
    /// [`Form::San`].
    pub fn form(&self) -> Form {
        self.form
    }

    /// What was wrong but forgiven, in the order of the text.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// How many moves took the fast path, variations too. For this crate's own tests.
    #[doc(hidden)]
    pub fn __fast_plies(&self) -> usize {
        self.fast_plies
    }
}
