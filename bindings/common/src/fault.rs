//! Every error and warning of the crates, as one kind of data.

use std::fmt::{Debug, Display};
use std::ops::Range;
use std::str::FromStr;

use serde::Serialize;
use variant_notation::pgn::{Diagnostic, TreeError};
use variant_notation::svg::DiagramError;
use variant_notation::wide::SfenError;
use variant_notation::{
    DescriptionError, FenError, GameError, IllegalMove, MoveError, MoveErrorKind, SetupError, UciError,
    VariantError, Wording,
};

pub type Result<T> = std::result::Result<T, Fault>;

/// The class of exception that a package raises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Class {
    /// An argument that is none of the others.
    Chess,
    Variant,
    Description,
    Fen,
    InvalidMove,
    IllegalMove,
    AmbiguousMove,
    Game,
    Record,
    Archive,
}

#[derive(Clone, Debug, Serialize)]
pub struct Fault(pub Box<Facts>);

/// Squares and moves are text. A fact that does not apply is empty.
#[derive(Clone, Debug, Serialize)]
pub struct Facts {
    pub class: Class,
    /// A name for programs, such as `pinned`.
    pub kind: String,
    pub message: String,
    pub from_square: Option<String>,
    pub to_square: Option<String>,
    /// The pieces that block, pin or attack.
    pub culprits: Vec<String>,
    /// The moves that an ambiguous text fits.
    pub candidates: Vec<String>,
    pub line: Option<u64>,
    pub column: Option<u64>,
    /// The bytes of a file that it is about.
    pub span: Option<Range<usize>>,
    /// Each fault of a description.
    pub faults: Vec<Fault>,
}

impl Fault {
    pub fn new(class: Class, kind: impl Into<String>, message: impl Display) -> Self {
        Self(Box::new(Facts {
            class,
            kind: kind.into(),
            message: message.to_string(),
            from_square: None,
            to_square: None,
            culprits: Vec::new(),
            candidates: Vec::new(),
            line: None,
            column: None,
            span: None,
            faults: Vec::new(),
        }))
    }

    /// The argument with this name is wrong.
    pub fn argument(name: &str, cause: impl Display) -> Self {
        Self::new(Class::Chess, "bad-argument", format_args!("{name}: {cause}"))
    }

    /// An error or a warning about a record, with its move errors in the words of a language.
    pub fn of_record(diagnostic: &Diagnostic, wording: &Wording) -> Self {
        let mut fault = match diagnostic.move_error() {
            Some(error) => Self::of_move(error, wording),
            None => Self::new(Class::Record, name_of(diagnostic.kind()), diagnostic.message()),
        };
        let place = diagnostic.location();
        (fault.0.class, fault.0.line, fault.0.column) =
            (Class::Record, Some(place.line()), Some(place.column()));
        fault.0.span = Some(place.offset() as usize..place.offset() as usize + diagnostic.span().len());
        fault
    }

    pub fn of_move(error: &MoveError, wording: &Wording) -> Self {
        let message = wording.move_error(error);
        let class = match (error.illegal_move(), error.kind()) {
            (Some(illegal), _) => return Self::of_illegal(illegal, message),
            (_, MoveErrorKind::Ambiguous | MoveErrorKind::AmbiguousRanks) => Class::AmbiguousMove,
            (_, MoveErrorKind::NotAMove | MoveErrorKind::UnknownLetter) => Class::InvalidMove,
            (_, MoveErrorKind::NotSan | MoveErrorKind::LetterClash(_)) => Class::InvalidMove,
            _ => Class::IllegalMove,
        };
        let mut fault = Self::new(class, name_of(error.kind()), message);
        fault.0.candidates = error.suggestions().map(|text| text.to_string()).collect();
        fault
    }

    pub fn of_game(error: &GameError, wording: &Wording) -> Self {
        match error.illegal_move() {
            Some(illegal) => Self::of_illegal(illegal, wording.game_error(error)),
            None => Self::new(Class::Game, name_of(error.kind()), wording.game_error(error)),
        }
    }

    pub fn of_illegal(illegal: &IllegalMove, message: impl Display) -> Self {
        let mut fault = Self::new(Class::IllegalMove, name_of(illegal.kind()), message);
        fault.0.from_square = illegal.wide_from().map(|square| square.to_string());
        fault.0.to_square = illegal.wide_to().map(|square| square.to_string());
        fault.0.culprits = illegal.wide_culprits().iter().map(|square| square.to_string()).collect();
        fault
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// Reads the argument with this name.
pub fn parse<T: FromStr<Err: Display>>(name: &str, text: &str) -> Result<T> {
    text.parse().map_err(|error| Fault::argument(name, error))
}

/// `NoSuchManWide(…)` becomes `no-such-man`.
fn name_of(kind: impl Debug) -> String {
    let (written, mut name) = (format!("{kind:?}"), String::new());
    for letter in written.chars().take_while(char::is_ascii_alphanumeric) {
        if letter.is_ascii_uppercase() && !name.is_empty() {
            name.push('-');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name.trim_end_matches("-wide").into()
}

macro_rules! faults {
    ($($type:ty, |$error:ident| $fault:expr;)+) => {$(
        impl From<$type> for Fault {
            fn from($error: $type) -> Self {
                $fault
            }
        }
    )+};
}

faults! {
    VariantError, |error| Self::new(Class::Variant, name_of(error.kind()), error);
    FenError, |error| Self::new(Class::Fen, name_of(error.kind()), error);
    SfenError, |error| Self::new(Class::Fen, "sfen", error);
    SetupError, |error| Self::new(Class::Fen, "position", error);
    DiagramError, |error| Self::new(Class::Chess, "diagram", error);
    IllegalMove, |error| Self::of_illegal(&error, &error);
    MoveError, |error| Self::of_move(&error, &Wording::default());
    GameError, |error| Self::of_game(&error, &Wording::default());
    Diagnostic, |error| Self::of_record(&error, &Wording::default());
    UciError, |error| match error.illegal_move() {
        Some(illegal) => Self::of_illegal(illegal, &error),
        None => Self::new(Class::InvalidMove, "not-a-move", error),
    };
    TreeError, |error| match error.illegal_move() {
        Some(illegal) => Self::of_illegal(illegal, &error),
        None => Self::new(Class::Game, name_of(error.kind()), error),
    };
    DescriptionError, |error| {
        let mut all = Self::new(Class::Description, "description", &error);
        for fault in error.faults() {
            let mut one = Self::new(Class::Description, name_of(fault.kind()), fault.cause());
            one.0.line = Some(fault.line() as u64);
            all.0.line = all.0.line.or(one.0.line);
            all.0.faults.push(one);
        }
        all
    };
}
