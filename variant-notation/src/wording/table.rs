//! The text of a table: lines of `key = sentence`, with `{blanks}` for the facts.

use alloc::borrow::Cow;
use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use variant_core::__private::Quoted;

use super::{ENGLISH, Wording};

/// Over ten times any built-in table.
const MOST_LINES: usize = 2000;
const LONGEST_LINE: usize = 1000;

/// The kinds of word that are looked up by their English, and have no blanks.
const TRANSLATED: [&str; 4] = ["man", "player", "reason", "rule"];

/// A key, what follows its first dot, and the sentence.
type Entry<'a> = (&'a str, Option<&'a str>, &'a str);

fn lines(table: &str) -> impl Iterator<Item = &str> {
    table.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')).map(str::trim)
}

fn is_remark(line: &str) -> bool {
    line.is_empty() || line.starts_with('#')
}

fn entry(line: &str) -> Option<Entry<'_>> {
    let (key, sentence) = line.split_once('=').filter(|_| !is_remark(line))?;
    let (key, about) =
        key.trim_end().split_once('.').map_or((key.trim_end(), None), |(key, about)| (key, Some(about)));
    Some((key, about, sentence.trim_start()))
}

pub(super) fn find<'a>(table: &'a str, key: &str, about: Option<&str>) -> Option<&'a str> {
    for line in lines(table) {
        if line.starts_with(key)
            && let Some(found) = entry(line)
            && found.0 == key
            && found.1 == about
        {
            return Some(found.2);
        }
    }
    None
}

/// Each run of words, with the blank that follows it.
pub(super) fn parts(sentence: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    sentence.split_inclusive('}').map(|part| {
        match part.strip_suffix('}').and_then(|part| part.split_once('{')) {
            Some((words, blank)) => (words, Some(blank)),
            None => (part, None),
        }
    })
}

/// A key that it lacks is said in English. A key may end in `.white`, `.black`, or a man's English name such as `.knight`,
/// for a sentence that serves only that case. `#` starts a line of comment.
impl FromStr for Wording {
    type Err = WordingError;

    #[inline]
    fn from_str(table: &str) -> Result<Self, WordingError> {
        for (index, line) in lines(table).enumerate() {
            let earlier = lines(table).take(index).filter_map(entry);
            let fault = if index < MOST_LINES { fault(line, earlier) } else { Some((Fault::TooLong, line)) };
            if let Some((fault, text)) = fault {
                return Err(WordingError { line: index + 1, fault, text: text.chars().take(41).collect() });
            }
        }
        Ok(Self(Cow::Owned(table.into())))
    }
}

#[inline]
fn fault<'a>(line: &'a str, mut earlier: impl Iterator<Item = Entry<'a>>) -> Option<(Fault, &'a str)> {
    if line.len() > LONGEST_LINE {
        return Some((Fault::TooLong, line));
    }
    let Some((key, about, sentence)) = entry(line).filter(|(.., sentence)| !sentence.is_empty()) else {
        return (!is_remark(line)).then_some((Fault::NoEntry, line));
    };
    let Some(english) =
        find(ENGLISH, key, None).or((TRANSLATED.contains(&key) && about.is_some()).then_some(""))
    else {
        return Some((Fault::UnknownKey, key));
    };
    if earlier.any(|other| (other.0, other.1) == (key, about)) {
        return Some((Fault::Repeated, line));
    }
    parts(sentence).find_map(|(words, blank)| match blank {
        _ if words.contains(['{', '}']) => Some((Fault::UnknownBlank, words)),
        Some(name) if parts(english).all(|(_, known)| known != blank) => Some((Fault::UnknownBlank, name)),
        _ => None,
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    NoEntry,
    UnknownKey,
    Repeated,
    UnknownBlank,
    TooLong,
}

/// A text is not a [`Wording`]'s table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordingError {
    line: usize,
    fault: Fault,
    text: String,
}

impl WordingError {
    /// The line of the fault, from 1.
    #[inline]
    pub fn line(&self) -> usize {
        self.line
    }
}

impl fmt::Display for WordingError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = Quoted(&self.text);
        write!(f, "line {}: ", self.line)?;
        match self.fault {
            Fault::NoEntry => write!(f, "{text} is not `key = sentence`"),
            Fault::UnknownKey => write!(f, "{text} is not a key of the English table"),
            Fault::Repeated => write!(f, "the key of {text} has come before"),
            Fault::UnknownBlank => {
                write!(f, "{text} is not among the {{blanks}} of this key's English sentence")
            }
            Fault::TooLong => write!(f, "a table has at most {MOST_LINES} lines of {LONGEST_LINE} bytes"),
        }
    }
}

impl core::error::Error for WordingError {}
