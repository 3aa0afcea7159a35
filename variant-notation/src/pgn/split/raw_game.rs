//! One game as text, before its moves are read.

use alloc::borrow::Cow;
use alloc::string::String;
use core::ops::Range;

use super::boundary::Layout;
use super::lexer::{Lexer, Token};
use super::{Diagnostic, DiagnosticKind, Location, Tag};
use crate::characters::decode;

/// The text of one game, and its place in the input. A [`Replay`](super::Replay) reads its moves.
#[derive(Clone, Debug)]
pub struct RawGame<'a> {
    text: Cow<'a, [u8]>,
    location: Location,
    pub(super) layout: Layout,
    refusal: Option<(DiagnosticKind, Location)>,
}

impl<'a> RawGame<'a> {
    pub(super) fn new(text: &'a [u8], location: Location, layout: Layout) -> Self {
        Self { text: Cow::Borrowed(text), location, layout, refusal: None }
    }

    pub(super) fn refused(location: Location, kind: DiagnosticKind, place: Location) -> Self {
        Self { refusal: Some((kind, place)), ..Self::new(&[], location, Layout::default()) }
    }

    /// Where it starts. Reading the input again from that offset gives this game first.
    pub fn location(&self) -> Location {
        self.location
    }

    /// Its bytes, as UTF-8 if the input was UTF-16. A game that passed a limit has none.
    pub fn bytes(&self) -> &[u8] {
        &self.text
    }

    /// Its well-formed tags, in order.
    pub fn tags(&self) -> impl Iterator<Item = Tag<'_>> {
        self.header()
            .filter_map(|(token, span)| Tag::parse(&self.text[span]).filter(|_| matches!(token, Token::Tag)))
    }

    /// The value of the first tag with this name, in any case.
    pub fn tag(&self, name: &str) -> Option<Cow<'_, str>> {
        self.tags().find(|tag| tag.is(name)).map(|tag| tag.value())
    }

    /// The same game with its own copy of the text, to keep or to send to another thread.
    pub fn into_owned(self) -> RawGame<'static> {
        RawGame {
            text: Cow::Owned(self.text.into_owned()),
            location: self.location,
            layout: self.layout,
            refusal: self.refusal,
        }
    }

    /// The line that a diagnostic of this game is about, cut short if it is long, and the bytes of that text to
    /// underline. Control characters are replaced, so it is safe to print.
    pub fn excerpt(&self, diagnostic: &Diagnostic) -> Option<(String, Range<usize>)> {
        const CONTEXT: usize = 80;
        let Range { start, end } = diagnostic.span();
        let (before, rest) = self.text.split_at_checked(start).filter(|_| self.refusal.is_none())?;
        let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let before = before.rsplit(is_line_end).next()?;
        let rest = rest.split(is_line_end).next()?;
        let (marked, after) = rest.split_at(rest.len().min(end - start));

        let visible = |c: char| {
            if c == '\t' {
                ' '
            } else if c.is_control() {
                char::REPLACEMENT_CHARACTER
            } else {
                c
            }
        };
        let [before, marked, after] = [before, marked, after].map(decode);
        let mut line: String =
            before.chars().skip(before.chars().count().saturating_sub(CONTEXT)).map(visible).collect();
        let start = line.len();
        line.extend(marked.chars().take(CONTEXT).map(visible));
        let end = line.len();
        line.extend(after.chars().take(CONTEXT).map(visible));
        Some((line, start..end))
    }

    /// The tokens between any title and the moves.
    pub(super) fn header(&self) -> impl Iterator<Item = (Token, Range<usize>)> {
        Lexer::new(&self.text[..self.layout.moves], self.layout.title_end)
    }

    pub(super) fn check_limits(&self) -> Result<(), Diagnostic> {
        self.refusal.map_or(Ok(()), |(kind, place)| Err(Diagnostic::new(kind, 0..0).at(place)))
    }
}
