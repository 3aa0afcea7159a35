//! What a replay finds.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec::Vec;

use variant_core::__private::Narrow;

use super::MainLine;
use crate::pgn::{Diagnostic, GameResult};
use crate::{AnyBoard, AnyRules, Form, Language, Playable, Position};

/// What a legal game of a [`Position`] came to. Its methods are those of [`SummaryOf`].
pub type Summary<B = AnyBoard, R = AnyRules> = SummaryOf<Position<B, R>>;

/// What a legal game came to.
#[derive(Clone, Debug)]
pub struct SummaryOf<P: Playable> {
    pub(super) plies: usize,
    pub(super) position: P,
    pub(super) result: GameResult,
    pub(super) language: Cow<'static, Language>,
    pub(super) form: Form,
    pub(super) fast_plies: usize,
    pub(super) warnings: Vec<Diagnostic>,
    /// It is here only on its way to the caller who has asked for it.
    pub(super) main_line: Option<Box<MainLine<P>>>,
}

impl<P: Playable> SummaryOf<P> {
    pub(in crate::pgn) fn from_narrow(narrow: SummaryOf<Narrow<P>>) -> Self {
        let SummaryOf { plies, position, result, language, form, fast_plies, warnings, main_line } = narrow;
        let main_line = main_line.map(|line| Box::new(MainLine::from_narrow(*line)));
        Self {
            plies,
            position: P::from_narrow(position),
            result,
            language,
            form,
            fast_plies,
            warnings,
            main_line,
        }
    }

    /// The length of the main line.
    pub fn plies(&self) -> usize {
        self.plies
    }

    /// The position at the end of the main line.
    pub fn position(&self) -> &P {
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

    /// The form of its first move, such as [`Form::Descriptive`]. All the algebraic forms count as [`Form::San`].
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
