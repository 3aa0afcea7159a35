//! Tag pairs, and what they say.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::{Lexer, Token};
use crate::pgn::split::{RawGame, ends_name};
use crate::text::charset::decode;
use crate::text::scan::{match_folded, space_len};

/// The club header `[Position ID: 587 QRNKBRNB]` is read as a tag of this name.
pub(in crate::pgn) const POSITION_ID: &str = "PositionID";

/// The value of the `Game` tag with which xiangqi's records name their variant.
pub(in crate::pgn) const CHINESE_CHESS: &str = "Chinese Chess";

/// The tags that say where a game starts.
pub(in crate::pgn) const START_TAGS: [&str; 4] = ["Variant", "SetUp", "FEN", POSITION_ID];

pub(in crate::pgn) fn says_nothing(value: &str) -> bool {
    matches!(value.trim(), "" | "?" | "-")
}

impl RawGame<'_> {
    /// Its well-formed tags, in order. The headers of a shogi record have the names that PGN gives them.
    pub fn tags(&self) -> impl Iterator<Item = Tag<'_>> {
        let tags = self.tag_spans().filter_map(|span| Tag::parse(&self.bytes()[span]));
        #[cfg(feature = "east")]
        let tags = tags.chain(self.record.iter().flat_map(|record| record.tags()));
        tags
    }

    /// The value of the first tag with this name, in any case.
    ///
    /// ```
    /// # use variant_notation::prelude::*;
    /// let game = pgn::games(b"[White \"Ada\"] 1. e4 *").next().unwrap();
    /// assert_eq!(game.tag("white").as_deref(), Some("Ada"));
    /// ```
    #[doc(alias = "headers")]
    pub fn tag(&self, name: &str) -> Option<Cow<'_, str>> {
        self.tags().find(|tag| tag.is(name)).map(|tag| tag.value())
    }

    /// Where each tag is, well formed or not.
    pub(in crate::pgn) fn tag_spans(&self) -> impl Iterator<Item = Range<usize>> {
        Lexer::header(self).filter_map(|(token, span)| matches!(token, Token::Tag).then_some(span))
    }
}

/// Straight and typographic quotes, in UTF-8 and in Windows-1252. Word processors mix them.
const QUOTES: [&[u8]; 7] = [b"\"", "“".as_bytes(), "”".as_bytes(), "„".as_bytes(), b"\x93", b"\x94", b"\x84"];

/// A tag pair of a [`RawGame`], not yet decoded.
#[derive(Clone, Copy, Debug)]
pub struct Tag<'a> {
    name: &'a [u8],
    value: &'a [u8],
}

impl<'a> Tag<'a> {
    /// The value has PGN's escapes.
    #[cfg(feature = "east")]
    pub(in crate::pgn) fn new(name: &'a str, value: &'a str) -> Self {
        Self { name: name.as_bytes(), value: value.as_bytes() }
    }

    /// Splits the text of one tag, brackets included. Quotes may be typographic, or missing.
    pub(in crate::pgn) fn parse(text: &'a [u8]) -> Option<Self> {
        // Nearly every tag is written as the standard has it.
        if let [b'[', inner @ .., b'"', b']'] = text
            && let (name @ [_, ..], [b' ', b'"', value @ ..]) =
                inner.split_at(inner.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count())
            && !name.eq_ignore_ascii_case(POSITION_ID.as_bytes())
        {
            return Some(Self { name, value });
        }
        let inner = text.strip_prefix(b"[")?.strip_suffix(b"]")?.trim_ascii();
        let club_header =
            match_folded(inner, "Position ID").map(|len| (POSITION_ID.as_bytes(), &inner[len..]));
        let (name, rest) = club_header.unwrap_or_else(|| inner.split_at(name_len(inner)));
        let rest = rest.strip_prefix(b":").unwrap_or(rest);
        let rest = &rest[space_len(rest)..];
        let value = match QUOTES.iter().find_map(|quote| rest.strip_prefix(*quote)) {
            None => rest,
            Some(open) => {
                let closed = QUOTES.iter().find_map(|quote| open.strip_suffix(*quote));
                closed.or((!open.contains(&b'"')).then_some(open))?
            }
        };
        matches!(name.first()?, b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | 0x80..)
            .then_some(Self { name, value })
    }

