//! The search inside comments, which may be long, or lack their closing brace.

use memchr::memchr2;

use super::{Input, Inside, Scanner, Step};
use crate::pgn::DiagnosticKind;
use crate::pgn::scan::{distance, find_nearby};

impl Scanner {
    pub(super) fn enter_comment(&mut self, input: Input) -> bool {
        match input.text[self.at] {
            b'{' => self.inside = Inside::Comment(self.at + 1),
            b'%' if !input.is_line_start(self.at) => return false,
            _ => self.inside = Inside::LineComment(self.at + 1),
        }
        true
    }

    /// A comment ends at its brace. But where a line in it starts with a tag, and another comment opens or the input
    /// ends first, the brace is missing and that tag starts the next game.
    pub(super) fn comment(&mut self, input: Input, searched: usize) -> Step {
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

    pub(super) fn line_comment(&mut self, input: Input, searched: usize) -> Step {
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
    pub(super) fn skip(&mut self, input: Input) -> Step {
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

impl Input<'_, '_> {
    /// The closing brace of a comment that is too short to need a closer look.
    #[inline(always)]
    pub(super) fn short_comment_end(&self, at: usize) -> Option<usize> {
        let brace = find_nearby(self.text, at + 1, |byte| distance(byte, b'{').min(distance(byte, b'}')))?;
        (self.text[brace] == b'}' && brace - at <= self.limits.comment).then_some(brace)
    }
}
