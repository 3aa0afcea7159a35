//! Taking one game after another out of a text that may still grow.

use core::mem;

use super::RawGame;
use super::boundary::{Input, Layout, Scanner};
use crate::pgn::{DiagnosticKind, Location};

/// The most text after the last game that can be a sign-off. The game waits for that much, or for the end.
const LONGEST_TRAILER: usize = 8 << 10;

/// How far the search has come in a text.
#[derive(Clone, Debug)]
pub(super) struct Cursor {
    /// Where the present game starts, or what is still kept of it.
    pub start: usize,
    location: Location,
    scanner: Scanner,
    /// The length of a game that waits to see what follows it.
    waiting: Option<usize>,
    /// The start of a refused game, the limit that it passed, and where.
    refused: Option<(Location, DiagnosticKind, Location)>,
}

impl Cursor {
    pub fn new(location: Location) -> Self {
        Self { start: 0, location, scanner: Scanner::default(), waiting: None, refused: None }
    }

    pub fn next_game<'a>(&mut self, input: Input<'a, '_>) -> Option<RawGame<'a>> {
        let text = &input.text[self.start..];
        let end = self.waiting.take().or_else(|| self.scanner.scan(Input { text, ..input }));
        if let (None, Some((kind, at))) = (self.refused, self.scanner.refusal) {
            self.refused = Some((self.location, kind, self.location.after(&text[..at])));
        }
        let Some(end) = end else {
            if self.refused.is_some() {
                let done = self.scanner.release(text);
                self.advance(&text[..done]);
            }
            return None;
        };

        let rest = Input { text: &text[end..], ..input };
        let may_be_trailer = self.refused.is_none()
            && rest.text.len() <= LONGEST_TRAILER
            && !matches!(rest.text, [] | [b'[', ..] | [b'1', b'.', ..]);
        if may_be_trailer && !input.is_complete {
            self.waiting = Some(end);
            return None;
        }
        let trailer = (may_be_trailer && Scanner::finds_no_game(rest)).then_some(end);
        let text = if trailer.is_some() { text } else { &text[..end] };

        let (location, scanner) = (self.location, mem::take(&mut self.scanner));
        self.advance(text);
        match self.refused.take() {
            Some((start, kind, place)) => Some(RawGame::refused(start, kind, place)),
            None => {
                scanner.has_game().then(|| RawGame::new(text, location, Layout { trailer, ..scanner.layout }))
            }
        }
    }

    fn advance(&mut self, text: &[u8]) {
        self.start += text.len();
        self.location = self.location.after(text);
    }
}
