//! Reading one move, forgivingly or strictly.

use core::fmt;

use super::description::{Description, Slips};
use super::parse::parse;
use super::plain::Word;
use super::style::write;
use super::{Form, MoveError, Slip};
use crate::language::{Alphabet, Capitals, Letters};
use crate::{Armies, Board, Language, Move, Position, Rules};

/// Reads moves in one language: every form that people write, or PGN's own SAN only.
///
/// ```
/// use variant_notation::prelude::*;
/// use variant_notation::Slip;
///
/// let position = Chess::new();
/// let reading = MoveReader::new(Language::GERMAN).read(&position, "Sxf3")?;
/// assert_eq!(position.san(reading.mv())?, "Nf3");
/// assert_eq!(reading.slips().collect::<Vec<_>>(), [Slip::FalseCapture]);
/// assert!(MoveReader::default().strict(true).read(&position, "Ngf3").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct MoveReader {
    language: Language,
    capitals: Capitals,
    strict: bool,
}

/// The forgiving reader of English.
impl Default for MoveReader {
    fn default() -> Self {
        Self::new(Language::ENGLISH)
    }
}

impl fmt::Debug for MoveReader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MoveReader").field("language", &self.language).field("strict", &self.strict).finish()
    }
}

impl MoveReader {
    /// The forgiving reader of a language.
    pub const fn new(language: Language) -> Self {
        Self { capitals: language.capitals(), language, strict: false }
    }

    /// Whether [`read`](Self::read) takes only SAN as it would be written, marks included.
    #[must_use]
    pub const fn strict(mut self, strict: bool) -> Self {
        self.strict = strict;
        self
    }

    /// The first step of reading, which needs no position. Annotation symbols after the move are allowed.
    ///
    /// It knows the letters and promotions of chess only. For a variant with its own, use [`read`](Self::read).
    ///
    /// # Errors
    /// If the text does not have the form of a move in this language.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn parse<'a>(&self, text: &'a str) -> Result<WrittenMove<'a>, MoveError> {
        match Word::new(text.as_bytes()).and_then(|word| word.parse(&self.capitals)) {
            Some(plain) => Ok(WrittenMove { text, description: Description::of_step(plain) }),
            None => Ok(WrittenMove {
                text,
                description: Description::parse(text, &self.language, Letters::All, Alphabet::default())?,
            }),
        }
    }

    /// [`parse`](Self::parse), with the letters of these men too.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn parse_among<'a>(
        &self,
        armies: &Armies,
        text: &'a str,
    ) -> Result<WrittenMove<'a>, MoveError> {
        if !armies.is_fairy() {
            return self.parse(text);
        }
        Ok(WrittenMove {
            text,
            description: Description::parse(text, &self.language, Letters::All, Alphabet::of(armies))?,
        })
    }

    /// Both steps, and a check of the signs. `--` gives [`Move::NULL`], unless the player is in check.
    ///
    /// # Errors
    /// If the text is no move, or fits no legal move, or several; or is not SAN, for the strict reader.
    pub fn read<B: Board, R: Rules>(
        &self,
        position: &Position<B, R>,
        text: &str,
    ) -> Result<ReadMove, MoveError> {
        let written = self.parse_among(position.armies(), text)?;
        let mv = written.resolve(position)?;
        if self.strict {
            Description::check_san(text, &self.language, position, mv)?;
        }
        Ok(ReadMove { mv, slips: written.description.slips(position, mv, &position.after_unchecked(mv)) })
    }
}

impl Description {
    #[inline(never)]
    pub(crate) fn parse(
        text: &str,
        language: &Language,
        letters: Letters,
        alphabet: Alphabet,
    ) -> Result<Self, MoveError> {
        parse(text, language, letters, alphabet)
            .map_err(|kind| MoveError::from(kind).about(text).in_language(language.name()))
    }

    /// Whether `text` is the SAN of `mv`. A pawn's drop has two spellings, and no standard to choose between them.
    pub(crate) fn check_san<B: Board, R: Rules>(
        text: &str,
        language: &Language,
        position: &Position<B, R>,
        mv: Move,
    ) -> Result<(), MoveError> {
        let san = write(language, Form::San, position, mv)?;
        let bare_drop = text.strip_prefix(language.letter(crate::Role::Pawn)).filter(|_| mv.is_drop());
        if san == text || bare_drop == Some(&san) {
            Ok(())
        } else {
            Err(MoveError::not_san(mv, san).about(text))
        }
    }
}

/// A text that has the form of a move. See [`MoveReader::parse`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenMove<'a> {
    text: &'a str,
    description: Description,
}

impl WrittenMove<'_> {
    /// The second step of reading: the one legal move that fits. Its `x`, `+` and `#` play no part in that.
    ///
    /// # Errors
    /// If no legal move fits, or several do.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn resolve<B: Board, R: Rules>(&self, position: &Position<B, R>) -> Result<Move, MoveError> {
        self.description.resolve(position).map_err(|error| error.about(self.text))
    }
}

/// A move that was read, and what was wrong with its signs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadMove {
    mv: Move,
    slips: Slips,
}

impl ReadMove {
    /// The move.
    pub fn mv(self) -> Move {
        self.mv
    }

    /// The wrong or missing signs.
    pub fn slips(self) -> impl Iterator<Item = Slip> {
        self.slips.into_iter().flatten()
    }
}
