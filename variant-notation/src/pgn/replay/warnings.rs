//! The warnings of one game.

use alloc::vec::Vec;
use core::ops::Range;

use crate::pgn::{Diagnostic, DiagnosticKind};

/// The warnings that are kept for one game.
pub(super) const MOST_WARNINGS: usize = 100;

pub(super) struct Warnings {
    pub strict: bool,
    pub kept: Vec<Diagnostic>,
}

impl Warnings {
    pub fn new(strict: bool) -> Self {
        Self { strict, kept: Vec::new() }
    }

    #[cold]
    pub fn warn(&mut self, kind: DiagnosticKind, span: Range<usize>) -> Result<(), Diagnostic> {
        if self.kept.len() > MOST_WARNINGS { Ok(()) } else { self.add(Diagnostic::new(kind, span)) }
    }

    /// To the strict reader, a warning is an error.
    #[cold]
    pub fn add(&mut self, warning: Diagnostic) -> Result<(), Diagnostic> {
        match self.kept.len() {
            _ if self.strict => return Err(warning),
            ..MOST_WARNINGS => self.kept.push(warning),
            MOST_WARNINGS => self.kept.push(Diagnostic::new(DiagnosticKind::MoreWarnings, warning.span())),
            _ => {}
        }
        Ok(())
    }
}
