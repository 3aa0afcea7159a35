//! From the text of a game to tokens. Brackets and comments are found here, and `words` finds the rest.

use core::ops::Range;

use memchr::{memchr, memchr2};

use super::GameResult;
use super::tag::{TagEnd, tag_end};
use super::words;
use crate::Nag;

#[derive(Clone, Copy, Debug)]
pub(super) enum Token {
    Move,
    MoveNumber(u32),
    /// A long number with no dot or bracket after it.
    BareNumber(u32),
    Nag(Nag),
    /// `{…}`
    Comment,
    /// `;…`
    LineComment,
    /// `%…` at the start of a line.
    Escape,
    Open,
    Close,
    /// `(=)`
    DrawOffer,
    Result(GameResult),
    /// A bare `=` that ends the text.
    FinalEquals,
    Tag,
    UnclosedComment,
    StrayBrace,
    BadNag,
    /// Dots and commas.
    Punctuation,
}

pub(super) struct Lexer<'a> {
    text: &'a [u8],
    at: usize,
    /// Whether a variation is open, in which `2)` is no move number.
    pub in_variation: bool,
}

impl<'a> Lexer<'a> {
    #[inline]
    pub fn new(text: &'a [u8], at: usize) -> Self {
        let mut lexer = Self { text, at, in_variation: false };
        lexer.skip_space();
        lexer
    }

    fn skip_space(&mut self) {
        while let Some(b' ' | b'\n' | b'\r') = self.text.get(self.at) {
            self.at += 1;
        }
    }

    /// Where the next token starts.
    pub fn at(&self) -> usize {
        self.at
    }

    /// Goes on from another place.
    pub fn seek(&mut self, at: usize) {
        self.at = at;
        self.skip_space();
    }

    #[inline(always)]
    fn any_token(&self) -> Option<(Token, usize)> {
        let rest = self.text.get(self.at..)?;
        let line_len = || memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        Some(match rest {
            [] => return None,
            [b'{', ..] => memchr(b'}', rest)
                .map_or((Token::UnclosedComment, rest.len()), |end| (Token::Comment, end + 1)),
            [b';', ..] => (Token::LineComment, line_len()),
            [b'%', ..] if matches!(self.text[..self.at], [] | [.., b'\n' | b'\r']) => {
                (Token::Escape, line_len())
            }
            [b'[', ..] => match tag_end(rest) {
                TagEnd::Closed(len) | TagEnd::Broken(len) | TagEnd::Unknown(Some(len)) => (Token::Tag, len),
                TagEnd::Unknown(None) => (Token::Tag, rest.len()),
            },
            [b'(', b'=', b')', ..] => (Token::DrawOffer, 3),
            [b'(', ..] => (Token::Open, 1),
            [b')', ..] => (Token::Close, 1),
            [b'}', ..] => (Token::StrayBrace, 1),
            _ => words::token(rest, self.in_variation),
        })
    }
}

impl Iterator for Lexer<'_> {
    type Item = (Token, Range<usize>);

    fn next(&mut self) -> Option<Self::Item> {
        let (start, (token, len)) = (self.at, self.any_token()?);
        self.at += len;
        self.skip_space();
        Some((token, start..start + len))
    }
}
