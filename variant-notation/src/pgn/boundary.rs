//! Finds where one game ends and the next starts, without reading the moves.
//!
//! A game ends before a tag that follows its moves, before the next line of text after its result, and before a
//! first move that follows a blank line. Every decision rests on a bounded stretch of text, so it is the same however
//! the input is cut into chunks.

use core::ops::Range;

use memchr::{memchr_iter, memchr2};

use super::scan::{distance, find, find_nearby};
use super::tag::{TagEnd, ends_name, starts_tag, tag_end};
use super::{DiagnosticKind, GameResult, Limits};
use crate::characters::first_char;

/// No decision looks further ahead than this, or further back.
pub(super) const LOOKAHEAD: usize = 64;

/// Where the parts of a game are, so that a replay need not go through its tags again.
#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    /// Where the text after the tags starts.
    pub moves: usize,
    /// Where the first tag starts, or the moves after a title.
    pub title_end: usize,
    /// Whether there is anything but tags before `moves`.
    pub has_remarks: bool,
    /// Whether a tag may name the start or the variant, or is broken.
    pub has_setup: bool,
    pub result_tag: Option<Range<usize>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Phase {
    #[default]
    Before,
    Tags,
    Moves,
    /// On a later line than the result.
    After,
}

/// A stretch of text that may go on past the end of a chunk.
#[derive(Clone, Copy, Debug, Default)]
enum Inside {
    #[default]
    Nothing,
    /// Each has been searched from `Scanner::at` up to this point.
    Tag(usize),
    Comment(usize),
    LineComment(usize),
    LongComment,
    LongLine,
}

/// The state of the search within one game.
#[derive(Clone, Debug, Default)]
pub(super) struct Scanner {
    /// All before this is done with.
    pub at: usize,
    pub layout: Layout,
    /// The limit that the game has passed, and where.
    pub refusal: Option<(DiagnosticKind, usize)>,
    phase: Phase,
    inside: Inside,
    depth: usize,
    has_result: bool,
    has_event: bool,
    first_tag: Option<[u8; 6]>,
    /// The line of a broken tag may go on, so what follows it is no move until a blank line.
    in_broken_tag: bool,
    /// Whether the moves name a square, as far as they have been searched. A title does not.
    names_square: (bool, usize),
}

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

/// What a step of the search comes to.
enum Step {
    GoOn,
    NeedMore,
    EndAt(usize),
}

/// The text of a game from its start, as far as it has arrived.
#[derive(Clone, Copy)]
pub(super) struct Input<'a, 'l> {
    pub text: &'a [u8],
    pub is_complete: bool,
    pub limits: &'l Limits,
}

impl Input<'_, '_> {
    /// Decisions are made only before this point.
    fn horizon(&self) -> usize {
        if self.is_complete { self.text.len() } else { self.text.len().saturating_sub(LOOKAHEAD) }
    }

    fn ahead(&self, at: usize) -> &[u8] {
        &self.text[at..self.text.len().min(at + LOOKAHEAD)]
    }

    fn is_line_start(&self, at: usize) -> bool {
        matches!(self.text[..at], [] | [.., b'\n' | b'\r'])
    }

    fn behind(&self, at: usize) -> &[u8] {
        &self.text[at.saturating_sub(LOOKAHEAD)..at]
    }

    /// The line ends in the white space before `at`.
    fn line_ends_before(&self, at: usize) -> usize {
        let behind = self.behind(at);
        let space = &behind[behind.trim_ascii_end().len()..];
        let count = |end: u8| space.iter().filter(|&&byte| byte == end).count();
        count(b'\n').max(count(b'\r'))
    }

    fn is_tag(&self, at: usize) -> bool {
        starts_tag(self.ahead(at))
            || matches!(
                self.ahead(at),
                [b'[', b'A'..=b'Z', b'a'..=b'z' | b'A'..=b'Z', b'a'..=b'z' | b'A'..=b'Z', ..]
            ) && self.line_ends_before(at) > 0
    }

