//! Why something is not a start, and why a draw fails.

use core::fmt;

use variant_core::{Color, File, Role, Square};

/// A number, text, rank or position is not a Chess960 start. The message names the broken rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StartError(pub(crate) Fault);

impl fmt::Display for StartError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl core::error::Error for StartError {}

/// The rule that a would-be start breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StartErrorKind {
    /// The number is not from 0 to 960.
    OutOfRange,
    /// The text is neither a number nor eight of the letters K, Q, R, B and N.
    Syntax,
    /// The pieces are not a king, a queen, two rooks, two bishops and two knights.
    WrongPieces,
    /// The bishops stand on squares of one colour.
    BishopsOnOneColor,
    /// The king does not stand between the rooks.
    KingNotBetweenRooks,
    /// The two sides have different back ranks, as in Double Chess960.
    NotMirrored,
    /// The position is not that of a game about to begin.
    NotAtStart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Number,
    Letter { letter: char, place: usize },
    Length(usize),
    Men { role: Role, needed: usize, found: usize },
    Bishops(File, File),
    King(File),
    NotMirrored,
    Vacant(Color, Square),
    UnderWay,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number => f.write_str("starts are numbered from 0 to 959, and 960 means 0"),
            Self::Letter { letter, place } => {
                write!(f, "character {place} of the start is {letter:?}, not one of K, Q, R, B and N")
            }
            Self::Length(length) => write!(f, "a start is a number or eight letters, not {length}"),
            Self::Men { role, needed, found } => {
                write!(f, "a start has {needed} {role}{}, not {found}", if *needed == 1 { "" } else { "s" })
            }
            Self::Bishops(one, other) => write!(
                f,
                "the bishops must stand on opposite colours, not on the {}- and {}-files",
                one.to_char(),
                other.to_char()
            ),
            Self::King(file) => write!(
                f,
                "the king must stand between the rooks, not outside them on the {}-file",
                file.to_char()
            ),
            Self::NotMirrored => f.write_str("Black's back rank does not mirror White's"),
            Self::Vacant(color, square) => write!(f, "this is not a start: {color} has no piece on {square}"),
            Self::UnderWay => f.write_str(
                "the back ranks are a start's, but the other men, the turn or the castling rights are not",
            ),
        }
    }
}

impl StartError {
    /// The broken rule.
    pub fn kind(&self) -> StartErrorKind {
        match self.0 {
            Fault::Number => StartErrorKind::OutOfRange,
            Fault::Letter { .. } | Fault::Length(_) => StartErrorKind::Syntax,
            Fault::Men { .. } => StartErrorKind::WrongPieces,
            Fault::Bishops(..) => StartErrorKind::BishopsOnOneColor,
            Fault::King(_) => StartErrorKind::KingNotBetweenRooks,
            Fault::NotMirrored => StartErrorKind::NotMirrored,
            Fault::Vacant(..) | Fault::UnderWay => StartErrorKind::NotAtStart,
        }
    }
}

/// A random number or a throw could not be used to draw a start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrawError(pub(crate) Mishap);

impl fmt::Display for DrawError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl core::error::Error for DrawError {}

/// Why a draw failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DrawErrorKind {
    /// The source gave nothing but the few numbers that a fair draw must pass over.
    StuckSource,
    /// The die or the coins cannot show that value.
    ImpossibleThrow,
    /// Every piece already has its square.
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mishap {
    StuckSource,
    ImpossibleThrow { value: u8, faces: u8 },
    Finished,
}

impl fmt::Display for Mishap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::StuckSource => f.write_str("the source of random numbers is stuck"),
            Self::ImpossibleThrow { value, faces } => write!(f, "this throw gives 1 to {faces}, not {value}"),
            Self::Finished => f.write_str("the start is complete, and needs no more throws"),
        }
    }
}

impl DrawError {
    /// What went wrong.
    pub fn kind(&self) -> DrawErrorKind {
        match self.0 {
            Mishap::StuckSource => DrawErrorKind::StuckSource,
            Mishap::ImpossibleThrow { .. } => DrawErrorKind::ImpossibleThrow,
            Mishap::Finished => DrawErrorKind::Finished,
        }
    }
}
