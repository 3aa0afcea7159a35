//! The error for the text of a move.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use variant_core::__private::Quoted;

use crate::{IllegalMove, Move, MoveText, Piece, Square};

/// Why a text is not read as a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveErrorKind {
    /// It does not have the form of a move.
    NotAMove,
    /// It has a piece letter that the language lacks.
    UnknownLetter,
    /// The move that it names is illegal: see [`MoveError::illegal_move`].
    Illegal,
    /// No such man, of those that the text allows, has a way to this square.
    NoSuchMan(Piece, Square),
    /// It names a capture only in part, and none fits.
    NoSuchCapture,
    /// It fits several legal moves: see [`MoveError::candidates`].
    Ambiguous,
    /// It names a pole that the move cannot pass.
    WrongPole,
    /// The strict reader takes only SAN: see [`MoveError::candidates`] for the move meant.
    NotSan,
    /// The language writes this letter for one man, and the variant for another: see [`Language::clash`](crate::Language::clash).
    LetterClash(char),
}

/// A text is not read as a move. It displays as an English sentence, and its facts are there for other wordings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: MoveErrorKind,
    text: String,
    span: Range<usize>,
    language: String,
    /// What the variant calls the man, if that is not his role's name.
    man: Option<&'static str>,
    illegal: Option<IllegalMove>,
    candidates: Vec<(Move, MoveText)>,
}

impl MoveError {
    pub(super) fn ambiguous(candidates: Vec<(Move, MoveText)>) -> Self {
        let mut error = Self::from(MoveErrorKind::Ambiguous);
        // They are few, and a general sort is long to compile.
        for (mv, text) in candidates {
            let sorted = &mut error.0.candidates;
            sorted.insert(sorted.partition_point(|&(_, other)| other <= text), (mv, text));
        }
        error
    }

    pub(super) fn not_san(mv: Move, san: MoveText) -> Self {
        let mut error = Self::from(MoveErrorKind::NotSan);
        error.0.candidates.push((mv, san));
        error
    }

    #[cold]
    pub(crate) fn about(mut self, text: &str) -> Self {
        let start = text.len() - text.trim_start().len();
        self.0.span = start..start + text.trim().len();
        self.0.text = text.trim().chars().take(41).collect();
        self
    }

    pub(super) fn in_language(mut self, name: &str) -> Self {
        self.0.language = name.into();
        self
    }

    pub(super) fn of_man(mut self, name: Option<&'static str>) -> Self {
        self.0.man = name;
        self
    }

    /// What is wrong.
    pub fn kind(&self) -> MoveErrorKind {
        self.0.kind
    }

    /// The bytes of the text that hold the move.
    pub fn span(&self) -> Range<usize> {
        self.0.span.clone()
    }

    /// Why the move is illegal, in the terms of chess.
    pub fn illegal_move(&self) -> Option<&IllegalMove> {
        self.0.illegal.as_ref()
    }

    /// The legal moves that the text fits.
    pub fn candidates(&self) -> impl Iterator<Item = Move> {
        self.0.candidates.iter().map(|&(mv, _)| mv)
    }
}

#[doc(hidden)]
impl From<MoveErrorKind> for MoveError {
    #[cold]
    fn from(kind: MoveErrorKind) -> Self {
        let (text, language) = (String::new(), String::new());
        Self(Box::new(Details {
            kind,
            text,
            span: 0..0,
            language,
            man: None,
            illegal: None,
            candidates: Vec::new(),
        }))
    }
}

#[doc(hidden)]
impl From<IllegalMove> for MoveError {
    fn from(illegal: IllegalMove) -> Self {
        let mut error = Self::from(MoveErrorKind::Illegal);
        error.0.illegal = Some(illegal);
        error
    }
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use MoveErrorKind::*;
        let Details { kind, text, language, man, illegal, candidates, .. } = &*self.0;
        write!(f, "{} ", Quoted(text))?;
        match kind {
            NotAMove => f.write_str("is not a move"),
            UnknownLetter if language.is_empty() => f.write_str("is not a move: this side has no such man"),
            LetterClash(letter) => {
                write!(
                    f,
                    "cannot be read in {language}, whose {letter} is also the letter of another man in this variant"
                )
            }
            NoSuchMan(piece, to) if let Some(man) = man => {
                let color = piece.color().to_string().to_lowercase();
                write!(f, "is illegal: no {color} {man} that it could mean can reach {to}")
            }
            UnknownLetter => write!(f, "is not a move: {language} has no such piece letter"),
            Illegal => illegal.as_ref().map_or(Ok(()), |illegal| write!(f, "is illegal: {illegal}")),
            NoSuchMan(piece, to) => write!(f, "is illegal: no {piece} that it could mean can reach {to}"),
            NoSuchCapture => f.write_str("is illegal: there is no such capture"),
            Ambiguous => f.write_str("is ambiguous: it fits"),
            WrongPole => f.write_str("is illegal: the move has no open way over that pole"),
            NotSan => f.write_str("is not strict SAN, which is"),
        }?;
        candidates
            .iter()
            .enumerate()
            .try_for_each(|(i, (_, san))| write!(f, "{} {san}", if i == 0 { "" } else { " and" }))
    }
}

impl core::error::Error for MoveError {}
