//! Tag pairs: where one ends, and what it says.

use alloc::borrow::Cow;
use alloc::string::String;

use memchr::{memchr, memchr3};

use crate::characters::{decode, match_folded, space_len};

/// The club header `[Position ID: 587 QRNKBRNB]` is read as a tag of this name.
pub(super) const POSITION_ID: &str = "PositionID";

/// Straight and typographic quotes, in UTF-8 and in Windows-1252. Word processors mix them.
const QUOTES: [&[u8]; 7] = [b"\"", "“".as_bytes(), "”".as_bytes(), "„".as_bytes(), b"\x93", b"\x94", b"\x84"];

/// A tag pair of a [`RawGame`](super::RawGame), not yet decoded.
#[derive(Clone, Copy, Debug)]
pub struct Tag<'a> {
    name: &'a [u8],
    value: &'a [u8],
}

impl<'a> Tag<'a> {
    /// Splits the text of one tag, brackets included. Quotes may be typographic, or missing.
    pub(super) fn parse(text: &'a [u8]) -> Option<Self> {
        let inner = text.strip_prefix(b"[")?.strip_suffix(b"]")?.trim_ascii();
        let club_header =
            match_folded(inner, "Position ID").map(|len| (POSITION_ID.as_bytes(), &inner[len..]));
        let (name, rest) = club_header
            .unwrap_or_else(|| inner.split_at(inner.iter().position(ends_name).unwrap_or(inner.len())));
        let rest = rest.strip_prefix(b":").unwrap_or(rest);
        let rest = &rest[space_len(rest)..];
        let value = match QUOTES.iter().find_map(|quote| rest.strip_prefix(*quote)) {
            None => rest,
            Some(open) => {
                let closed = QUOTES.iter().find_map(|quote| open.strip_suffix(*quote));
                closed.or((!open.contains(&b'"')).then_some(open))?
            }
        };
        name.first()?.is_ascii_alphanumeric().then_some(Self { name, value })
    }

    /// Its name.
    pub fn name(&self) -> &'a str {
        str::from_utf8(self.name).unwrap_or_default()
    }

    /// Its value: UTF-8 if it is valid as such, else Windows-1252, with `\"` and `\\` undone.
    pub fn value(&self) -> Cow<'a, str> {
        let text = decode(self.value);
        if !text.contains('\\') {
            return text;
        }
        let (mut value, mut characters) = (String::new(), text.chars().peekable());
        while let Some(c) = characters.next() {
            value.push(characters.next_if(|&next| c == '\\' && matches!(next, '"' | '\\')).unwrap_or(c));
        }
        Cow::Owned(value)
    }

    pub(super) fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name.as_bytes())
    }

    pub(super) fn raw_value(&self) -> &'a [u8] {
        self.value
    }
}

pub(super) fn ends_name(byte: &u8) -> bool {
    matches!(byte, 0..=b' ' | b'"' | b':' | b']' | 0x7f..)
}

/// Whether the text starts as only a tag does: `[Name "`.
pub(super) fn starts_tag(text: &[u8]) -> bool {
    let Some(rest) = text[..text.len().min(super::boundary::LOOKAHEAD)].strip_prefix(b"[") else {
        return false;
    };
    let rest = rest.trim_ascii_start();
    let name = rest.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
    name > 0 && (rest[name..].trim_ascii_start().starts_with(b"\"") || rest.starts_with(b"Position ID"))
}

/// How a tag that starts the text ends.
pub(super) enum TagEnd {
    /// With a bracket, at this length.
    Closed(usize),
    /// With its line, at this length.
    Broken(usize),
    /// The text ends first. If no more comes, it ends like this.
    Unknown(Option<usize>),
}

/// A bracket closes the tag if it follows the closing quote. Real files leave quotes and backslashes unescaped, so
/// failing that, the last bracket of the line does.
#[inline]
pub(super) fn tag_end(text: &[u8]) -> TagEnd {
    let (mut at, mut last_bracket, mut opening) = (0, None, None);
    while let Some(found) = memchr3(b']', b'\n', b'\r', &text[at..]) {
        at += found + 1;
        match text[..at] {
            [_, .., b'#'..=b'[' | b']'.., b'"', b']']
                if !text[at - 3].is_ascii_alphabetic()
                    || opening.is_some()
                    || text[1..at - 2].contains(&b'"') =>
            {
                return TagEnd::Closed(at);
            }
            [.., b']'] => {
                opening = opening.or_else(|| memchr(b'"', &text[..at]));
                if opening.is_none_or(|opening| ends_with_quote(&text[opening + 1..at - 1])) {
                    return TagEnd::Closed(at);
                }
                last_bracket = Some(at);
            }
            _ => return last_bracket.map_or(TagEnd::Broken(at - 1), TagEnd::Closed),
        }
    }
    TagEnd::Unknown(last_bracket)
}

/// Whether a quote that is not escaped comes last, but for white space.
fn ends_with_quote(text: &[u8]) -> bool {
    let value = text.trim_ascii_end().strip_suffix(b"\"");
    value.is_some_and(|value| value.iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 0)
}
