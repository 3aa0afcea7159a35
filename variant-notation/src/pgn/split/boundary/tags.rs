//! The search among a game's tags.

use memchr::memchr2;

use super::{Input, Inside, Phase, Scanner, Step};
use crate::pgn::DiagnosticKind;
use crate::pgn::scan::{distance, find_nearby};
use crate::pgn::tag::{TagEnd, ends_name, tag_end};

/// The tags that matter here, as far as their first six letters tell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TagKind {
    Event,
    Result,
    Setup,
    Other,
}

impl TagKind {
    #[inline(always)]
    fn of([a, b, c, d, e, f]: [u8; 6]) -> Self {
        let lower_case = u64::from_le_bytes([a, b, c, d, e, f, 0, 0]) | 0x2020_2020_2020;
        let starts =
            |name: &[u8; 8], len: u32| (lower_case ^ u64::from_le_bytes(*name)) << (64 - 8 * len) == 0;
        match () {
            () if starts(b"event   ", 5) && ends_name(&f) => Self::Event,
            () if starts(b"result  ", 6) => Self::Result,
            () if starts(b"fen     ", 3) || starts(b"variant ", 6) || starts(b"position", 6) => Self::Setup,
            () => Self::Other,
        }
    }
}

impl Scanner {
    /// Passes over the usual tags that each follow on the next line and cannot affect the game. Most tags are such.
    pub(super) fn skip_dull_tags(&mut self, input: Input) -> bool {
        let (start, horizon) = (self.at, input.horizon());
        while let Some(ahead) = input.text[self.at..horizon.max(self.at)]
            .first_chunk::<9>()
            .filter(|_| self.at == self.layout.moves)
        {
            let (at, name) = match ahead {
                [b'\n', b'[', name @ .., _] => (self.at + 1, name),
                [b'\r', b'\n', b'[', name @ ..] => (self.at + 2, name),
                _ => break,
            };
            let Some(end) = input.usual_tag_end(at).filter(|_| TagKind::of(*name) == TagKind::Other) else {
                break;
            };
            (self.at, self.layout.moves, self.in_broken_tag) = (end, end, false);
        }
        self.at > start
    }

    pub(super) fn enter_tag(&mut self, input: Input) -> Step {
        let at = self.at;
        let text = input.ahead(at)[1..].trim_ascii_start();
        let name = text.first_chunk().copied().unwrap_or_default();
        let kind = TagKind::of(name);
        let is_event = kind == TagKind::Event;
        let starts_next = match self.phase {
            Phase::Before => false,
            Phase::Tags if is_event && self.has_event => true,
            Phase::Tags => {
                let repeats_or_follows_comment =
                    || self.first_tag == Some(name) || input.behind(at).trim_ascii_end().ends_with(b"}");
                input.line_ends_before(at) > 1 && repeats_or_follows_comment()
            }
            Phase::Moves => self.first_tag.is_some() || !self.take_as_title(input, at),
            Phase::After => true,
        };
        if starts_next {
            return Step::EndAt(at);
        }
        self.has_event |= is_event;
        self.layout.has_setup |= kind == TagKind::Setup;
        if kind == TagKind::Result && text.get(6).is_some_and(ends_name) {
            self.layout.result_tag = Some(at..at);
        }
        self.first_tag.get_or_insert(name);
        (self.phase, self.inside, self.depth) = (Phase::Tags, Inside::Tag(at), 0);
        self.tag(input, at)
    }

    pub(super) fn tag(&mut self, input: Input, searched: usize) -> Step {
        let (at, limit) = (self.at, input.limits.tag);
        let text = &input.text[at..input.text.len().min(at.saturating_add(limit).saturating_add(1))];
        let is_decided = input.is_complete || text.len() > limit;
        // Searching a long tag again for each small chunk would take quadratic time.
        if !is_decided && searched - at > 256 && memchr2(b'\n', b'\r', &input.text[searched..]).is_none() {
            self.inside = Inside::Tag(input.text.len());
            return Step::NeedMore;
        }
        let (len, is_broken) = match tag_end(text) {
            TagEnd::Closed(len) => (len, false),
            TagEnd::Broken(len) => (len, true),
            TagEnd::Unknown(Some(len)) if is_decided && text.len() <= limit => (len, false),
            TagEnd::Unknown(_) if is_decided => (text.len(), true),
            TagEnd::Unknown(_) => {
                self.inside = Inside::Tag(input.text.len());
                return Step::NeedMore;
            }
        };
        if len > limit {
            return self.refuse(input, DiagnosticKind::TagTooLong(limit), Inside::LongLine);
        }
        if let Some(result) = self.layout.result_tag.as_mut().filter(|result| result.start == at) {
            result.end = at + len;
        }
        let is_usual =
            text[1..].first().is_some_and(u8::is_ascii_alphabetic) && text[..len].ends_with(b"\"]");
        self.layout.has_setup |= !is_usual;
        (self.at, self.inside, self.in_broken_tag) = (at + len, Inside::Nothing, is_broken);
        self.layout.moves = self.at;
        Step::GoOn
    }
}

impl Input<'_, '_> {
    /// The end of a short tag that is plainly `[Name "value"]`.
    #[inline(always)]
    fn usual_tag_end(&self, at: usize) -> Option<usize> {
        let end =
            1 + find_nearby(self.text, at, |byte| distance(byte, b']').min(byte.saturating_sub(b'\r')))?;
        let is_usual = matches!(
            self.text[at..end],
            [b'[', b'A'..=b'Z', .., b'0'..=b'9' | b'?' | b'A'..=b'Z' | b'a'..=b'z' | b'.', b'"', b']']
        );
        let has_opening_quote =
            || find_nearby(self.text, at, |byte| distance(byte, b'"')).is_some_and(|quote| quote < end - 2);
        (is_usual && end - at <= self.limits.tag && has_opening_quote()).then_some(end)
    }
}
