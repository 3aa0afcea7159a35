//! The text that the search has so far, and what it may ask of it.

use core::ops::Range;

use memchr::memchr_iter;

use super::LOOKAHEAD;
use crate::characters::first_char;
use crate::pgn::Limits;
use crate::pgn::tag::starts_tag;

/// The text of a game from its start, as far as it has arrived.
#[derive(Clone, Copy)]
pub(in crate::pgn) struct Input<'a, 'l> {
    pub text: &'a [u8],
    pub is_complete: bool,
    pub limits: &'l Limits,
}

impl Input<'_, '_> {
    /// Decisions are made only before this point.
    pub(super) fn horizon(&self) -> usize {
        if self.is_complete { self.text.len() } else { self.text.len().saturating_sub(LOOKAHEAD) }
    }

    pub(super) fn ahead(&self, at: usize) -> &[u8] {
        &self.text[at..self.text.len().min(at + LOOKAHEAD)]
    }

    /// The same input, as far as a decision at `at` may look.
    pub(super) fn seen_from(self, at: usize) -> Self {
        Self { text: &self.text[..self.text.len().min(at + LOOKAHEAD)], ..self }
    }

    pub(super) fn is_line_start(&self, at: usize) -> bool {
        matches!(self.text[..at], [] | [.., b'\n' | b'\r'])
    }

    pub(super) fn behind(&self, at: usize) -> &[u8] {
        &self.text[at.saturating_sub(LOOKAHEAD)..at]
    }

    /// The line ends in the white space before `at`.
    pub(super) fn line_ends_before(&self, at: usize) -> usize {
        let behind = self.behind(at);
        let space = &behind[behind.trim_ascii_end().len()..];
        let count = |end: u8| space.iter().filter(|&&byte| byte == end).count();
        count(b'\n').max(count(b'\r'))
    }

    pub(super) fn is_tag(&self, at: usize) -> bool {
        starts_tag(self.ahead(at))
            && self.ahead(at).iter().take_while(|&&byte| byte != b']').any(|&byte| byte == b'"')
            || matches!(
                self.ahead(at),
                [b'[', b'A'..=b'Z', b'a'..=b'z' | b'A'..=b'Z', b'a'..=b'z' | b'A'..=b'Z', ..]
            ) && self.line_ends_before(at) > 0
    }

    /// Whether White's first move is numbered here.
    pub(super) fn is_first_move(&self, at: usize) -> bool {
        let after = self.ahead(at).strip_prefix(b"1.").map(<[u8]>::trim_ascii_start);
        after.and_then(first_char).is_some_and(|(c, _)| !matches!(c, '.' | '…' | '-'))
    }

    pub(super) fn tag_line_within(&self, range: Range<usize>) -> Option<usize> {
        let mut brackets = memchr_iter(b'[', &self.text[range.clone()]).map(|found| range.start + found);
        brackets.find(|&at| self.is_line_start(at) && starts_tag(self.ahead(at)))
    }
}
