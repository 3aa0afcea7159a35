//! As much of a faulty game as can be read.

use variant_notation::pgn::{self, Diagnostic, RawGame};
use variant_notation::wide::pgn::Replay;

/// Cuts a game's text at each error until `read` accepts it. Returns what was read, and the errors from last to first.
///
/// There may be several, since an ambiguous move is an error once the moves that would settle it are cut off.
pub fn longest_start<T>(
    replay: &Replay,
    mut text: &[u8],
    read: impl Fn(&mut Replay, &RawGame) -> Result<T, Diagnostic>,
) -> (Option<T>, Vec<Diagnostic>) {
    let mut errors = Vec::new();
    loop {
        match pgn::games(text).next().map(|game| read(&mut replay.clone(), &game)) {
            Some(Ok(value)) => return (Some(value), errors),
            Some(Err(error)) if error.span().start < text.len() => {
                text = &text[..error.span().start];
                errors.push(error);
            }
            _ => return (None, errors),
        }
    }
}