    /// Its name as it is written, which in a careless file may be several words. One that is not UTF-8 is cut short.
    pub fn name(&self) -> &'a str {
        str::from_utf8(self.name)
            .unwrap_or_else(|_| self.name.utf8_chunks().next().map_or("", |it| it.valid()))
    }

    /// Its whole name, decoded like a value.
    pub(in crate::pgn) fn full_name(&self) -> Cow<'a, str> {
        decode(self.name)
    }

    pub(in crate::pgn) fn has_odd_name(&self) -> bool {
        self.name.iter().any(ends_name)
    }

    /// Its value: UTF-8 if it is valid as such, else Windows-1252, with `\"` and `\\` undone. Where it is wrapped
    /// over lines, each line end becomes a space.
    pub fn value(&self) -> Cow<'a, str> {
        let mut text = decode(self.value);
        if text.contains(['\n', '\r']) {
            let mut joined = String::new();
            for line in text.split(['\n', '\r']) {
                let line = line.trim_ascii();
                if !joined.is_empty() && !line.is_empty() {
                    joined.push(' ');
                }
                joined.push_str(line);
            }
            text = Cow::Owned(joined);
        }
        if !text.contains('\\') {
            return text;
        }
        let (mut value, mut characters) = (String::new(), text.chars().peekable());
        while let Some(c) = characters.next() {
            value.push(characters.next_if(|&next| c == '\\' && matches!(next, '"' | '\\')).unwrap_or(c));
        }
        Cow::Owned(value)
    }

    /// Whether it has this name, case and spaces aside.
    pub(in crate::pgn) fn is(&self, name: &str) -> bool {
        letters(self.name).eq(letters(name.as_bytes()))
    }

    /// Its name in the form in which two that are the same compare equal.
    pub(in crate::pgn) fn key(&self) -> Vec<u8> {
        letters(self.name).collect()
    }

    pub(in crate::pgn) fn raw_value(&self) -> &'a [u8] {
        self.value
    }
}

/// How often each [key](Tag::key) has been met.
#[derive(Default)]
pub(in crate::pgn) struct TagNames(BTreeMap<Vec<u8>, usize>);

impl TagNames {
    /// Counts one more, and returns the count.
    pub fn add(&mut self, key: Vec<u8>) -> usize {
        let count = self.0.entry(key).or_insert(0);
        *count += 1;
        *count
    }
}

fn letters(name: &[u8]) -> impl Iterator<Item = u8> {
    name.iter().filter(|&&byte| byte != b' ').map(u8::to_ascii_lowercase)
}

/// The name is all that stands before a quoted value, and otherwise the first word.
fn name_len(inner: &[u8]) -> usize {
    let first_word = inner.iter().position(ends_name).unwrap_or(inner.len());
    let rest = inner[first_word..].strip_prefix(b":").unwrap_or(&inner[first_word..]);
    let is_quoted = QUOTES.iter().any(|quote| rest[space_len(rest)..].starts_with(quote));
    // Only after a space is a byte of Windows-1252 sure to be no part of a letter.
    let opens = |&at: &usize| {
        inner[at] == b'"'
            || inner[..at].ends_with(b" ") && QUOTES.iter().any(|quote| inner[at..].starts_with(quote))
    };
    match (0..inner.len()).find(opens) {
        Some(open) if !is_quoted && QUOTES.iter().any(|quote| inner[open + 1..].ends_with(quote)) => {
            inner[..open].trim_ascii_end().len()
        }
        _ => first_word,
    }
}
