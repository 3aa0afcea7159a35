//! The search inside comments, which may be long, or lack their closing brace.

use memchr::memchr2;

use super::{Input, Inside, Scanner, Step};
use crate::pgn::DiagnosticKind;
use crate::pgn::split::{DEEPEST_BRACES, distance, find_nearby, is_line_start};

/// The braces met so far inside a comment. Places count from its own opening brace.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Braces {
    /// How many inner ones are open.
    depth: u8,
    last: usize,
    /// The first that closes, where the comment ends if the braces never balance.
    first_closing: Option<usize>,
}

impl Scanner {
    pub(super) fn enter_comment(&mut self, input: Input) -> bool {
        match input.text[self.at] {
            b'{' => self.inside = Inside::Comment(1, Braces::default()),
            b'%' if !is_line_start(input.text, self.at) => return false,
            _ => self.inside = Inside::LineComment(1),
        }
        true
    }

    /// A comment ends where its braces balance, or failing that at the first `}`. But if a game seems to start in it,
    /// and another comment opens or the input ends before any `}`, then the brace is missing and that game is the next.
    pub(super) fn comment(&mut self, input: Input, searched: usize, mut braces: Braces) -> Step {
        let beyond_limit = (self.at + 2).saturating_add(input.limits.comment);
        let end = beyond_limit.min(input.horizon()).max(searched);
        let brace = memchr2(b'{', b'}', &input.text[searched..end]).map(|found| searched + found);
        if brace.is_none() && end < beyond_limit && !input.is_complete {
            self.inside = Inside::Comment(end - self.at, braces);
            return Step::NeedMore;
        }
        let closes = brace.is_some_and(|brace| input.text[brace] == b'}');
        let next_game = match (closes, braces.first_closing) {
            (true, None) => None,
            _ => input.game_start_within(self.at + braces.last..brace.unwrap_or(end)),
        };
        match (next_game, brace, braces.first_closing) {
            (Some(start), _, None) => Step::EndAt(start),
            (Some(_), _, Some(first)) | (None, None, Some(first)) => self.leave_comment(self.at + first),
            (None, None, None) if end < beyond_limit => Step::NeedMore,
            (None, None, None) => {
                self.refuse(input, DiagnosticKind::CommentTooLong(input.limits.comment), Inside::LongComment)
            }
            (None, Some(brace), _) if closes && braces.depth == 0 => self.leave_comment(brace),
            (None, Some(brace), _) => {
                braces.last = brace - self.at;
                braces.first_closing = braces.first_closing.or(closes.then_some(braces.last));
                if braces.depth < DEEPEST_BRACES {
                    braces.depth = if closes { braces.depth - 1 } else { braces.depth + 1 };
                }
                match braces.first_closing {
                    Some(first) if braces.depth == DEEPEST_BRACES => self.leave_comment(self.at + first),
                    _ => {
                        self.inside = Inside::Comment(braces.last + 1, braces);
                        Step::GoOn
                    }
                }
            }
        }
    }

    fn leave_comment(&mut self, brace: usize) -> Step {
        (self.at, self.inside) = (brace + 1, Inside::Nothing);
        Step::GoOn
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
        (self.at, self.inside) = if line_end.is_some() {
            (end, Inside::Nothing)
        } else {
            (self.at, Inside::LineComment(end - self.at))
        };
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
            b'[' if input.is_tag_line(at) => return Step::EndAt(at),
            b'[' => self.at = at + 1,
            _ => (self.at, self.inside) = (at + usize::from(in_comment), Inside::Nothing),
        }
        Step::GoOn
    }
}

impl Input<'_, '_> {
    /// The closing brace of a comment that is too short to need a closer look.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn short_comment_end(&self, at: usize) -> Option<usize> {
        let brace = find_nearby(self.text, at + 1, |byte| distance(byte, b'{').min(distance(byte, b'}')))?;
        (self.text[brace] == b'}' && brace - at <= self.limits.comment).then_some(brace)
    }
}
