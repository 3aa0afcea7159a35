//! Comments, and the commands inside them: `%clk`, `%emt`, `%eval`, `%cal` and `%csl`.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use core::fmt;
use core::ops::Range;
use core::time::Duration;

use memchr::{memchr_iter, memchr3};

use crate::text::charset::decode;
use crate::{Square, wide};

/// The text of a comment, not yet decoded. A command that is missing or malformed reads as `None`, and stays in the text.
///
/// ```
/// use variant_notation::pgn::{Comment, Eval};
///
/// let comment = Comment::new("[%eval -0.35] [%cal Ge2e4,Rd7d5] A dull move.");
/// assert_eq!(comment.eval(), Some(Eval::Centipawns(-35)));
/// assert_eq!(comment.arrows().count(), 2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comment<'a>(&'a [u8]);

impl<'a> Comment<'a> {
    /// A comment with this text.
    pub fn new(text: &'a str) -> Self {
        Self(text.as_bytes())
    }

    pub(in crate::pgn) fn from_bytes(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    /// Its text, trimmed: UTF-8 if it is valid as such, else Windows-1252.
    pub fn text(self) -> Cow<'a, str> {
        decode(self.0.trim_ascii())
    }

    /// What follows the name in the command `[%name …]`.
    pub fn command(self, name: &str) -> Option<&'a str> {
        str::from_utf8(self.find(name)?.1).ok()
    }

    /// The time left on the mover's clock: `[%clk 0:04:58.5]`.
    ///
    /// ```
    /// # use variant_notation::prelude::*;
    /// assert_eq!(pgn::Comment::new("[%clk 0:01:30]").clock().map(|left| left.as_secs()), Some(90));
    /// ```
    pub fn clock(self) -> Option<Duration> {
        self.lone_clock().or_else(|| duration(self.command("clk")?))
    }

    /// The time in a comment that is just `[%clk 0:04:58]`, as a server writes after every move.
    #[inline]
    pub(in crate::pgn) fn lone_clock(self) -> Option<Duration> {
        let &[hours, b':', m, minutes, b':', s, seconds, b']'] =
            self.0.trim_ascii().strip_prefix(b"[%clk ")?
        else {
            return None;
        };
        let places = [(hours, 3600), (m, 600), (minutes, 60), (s, 10), (seconds, 1)];
        let worth = |(digit, unit): (u8, u32)| Some(u64::from(char::from(digit).to_digit(10)? * unit));
        places.into_iter().map(worth).sum::<Option<u64>>().map(Duration::from_secs)
    }

    /// The time that the move took: `[%emt 0:00:12]` or `[%emt 12.345]`.
    #[doc(alias = "emt")]
    pub fn elapsed(self) -> Option<Duration> {
        duration(self.command("emt")?)
    }

    /// An engine's evaluation. [`eval_depth`](Self::eval_depth) has its depth.
    ///
    /// | Written | Means |
    /// |---|---|
    /// | `[%eval 0.17]`, `[%eval 0.17,24]`, `[%eval 0.17/24]`, `[%eval 0,17/24]` | pawns |
    /// | `[%eval 17,24]` | centipawns, as ChessBase has it |
    /// | `[%eval #-3]` | moves until mate |
    pub fn eval(self) -> Option<Eval> {
        Some(eval_and_depth(self.command("eval")?)?.0)
    }

    /// The depth of the search that gave the [evaluation](Self::eval), in plies.
    ///
    /// ```
    /// # use variant_notation::prelude::*;
    /// assert_eq!(pgn::Comment::new("[%eval 0.17,24]").eval_depth(), Some(24));
    /// ```
    pub fn eval_depth(self) -> Option<u32> {
        eval_and_depth(self.command("eval")?)?.1?.trim().parse().ok()
    }

    /// The arrows of every `[%cal Ge2e4,Rd7d5]` that lie within a1 to h8.
    pub fn arrows(self) -> impl Iterator<Item = Arrow> + use<'a> {
        self.wide_arrows()
            .filter_map(|Arrow { ink, from, to }| Some(Arrow::new(ink, from.to_narrow()?, to.to_narrow()?)))
    }

    /// [`arrows`](Self::arrows), on a board of any size.
    pub fn wide_arrows(self) -> impl Iterator<Item = Arrow<wide::Square>> + use<'a> {
        self.inked("cal").filter_map(|(ink, rest)| {
            let (from, to) = rest.split_at(rest.rfind(char::is_alphabetic)?);
            Some(Arrow { ink, from: from.parse().ok()?, to: to.parse().ok()? })
        })
    }

    /// The squares of every `[%csl Ge4,Rd5]` that lie within a1 to h8.
    pub fn highlights(self) -> impl Iterator<Item = Highlight> + use<'a> {
        self.wide_highlights()
            .filter_map(|Highlight { ink, square }| Some(Highlight::new(ink, square.to_narrow()?)))
    }

    /// [`highlights`](Self::highlights), on a board of any size.
    pub fn wide_highlights(self) -> impl Iterator<Item = Highlight<wide::Square>> + use<'a> {
        self.inked("csl").filter_map(|(ink, rest)| Some(Highlight { ink, square: rest.parse().ok()? }))
    }

    fn inked(self, name: &'static str) -> impl Iterator<Item = (Ink, &'a str)> + use<'a> {
        let next = move |(end, _): &(usize, _)| {
            Self(&self.0[*end..]).find(name).map(|(span, list)| (end + span.end, list))
        };
        let lists = core::iter::successors(next(&(0, &[][..])), next)
            .filter_map(|(_, list)| str::from_utf8(list).ok());
        let items = lists.flat_map(|list| list.split(',')).map(str::trim);
        items.filter_map(|item| {
            Ink::ALL.into_iter().find_map(|ink| Some((ink, item.strip_prefix(ink.letter())?)))
        })
    }

    /// Where a command stands, and its arguments.
    pub(in crate::pgn) fn find(self, name: &str) -> Option<(Range<usize>, &'a [u8])> {
        let (text, mut at) = (self.0, 0);
        // Whether some command is open; and if it is the one wanted, where it and its arguments start.
        let (mut is_open, mut wanted) = (false, None);
        loop {
            let found = at + memchr3(b'[', b']', b'"', &text[at..])?;
            at = found + 1;
            match (&text[found..], wanted) {
                ([b']', ..], Some((start, arguments))) => {
                    return Some((start..at, text[arguments..found].trim_ascii()));
                }
                ([b']', ..], None) => is_open = false,
                ([b'[', b'%', rest @ ..], None) => {
                    let arguments = rest.strip_prefix(name.as_bytes());
                    let arguments =
                        arguments.filter(|rest| rest.first().is_some_and(u8::is_ascii_whitespace));
                    (is_open, wanted) = (true, arguments.map(|rest| (found, text.len() - rest.len())));
                }
                ([b'"', rest @ ..], _) if is_open && separates_arguments(text[found - 1]) => {
                    at += quoted_len(rest).unwrap_or(0);
                }
                _ => {}
            }
        }
    }
}

