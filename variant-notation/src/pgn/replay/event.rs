//! What a replay meets.

use core::ops::ControlFlow;

use crate::pgn::Comment;
use crate::{AnyBoard, AnyRules, Board, Move, Nag, Position, Rules};

/// What a replay meets, in the order of the text.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
#[doc(alias = "Visitor")]
pub enum Event<'a, B: Board = AnyBoard, R: Rules = AnyRules> {
    /// The starting position, before all else.
    Start(&'a Position<B, R>),
    /// A move, which may be the null move.
    #[non_exhaustive]
    Move {
        /// The position before it.
        before: &'a Position<B, R>,
        /// The move.
        mv: Move,
        /// The position after it.
        after: &'a Position<B, R>,
    },
    /// A comment.
    Comment(Comment<'a>),
    /// A glyph, written as a number or as a symbol.
    Nag(Nag),
    /// `(=)`
    DrawOffer,
    /// The moves that follow replace the last one; where a turn has several parts, all those of the last turn.
    BeginVariation,
    /// The interrupted line goes on.
    EndVariation,
}

impl<B: Board, R: Rules> Event<'_, B, R> {
    pub(super) fn mv(&self) -> Option<Move> {
        if let Self::Move { mv, .. } = self { Some(*mv) } else { None }
    }
}

/// The caller's function for events, if there is one.
pub(super) type Visitor<'a, 'f, B, R> = Option<&'a mut (dyn FnMut(Event<B, R>) -> ControlFlow<()> + 'f)>;

/// An event that needs no position.
#[derive(Clone, Copy)]
pub(super) enum Note<'a> {
    Comment(Comment<'a>),
    Nag(Nag),
    DrawOffer,
}

impl<'a, B: Board, R: Rules> From<Note<'a>> for Event<'a, B, R> {
    fn from(note: Note<'a>) -> Self {
        match note {
            Note::Comment(comment) => Self::Comment(comment),
            Note::Nag(nag) => Self::Nag(nag),
            Note::DrawOffer => Self::DrawOffer,
        }
    }
}
