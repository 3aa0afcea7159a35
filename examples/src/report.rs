//! Diagnostics as a terminal shows them.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use variant_notation::pgn::{Diagnostic, RawGame};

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