/// The evaluation in the arguments of `%eval`, and the text of any depth.
fn eval_and_depth(text: &str) -> Option<(Eval, Option<&str>)> {
    let split = |text, at: &[char]| {
        str::split_once(text, at).map_or((text, None), |(score, depth)| (score, Some(depth)))
    };
    if let Some(mate) = text.strip_prefix('#') {
        let (moves, depth) = split(mate, &[',', '/']);
        return Some((Eval::MateIn(moves.trim_end().parse().ok()?), depth));
    }
    let (score, depth) = split(text, &['/']);
    let score = score.strip_prefix(['-', '+']).unwrap_or(score).trim_end();
    let (size, depth) = match score
        .split_once(',')
        .map(|(first, second)| (first.trim_end(), second.trim_start()))
    {
        Some((pawns, second)) if pawns.contains('.') => (hundredths(pawns.split_once('.')?), Some(second)),
        // The comma is a decimal one where no depth can follow it, or the number before it would be -0.
        Some(pawns @ (_, second))
            if depth.is_some() || second.len() > 1 && second.starts_with('0') || text.starts_with("-0,") =>
        {
            (hundredths(pawns), depth)
        }
        Some((centipawns, second)) => (digits(centipawns), Some(second)),
        None => (hundredths(score.split_once('.').unwrap_or((score, ""))), depth),
    };
    let centipawns = i32::try_from(size?).ok()?;
    Some((Eval::Centipawns(if text.starts_with('-') { -centipawns } else { centipawns }), depth))
}