    /// Whether White's first move is numbered here.
    fn is_first_move(&self, at: usize) -> bool {
        let after = self.ahead(at).strip_prefix(b"1.").map(<[u8]>::trim_ascii_start);
        after.and_then(first_char).is_some_and(|(c, _)| !matches!(c, '.' | '…' | '-'))
    }

    /// The closing brace of a comment that is too short to need a closer look.
    #[inline(always)]
    fn short_comment_end(&self, at: usize) -> Option<usize> {
        let brace = find_nearby(self.text, at + 1, |byte| distance(byte, b'{').min(distance(byte, b'}')))?;
        (self.text[brace] == b'}' && brace - at <= self.limits.comment).then_some(brace)
    }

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

    fn tag_line_within(&self, range: Range<usize>) -> Option<usize> {
        let mut brackets = memchr_iter(b'[', &self.text[range.clone()]).map(|found| range.start + found);
        brackets.find(|&at| self.is_line_start(at) && starts_tag(self.ahead(at)))
    }
}

impl Scanner {
    /// Goes on searching, and returns the length of the game once that is known.
    pub fn scan(&mut self, input: Input) -> Option<usize> {
        loop {
            let step = match (self.inside, self.phase) {
                _ if self.at >= input.horizon() => Step::NeedMore,
                (Inside::Nothing, Phase::Moves) => self.moves(input),
                (Inside::Nothing, _) => self.between_moves(input),
                (Inside::Tag(searched), _) => self.tag(input, searched),
                (Inside::Comment(searched), _) => self.comment(input, searched),
                (Inside::LineComment(searched), _) => self.line_comment(input, searched),
                (Inside::LongComment | Inside::LongLine, _) => self.skip(input),
            };
            let end = match step {
                Step::GoOn => continue,
                Step::NeedMore => input.is_complete.then_some(input.text.len()),
                Step::EndAt(end) => Some(end),
            };
            if end.unwrap_or(self.at) > input.limits.game {
                self.refusal.get_or_insert((DiagnosticKind::GameTooLong(input.limits.game), 0));
            }
            return end;
        }
    }

    /// Whether the text holds more than white space and remarks.
    pub fn has_game(&self) -> bool {
        self.phase != Phase::Before || self.refusal.is_some() || matches!(self.inside, Inside::Comment(_))
    }

    /// Lets go of text that a refused game is done with, and returns how much that is.
    pub fn release(&mut self, text: &[u8]) -> usize {
        // Not in the middle of a character, or the column would be miscounted.
        let done = (0..self.at.saturating_sub(LOOKAHEAD)).rev().take(4).find(|&at| text[at] & 0xc0 != 0x80);
        let done = done.unwrap_or(self.at.saturating_sub(LOOKAHEAD + 1));
        self.at -= done;
        if let Inside::Tag(searched) | Inside::Comment(searched) | Inside::LineComment(searched) =
            &mut self.inside
        {
            *searched -= done;
        }
        done
    }

    fn refuse(&mut self, input: Input, kind: DiagnosticKind, inside: Inside) -> Step {
        let too_long = (DiagnosticKind::GameTooLong(input.limits.game), 0);
        self.refusal.get_or_insert(if self.at > input.limits.game { too_long } else { (kind, self.at) });
        self.inside = inside;
        Step::GoOn
    }

    /// Before the moves and after them, where the text is taken piece by piece.
    fn between_moves(&mut self, input: Input) -> Step {
        if self.phase == Phase::Tags && self.skip_dull_tags(input) {
            return Step::GoOn;
        }
        let at = self.at;
        match input.text[at] {
            b' ' | b'\n' | b'\r' => self.at += 1,
            b'[' if self.phase == Phase::Tags || self.phase == Phase::Before || input.is_tag(at) => {
                return self.enter_tag(input);
            }
            b'{' | b';' | b'%' if self.enter_comment(input) => {
                self.layout.has_remarks |= self.phase != Phase::After
            }
            byte => match first_char(input.ahead(at)) {
                Some((' ', len)) => self.at += len,
                _ if self.phase == Phase::After && byte != b'(' => return Step::EndAt(at),
                _ if self.in_broken_tag && input.line_ends_before(at) < 2 => self.inside = Inside::LongLine,
                _ => self.phase = Phase::Moves,
            },
        }
        Step::GoOn
    }

