//! Reading the value of a key. An error is what was expected.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{Draft, Kind, Kinds, Member};
use crate::rules::Value;
use crate::rules::mechanisms::counting::Custom;
use crate::{BetzaError, File, Rank, SquareSet};

type Read<T> = Result<T, String>;

/// The format's own largest board. A smaller section may inherit from one of that size.
const MOST_FILES: u8 = 12;
const MOST_RANKS: u8 = 10;

fn word<T: Copy>(text: &str, words: &[(&str, T)]) -> Read<T> {
    let found = words.iter().find(|(word, _)| word.eq_ignore_ascii_case(text));
    let listed = || words.iter().map(|(word, _)| *word).collect::<Vec<_>>().join(" or ");
    found.map(|&(_, value)| value).ok_or_else(listed)
}

pub(super) fn switch(text: &str) -> Read<bool> {
    word(text, &[("true", true), ("false", false)])
}

pub(super) fn value(text: &str) -> Read<Value> {
    word(text, &[("win", Value::Win), ("loss", Value::Loss), ("draw", Value::Draw)])
}

pub(super) fn value_or_none(text: &str) -> Read<Option<Value>> {
    word(text, &[("none", None)]).or_else(|_| value(text).map(Some).map_err(|words| words + " or none"))
}

pub(super) fn counting_rule(text: &str) -> Read<Option<Custom>> {
    word(
        text,
        &[
            ("makruk", Some(Custom::Makruk)),
            ("cambodian", Some(Custom::Cambodian)),
            ("asean", Some(Custom::Asean)),
            ("none", None),
        ],
    )
}

/// Whether there is a duck.
pub(super) fn walling_rule(text: &str) -> Read<bool> {
    word(text, &[("duck", true), ("none", false)])
}

pub(super) fn count(text: &str) -> Read<u8> {
    text.parse().map_err(|_| "a number from 0 to 255".into())
}

pub(super) fn long_count(text: &str) -> Read<u16> {
    text.parse().map_err(|_| "a number from 0 to 65535".into())
}

/// A rank's number, from 1.
pub(super) fn rank(text: &str) -> Read<u8> {
    text.parse()
        .ok()
        .filter(|rank| (1..=MOST_RANKS).contains(rank))
        .ok_or_else(|| "a rank from 1 to 8".into())
}

/// A file's number, from 1.
pub(super) fn file(text: &str) -> Read<u8> {
    let number = match *text.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_lowercase() - b'a' + 1),
        _ => text.parse().ok(),
    };
    number
        .filter(|file| (1..=MOST_FILES).contains(file))
        .ok_or_else(|| "a file from a to h, or from 1 to 8".into())
}

/// Squares, whole ranks and whole files. Those of a larger board are left out.
pub(super) fn region(text: &str) -> Read<SquareSet> {
    let part = |name: &str| {
        let (files, ranks) = name.split_at_checked(1).filter(|(files, _)| files.parse::<u8>().is_err())?;
        let files = match files {
            "*" => SquareSet::ALL,
            _ => {
                File::from_index(usize::from(file(files).ok()?) - 1).map_or(SquareSet::EMPTY, SquareSet::file)
            }
        };
        let ranks = match ranks {
            "*" => SquareSet::ALL,
            _ => {
                Rank::from_index(usize::from(rank(ranks).ok()?) - 1).map_or(SquareSet::EMPTY, SquareSet::rank)
            }
        };
        Some(files & ranks)
    };
    let region = text.split_whitespace().filter(|&name| name != "-").map(part).collect::<Option<SquareSet>>();
    region.ok_or_else(|| "squares such as d4 e4, a rank such as *8, a file such as a*, or -".into())
}

/// A man's letter and, for a custom kind, moves. `None` takes the kind out of the game.
pub(super) fn member(kind: Kind, text: &str) -> Read<Option<Member>> {
    let (letter, betza) =
        text.split_once(':').map_or((text, None), |(letter, betza)| (letter.trim(), Some(betza.trim())));
    let movement = match betza {
        Some(betza) if kind.is_custom() => {
            Some(betza.parse().map_err(|error: BetzaError| format!("moves, but there is {error}"))?)
        }
        Some(_) => None,
        None => kind.movement(),
    };
    match (letter.as_bytes(), movement) {
        (b"-", _) => Ok(None),
        ([letter], Some(movement)) if letter.is_ascii_alphabetic() => {
            Ok(Some(Member { kind, letter: letter.to_ascii_lowercase().into(), movement }))
        }
        _ if kind.is_custom() => Err("a letter and moves, such as c:RN, or -".into()),
        _ => Err("one letter, or -".into()),
    }
}

impl Draft {
    pub(super) fn read_kinds(&self, text: &str) -> Read<Kinds> {
        let kinds = |letter| match letter {
            '*' => Ok(Kinds::ALL),
            '-' => Ok(Kinds::NONE),
            _ => self
                .lettered(letter)
                .map(|man| man.kind.into())
                .ok_or_else(|| format!("some of {}, or * or -", self.letters())),
        };
        text.chars()
            .filter(|c| !c.is_whitespace())
            .try_fold(Kinds::NONE, |all, letter| Ok(all | kinds(letter)?))
    }

    pub(super) fn read_kind(&self, text: &str) -> Read<Kinds> {
        self.read_kinds(text)
            .ok()
            .filter(|_| text.len() <= 1)
            .ok_or_else(|| format!("one of {}, or -", self.letters()))
    }

    /// `q:1 r:2`.
    pub(super) fn read_limits(&self, text: &str) -> Read<Vec<(Kind, u8)>> {
        let limit = |pair: &str| {
            let (letter, most) = pair.split_once(':')?;
            Some((self.lettered(letter.parse().ok()?)?.kind, most.parse().ok()?))
        };
        let joined = text.split(':').map(str::trim).collect::<Vec<_>>().join(":");
        let limits = joined.split_whitespace().filter(|&pair| pair != "-").map(limit).collect::<Option<_>>();
        limits.ok_or_else(|| format!("limits such as q:1 r:2, for some of {}", self.letters()))
    }

    fn letters(&self) -> String {
        match self.men.iter().map(|man| man.letter).collect::<String>() {
            letters if letters.is_empty() => "the men's letters (there are no men)".to_string(),
            letters => format!("the letters {letters}"),
        }
    }
}
