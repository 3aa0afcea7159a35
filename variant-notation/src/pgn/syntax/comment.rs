//! Comments, and the commands inside them: `%clk`, `%eval`, `%cal` and `%csl`.

use alloc::borrow::Cow;
use core::fmt;
use core::ops::Range;
use core::time::Duration;

use memchr::{memchr, memchr_iter};

use crate::Square;
use crate::characters::decode;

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
    pub fn clock(self) -> Option<Duration> {
        let text = self.command("clk")?;
        let (whole, nanos) = split_decimal(text, 9)?;
        let seconds = whole
            .split(':')
            .try_fold(0u64, |total, part| total.checked_mul(60)?.checked_add(digits(part)?))?;
        Some(Duration::new(seconds, nanos))
    }

    /// An engine's evaluation: `[%eval 0.17]` or `[%eval #-3]`. A depth after a comma is passed over.
    pub fn eval(self) -> Option<Eval> {
        let text = self.command("eval")?.split(',').next()?;
        if let Some(moves) = text.strip_prefix('#') {
            return moves.parse().ok().map(Eval::MateIn);
        }
        let (pawns, hundredths) = split_decimal(text.strip_prefix(['-', '+']).unwrap_or(text), 2)?;
        let centipawns =
            i32::try_from(digits(pawns)?.checked_mul(100)?.checked_add(hundredths.into())?).ok()?;
        Some(Eval::Centipawns(if text.starts_with('-') { -centipawns } else { centipawns }))
    }

    /// The arrows of `[%cal Ge2e4,Rd7d5]`.
    pub fn arrows(self) -> impl Iterator<Item = Arrow> + use<'a> {
        self.inked("cal").filter_map(|(ink, rest)| {
            Some(Arrow { ink, from: rest.get(..2)?.parse().ok()?, to: rest[2..].parse().ok()? })
        })
    }

    /// The squares of `[%csl Ge4,Rd5]`.
    pub fn highlights(self) -> impl Iterator<Item = Highlight> + use<'a> {
        self.inked("csl").filter_map(|(ink, rest)| Some(Highlight { ink, square: rest.parse().ok()? }))
    }

    fn inked(self, name: &str) -> impl Iterator<Item = (Ink, &'a str)> + use<'a> {
        let items = self.command(name).unwrap_or_default().split(',').map(str::trim);
        items.filter_map(|item| {
            Ink::ALL.into_iter().find_map(|ink| Some((ink, item.strip_prefix(ink.letter())?)))
        })
    }

    /// Where a command stands, and its arguments.
    pub(in crate::pgn) fn find(self, name: &str) -> Option<(Range<usize>, &'a [u8])> {
        let arguments = |start: usize| {
            let rest = self.0[start..].strip_prefix(b"[%")?.strip_prefix(name.as_bytes())?;
            Some((start, rest)).filter(|_| rest.first().is_some_and(u8::is_ascii_whitespace))
        };
        let (start, rest) = memchr_iter(b'[', self.0).find_map(arguments)?;
        let len = memchr(b']', rest)?;
        Some((start..self.0.len() - rest.len() + len + 1, rest[..len].trim_ascii()))
    }
}

fn digits(text: &str) -> Option<u64> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

/// The part before the point, and so many places of the part after it.
fn split_decimal(text: &str, places: usize) -> Option<(&str, u32)> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let padded = fraction.bytes().chain(core::iter::repeat(b'0')).take(places);
    fraction
        .bytes()
        .all(|byte| byte.is_ascii_digit())
        .then(|| (whole, padded.fold(0, |n, digit| n * 10 + u32::from(digit - b'0'))))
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

/// An arrow that an annotator drew. It displays as `Ge2e4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrow {
    ink: Ink,
    from: Square,
    to: Square,
}

impl Arrow {
    /// An arrow from one square to another.
    pub const fn new(ink: Ink, from: Square, to: Square) -> Self {
        Self { ink, from, to }
    }

    /// Its colour.
    pub const fn ink(self) -> Ink {
        self.ink
    }

    /// The square of its tail.
    pub const fn from(self) -> Square {
        self.from
    }

    /// The square of its head.
    pub const fn to(self) -> Square {
        self.to
    }
}

impl fmt::Display for Arrow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.ink.letter(), self.from, self.to)
    }
}

/// A square that an annotator coloured. It displays as `Ge4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Highlight {
    ink: Ink,
    square: Square,
}

impl Highlight {
    /// A coloured square.
    pub const fn new(ink: Ink, square: Square) -> Self {
        Self { ink, square }
    }

    /// Its colour.
    pub const fn ink(self) -> Ink {
        self.ink
    }

    /// The square.
    pub const fn square(self) -> Square {
        self.square
    }
}

impl fmt::Display for Highlight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.ink.letter(), self.square)
    }
}
