//! Finding the language of a whole game.

use super::DiagnosticKind::AmbiguousLanguage;
use super::walk::Dialect;
use super::{Diagnostic, RawGame};
use crate::Language;
use crate::language::Letters;

static ENGLISH: Language = Language::ENGLISH;

/// English with no letters but K, Q, R, B and N. A game that is legal so is English, and nothing else is tried.
pub(super) static PLAIN_ENGLISH: Dialect = Dialect { language: &ENGLISH, letters: Letters::Written };

/// The language in which `read` succeeds. Where there are several, they must agree on what it returns.
///
/// The letters that languages write are tried first, and their other spellings only if that finds nothing: so Dutch
/// `2.Pf3` is no pawn move. If every try fails, the error is that of the one which came furthest.
pub(super) fn detect<T: PartialEq>(
    game: &RawGame,
    mut furthest: Diagnostic,
    mut read: impl FnMut(Dialect<'static>) -> Result<T, Diagnostic>,
) -> Result<(Dialect<'static>, T), Diagnostic> {
    for letters in [Letters::Written, Letters::All] {
        let mut found: Option<(Dialect, T)> = None;
        for (index, language) in Language::all().enumerate() {
            if Language::all().take(index).any(|earlier| earlier.reads_like(language)) {
                continue;
            }
            let dialect = Dialect { language, letters };
            match (read(dialect), &found) {
                (Ok(value), None) => found = Some((dialect, value)),
                (Ok(value), Some((other, agreed))) if value != *agreed => {
                    let start =
                        game.bytes().len() - game.bytes()[game.layout.moves..].trim_ascii_start().len();
                    let words = format_args!(
                        "the game is legal in {} and in {language}, with different moves; name its language",
                        other.language
                    );
                    return Err(Diagnostic::worded(AmbiguousLanguage, start..start, words));
                }
                (Err(error), _) if progress(&error) > progress(&furthest) => furthest = error,
                _ => {}
            }
        }
        if let Some(found) = found {
            return Ok(found);
        }
    }
    Err(furthest)
}

/// At one and the same move, a language that has its letter has come further than one that lacks it.
fn progress(error: &Diagnostic) -> (usize, bool) {
    let lacks_letter =
        error.move_error().is_some_and(|error| error.kind() == crate::MoveErrorKind::UnknownLetter);
    (if error.move_error().is_some() { error.span().start } else { usize::MAX }, !lacks_letter)
}