fn separates_arguments(byte: u8) -> bool {
    byte == b',' || byte.is_ascii_whitespace()
}

/// The length of an argument after its opening quote, if a quote closes it where an argument can end.
fn quoted_len(text: &[u8]) -> Option<usize> {
    let end = memchr_iter(b'"', text).find(|&at| !text[..at].ends_with(b"\\"))? + 1;
    text.get(end).is_some_and(|&next| next == b']' || separates_arguments(next)).then_some(end)
}

/// Seconds, with any hours and minutes before them and any decimals after.
pub(in crate::pgn) fn duration(text: &str) -> Option<Duration> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let seconds =
        whole.split(':').try_fold(0u64, |total, part| total.checked_mul(60)?.checked_add(digits(part)?))?;
    Some(Duration::new(seconds, decimals(fraction, 9)?))
}

/// The inverse of [`duration`]: `0:04:58.5`.
pub(in crate::pgn) fn clock_text(time: Duration) -> String {
    let (seconds, nanos) = (time.as_secs(), time.subsec_nanos());
    let text = format!("{}:{:02}:{:02}.{nanos:09}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    text.trim_end_matches('0').trim_end_matches('.').into()
}

fn digits(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

fn hundredths((whole, fraction): (&str, &str)) -> Option<u64> {
    digits(whole)?.checked_mul(100)?.checked_add(decimals(fraction, 2)?.into())
}

/// So many places of what follows a decimal point.
fn decimals(fraction: &str, places: usize) -> Option<u32> {
    let padded = fraction.bytes().chain(core::iter::repeat(b'0')).take(places);
    let is_number = fraction.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| padded.fold(0, |n, digit| n * 10 + u32::from(digit - b'0')))
}

/// An engine's verdict, from White's side. It displays as in `[%eval …]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Eval {
    /// Hundredths of a pawn.
    Centipawns(i32),
    /// Moves until mate; negative if Black gives it.
    MateIn(i32),
}

impl fmt::Display for Eval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Centipawns(n) => {
                write!(f, "{}{}.{:02}", if n < 0 { "-" } else { "" }, (n / 100).abs(), (n % 100).abs())
            }
            Self::MateIn(moves) => write!(f, "#{moves}"),
        }
    }
}

/// The colour of an arrow or a highlight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Ink {
    Green,
    Red,
    Yellow,
    Blue,
}

impl Ink {
    const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Yellow, Self::Blue];

    fn letter(self) -> char {
        ['G', 'R', 'Y', 'B'][self as usize]
    }
}

/// An arrow that an annotator drew. It displays as `Ge2e4`. `S` is the type of its squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrow<S = Square> {
    ink: Ink,
    from: S,
    to: S,
}

impl<S: Copy> Arrow<S> {
    /// An arrow from one square to another.
    pub const fn new(ink: Ink, from: S, to: S) -> Self {
        Self { ink, from, to }
    }

    /// Its colour.
    pub const fn ink(self) -> Ink {
        self.ink
    }

    /// The square of its tail.
    pub const fn from(self) -> S {
        self.from
    }

    /// The square of its head.
    pub const fn to(self) -> S {
        self.to
    }
}

impl<S: fmt::Display> fmt::Display for Arrow<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.ink.letter(), self.from, self.to)
    }
}

/// A square that an annotator coloured. It displays as `Ge4`. `S` is the type of the square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Highlight<S = Square> {
    ink: Ink,
    square: S,
}

impl<S: Copy> Highlight<S> {
    /// A coloured square.
    pub const fn new(ink: Ink, square: S) -> Self {
        Self { ink, square }
    }

    /// Its colour.
    pub const fn ink(self) -> Ink {
        self.ink
    }

    /// The square.
    pub const fn square(self) -> S {
        self.square
    }
}

impl<S: fmt::Display> fmt::Display for Highlight<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.ink.letter(), self.square)
    }
}
