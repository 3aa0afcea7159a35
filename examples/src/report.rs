//! Diagnostics as a terminal shows them.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use variant_notation::Language;
use variant_notation::pgn::{Diagnostic, RawGame};

use crate::cli::{self, LanguageOption};

/// `file:line:column: error: …`, and under it the text, underlined.
pub fn fault(file: &str, game: &RawGame, fault: &Diagnostic) -> String {
    let heading = format!("{file}:{}: error: {}", fault.location(), fault.message());
    let Some((line, marked)) = game.excerpt(fault) else { return heading };
    let snippet = Snippet::source(&line)
        .line_start(fault.location().line() as usize)
        .annotation(AnnotationKind::Primary.span(marked));
    format!("{heading}\n{}", Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)]))
}

/// `file:line:column: warning: …`
pub fn warning(file: &str, warning: &Diagnostic) -> String {
    format!("{file}:{}: warning: {}", warning.location(), warning.message())
}

/// Says which languages detection takes for one file: each once, and English never.
#[derive(Debug)]
pub struct LanguageNotes {
    is_detected: bool,
    noted: Vec<Language>,
}

impl LanguageNotes {
    /// Notes for a file that is read with this option.
    pub fn new(option: &LanguageOption) -> Self {
        Self { is_detected: option.lang.is_none(), noted: vec![Language::ENGLISH] }
    }

    /// Notes that a game was read in this language, if that is news.
    pub fn add(&mut self, file: &str, game: &RawGame, language: &Language) {
        if self.is_detected && !self.noted.contains(language) {
            let (place, name) = (game.location(), language.name());
            cli::note(format_args!(
                "{file}:{place}: note: the moves are read as {name}; if that is wrong, give --lang"
            ));
            self.noted.push(language.clone());
        }
    }
}