    /// Passes over the usual tags that each follow on the next line and cannot affect the game. Most tags are such.
    fn skip_dull_tags(&mut self, input: Input) -> bool {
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

    fn moves(&mut self, input: Input) -> Step {
        let horizon = input.horizon();
        loop {
            let Some(at) = find(input.text, self.at, landmark).filter(|&at| at < horizon) else {
                self.at = self.at.max(horizon);
                return Step::NeedMore;
            };
            self.at = at;
            match input.text[at] {
                b'{' if let Some(end) = input.short_comment_end(at) => self.at = end,
                b'{' | b';' | b'%' if self.enter_comment(input) => return Step::GoOn,
                b'[' if input.is_tag(at) => return self.enter_tag(input),
                b'(' => self.depth += 1,
                b')' => self.depth = self.depth.saturating_sub(1),
                _ if self.depth > 0 => {}
                b'\n' | b'\r' if self.has_result => {
                    self.phase = Phase::After;
                    return Step::GoOn;
                }
                b'\n' | b'\r' => {
                    let next = at
                        + input
                            .ahead(at)
                            .iter()
                            .take(LOOKAHEAD / 2)
                            .take_while(|byte| byte.is_ascii_whitespace())
                            .count();
                    let ahead = Input { text: &input.text[..input.text.len().min(at + LOOKAHEAD)], ..input };
                    if ahead.is_first_move(next)
                        && input.line_ends_before(next) > 1
                        && !self.take_as_title(input, next)
                    {
                        return Step::EndAt(next);
                    }
                }
                _ => {
                    if let Some(end) = result_around(input, at) {
                        self.has_result = true;
                        let ahead =
                            Input { text: &input.text[..input.text.len().min(at + LOOKAHEAD)], ..input };
                        if ahead.text.get(end) == Some(&b' ') && ahead.is_first_move(end + 1) {
                            return Step::EndAt(end + 1);
                        }
                    }
                }
            }
            self.at += 1;
        }
    }

    /// Whether all that passed for moves before `at` names no square, and so is no game of its own.
    fn take_as_title(&mut self, input: Input, at: usize) -> bool {
        if self.refusal.is_some() || self.has_result || at > input.limits.game {
            return false;
        }
        let (found, searched) = &mut self.names_square;
        let is_square =
            |pair: &[u8]| matches!(pair, [b'a'..=b'h' | 0xb1..=0xb8, b'1'..=b'8'] | b"-O" | b"--");
        *found = *found || input.text[self.layout.moves.max(*searched).min(at)..at].windows(2).any(is_square);
        *searched = at;
        if !*found && self.first_tag.is_none() {
            self.layout = Layout { moves: at, title_end: at, has_remarks: true, ..Layout::default() };
        }
        !*found
    }

    fn enter_tag(&mut self, input: Input) -> Step {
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

    fn tag(&mut self, input: Input, searched: usize) -> Step {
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

    fn enter_comment(&mut self, input: Input) -> bool {
        match input.text[self.at] {
            b'{' => self.inside = Inside::Comment(self.at + 1),
            b'%' if !input.is_line_start(self.at) => return false,
            _ => self.inside = Inside::LineComment(self.at + 1),
        }
        true
    }

    /// A comment ends at its brace. But where a line in it starts with a tag, and another comment opens or the input
    /// ends first, the brace is missing and that tag starts the next game.
    fn comment(&mut self, input: Input, searched: usize) -> Step {
        let beyond_limit = (self.at + 2).saturating_add(input.limits.comment);
        let end = beyond_limit.min(input.horizon()).max(searched);
        let brace = memchr2(b'{', b'}', &input.text[searched..end]).map(|found| searched + found);
        if let Some(brace) = brace.filter(|&brace| input.text[brace] == b'}') {
            (self.at, self.inside) = (brace + 1, Inside::Nothing);
            return Step::GoOn;
        }
        if brace.is_none() && end < beyond_limit && !input.is_complete {
            self.inside = Inside::Comment(end);
            return Step::NeedMore;
        }
        let unsearched = self.at + memchr::memrchr(b'{', &input.text[self.at..searched]).unwrap_or(0);
        match (input.tag_line_within(unsearched..brace.unwrap_or(end)), brace) {
            (Some(tag), _) => Step::EndAt(tag),
            (None, Some(brace)) => {
                self.inside = Inside::Comment(brace + 1);
                Step::GoOn
            }
            (None, None) if end < beyond_limit => Step::NeedMore,
            (None, None) => {
                self.refuse(input, DiagnosticKind::CommentTooLong(input.limits.comment), Inside::LongComment)
            }
        }
    }

    fn line_comment(&mut self, input: Input, searched: usize) -> Step {
        let line_end = memchr2(b'\n', b'\r', &input.text[searched..]).map(|found| searched + found);
        let end = line_end.unwrap_or(input.text.len());
        if end - self.at - 1 > input.limits.comment {
            return self.refuse(
                input,
                DiagnosticKind::CommentTooLong(input.limits.comment),
                Inside::LongLine,
            );
        }
        (self.at, self.inside) =
            if line_end.is_some() { (end, Inside::Nothing) } else { (self.at, Inside::LineComment(end)) };
        if line_end.is_some() { Step::GoOn } else { Step::NeedMore }
    }

    /// Passes over the rest of something too long, or broken.
    fn skip(&mut self, input: Input) -> Step {
        let in_comment = matches!(self.inside, Inside::LongComment);
        let [one, other] = if in_comment { *b"}[" } else { *b"\n\r" };
        let Some(found) = memchr2(one, other, &input.text[self.at..input.horizon()]) else {
            self.at = input.horizon();
            return Step::NeedMore;
        };
        let at = self.at + found;
        match input.text[at] {
            b'[' if input.tag_line_within(at..at + 1).is_some() => return Step::EndAt(at),
            b'[' => self.at = at + 1,
            _ => (self.at, self.inside) = (at + usize::from(in_comment), Inside::Nothing),
        }
        Step::GoOn
    }
}

/// The end of the result that the byte at `at` belongs to, if it does.
fn result_around(input: Input, at: usize) -> Option<usize> {
    let start = at - usize::from(matches!(input.text[..at], [.., b'0' | b'1']));
    let starts_word =
        matches!(input.text[..start], [] | [.., 0..=b' ' | b'}' | b')' | b']' | b'#' | b'+' | b'.' | 0xa0]);
    let starts_word = starts_word || matches!(input.text[..=at], [.., b'1'..=b'8', b'*']);
    let text = &input.text[start..input.text.len().min(start + LOOKAHEAD / 2)];
    starts_word.then(|| GameResult::at_start(text)).flatten().map(|(_, len)| start + len)
}

/// Zero for a byte that could matter: a bracket, a line end, or a sign of a comment or a result.
#[inline(always)]
fn landmark(byte: u8) -> u8 {
    let brackets = distance(byte | 0x20, b'{').min(byte.wrapping_sub(b'(').saturating_sub(2));
    let signs = distance(byte | 2, b'/').min(distance(byte, b';')).min(distance(byte, b'%'));
    let control_or_not_ascii = byte.wrapping_add(0x80).saturating_sub(0x9f);
    brackets.min(signs).min(control_or_not_ascii)
}
