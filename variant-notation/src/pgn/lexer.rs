//! From the text of a game to tokens. The usual tokens are found here, a word at a time; `words` finds the rest.

use core::ops::Range;

use memchr::{memchr, memchr2};

use super::GameResult;
use super::tag::{TagEnd, tag_end};
use super::words;
use crate::Nag;
use crate::algebraic::Word;

#[derive(Clone, Copy, Debug)]
pub(super) enum Token {
    /// With its bytes, if it is short and in ASCII.
    Move(Option<Word>),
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

const ONES: u64 = 0x0101_0101_0101_0101;

impl<'a> Lexer<'a> {
    #[inline]
    pub fn new(text: &'a [u8], at: usize) -> Self {
        let mut lexer = Self { text, at, in_variation: false };
        lexer.skip_space();
        lexer
    }

    #[inline(always)]
    fn skip_space(&mut self) {
        // One space or none is too even a chance for a branch.
        self.at += usize::from(self.text.get(self.at) == Some(&b' '));
        while let Some(b' ' | b'\n' | b'\r') = self.text.get(self.at) {
            self.at += 1;
        }
    }

    /// Takes a move number written as `12.` or `12...`, if one is next.
    #[inline(always)]
    pub fn plain_number(&mut self) -> Option<(u32, Range<usize>)> {
        let (start, bytes) = (self.at, self.text.get(self.at..)?.first_chunk::<8>()?);
        let digit = |at: usize| Some(u32::from(bytes[at].wrapping_sub(b'0'))).filter(|&digit| digit < 10);
        let first = digit(0).filter(|&digit| digit > 0)?;
        let (number, len) = match (digit(1), digit(2)) {
            (None, _) => (first, 1),
            (Some(second), None) => (first * 10 + second, 2),
            (Some(second), Some(third)) => (first * 100 + second * 10 + third, 3),
        };
        let dots = ((u64::from_le_bytes(*bytes) >> (8 * len)) ^ (ONES * u64::from(b'.'))).trailing_zeros()
            as usize
            / 8;
        (dots > 0).then(|| {
            self.at += len + dots;
            self.skip_space();
            (number, start..start + len)
        })
    }

    /// Takes a short word that starts with a letter, has only the characters of plain SAN, and stands by itself.
    #[inline(always)]
    fn plain_move(&mut self) -> Option<(Token, Range<usize>)> {
        let (start, bytes) = (self.at, *self.text.get(self.at..)?.first_chunk::<8>()?);
        let word = u64::from_le_bytes(bytes);
        // The high bit of each byte that is not ASCII, or is a space, a bracket or below.
        let stops = (word | !((word | (ONES * 0x80)) - ONES * u64::from(b'#'))) & (ONES * 0x80);
        let len = stops.trailing_zeros() as usize / 8;
        let last = bytes[len.wrapping_sub(1) & 7];
        let is_plain =
            bytes[0].is_ascii_alphabetic() & matches!(bytes[len & 7], b' ' | b'\n' | b'\r') & (len < 8);
        let ends_well = (last.wrapping_sub(b'1') < 8) | (last == b'+') | (last == b'#');
        let word = Word::from_padded(bytes, len)
            .filter(|_| is_plain & ends_well & words::is_one_piece(word, len))?;

        self.at += len;
        self.skip_space();
        if self.text[self.at..].first_chunk().is_some_and(words::may_continue_move) {
            self.at = start;
            return None;
        }
        Some((Token::Move(Some(word)), start..start + len))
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

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if let Some(token) = self.plain_move() {
            return Some(token);
        }
        let (start, (token, len)) = (self.at, self.any_token()?);
        self.at += len;
        self.skip_space();
        Some((token, start..start + len))
    }
}
