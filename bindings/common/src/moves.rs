//! Moves as text.

use std::fmt::Write;

use variant_notation::Wording;
use variant_notation::wide::UciMove;
use variant_notation::wide::prelude::*;

use crate::fault::parse;
use crate::{Class, Fault, Result};

/// How a user writes moves, and in which words errors are told.
#[derive(Clone, Debug, Default)]
pub struct Tongue {
    reader: MoveReader,
    pub wording: Wording,
    language: Option<Language>,
}

impl Tongue {
    /// Without a language, it is English.
    pub fn new(language: Option<&str>) -> Result<Self> {
        let Some(name) = language else { return Ok(Self::default()) };
        let language: Language = parse("language", name)?;
        let wording = Wording::of(&language).unwrap_or_default();
        Ok(Self { reader: MoveReader::new(language.clone()), wording, language: Some(language) })
    }

    /// Reads one move. What has the form of UCI is read as UCI, and all else in any notation.
    pub fn read(&self, position: &Position, text: &str) -> Result<Move> {
        self.read_with(position, text, |reader| reader.read(position, text))
    }

    /// As [`read`](Self::read), for the next move of a game, whose past some notations refer to.
    pub fn read_next(&self, game: &Game, text: &str) -> Result<Move> {
        self.read_with(game.position(), text, |reader| reader.read_next(game, text))
    }

    fn read_with(
        &self,
        position: &Position,
        text: &str,
        read: impl Fn(
            &MoveReader,
        )
            -> std::result::Result<variant_notation::wide::ReadMove, variant_notation::MoveError>,
    ) -> Result<Move> {
        // A drop has the same form in every notation, and its letter is the language's.
        if text.parse::<UciMove>().is_err() || self.language.is_some() && text.contains('@') {
            let by_letters = match &self.language {
                Some(language) if language.clash_in(position).is_some() => read(&MoveReader::default()),
                _ => read(&self.reader),
            };
            let refused = |error| Fault::of_move(&error, &self.wording);
            return by_letters
                .map(|read| read.mv())
                .or_else(|error| position.parse_uci(text).map_err(|_| refused(error)));
        }
        position.parse_uci(text).map_err(|error| match (error.illegal_move(), &self.language) {
            (Some(illegal), Some(_)) => Fault::of_illegal(illegal, self.wording.illegal_move(illegal)),
            _ => error.into(),
        })
    }

    /// The position after a move, or after several parts of a turn with commas between them.
    pub fn after(&self, start: &Position, text: &str) -> Result<Position> {
        text.split(',').try_fold(start.clone(), |position, part| {
            if position.turn() != start.turn() && !part.trim().is_empty() {
                let words = "only the parts of one turn can be joined by commas, and this turn has ended";
                return Err(Fault::new(Class::IllegalMove, "out-of-turn", words));
            }
            let mv = self.read(&position, part.trim())?;
            Ok(position.after_unchecked(mv))
        })
    }
}

/// A language and a form, by name. The default is English SAN.
pub fn style(language: Option<&str>, form: Option<&str>) -> Result<Style> {
    let language = language.map_or(Ok(Language::ENGLISH), |name| parse("language", name))?;
    Ok(Style::new(language).form(form.map_or(Ok(Form::San), |name| parse("notation", name))?))
}

/// Appends the UCI of a legal move.
pub fn write_uci(out: &mut String, before: &Position, mv: Move, style: UciStyle) {
    // Asking the position would check the move again, and formatting takes longer than finding the move did.
    match (mv.from(), mv.castling().and_then(|_| before.uci(mv, style).ok())) {
        (_, Some(text)) => out.push_str(&text),
        (Some(from), None) if mv.promotion().is_none() && mv.gate().is_none() => {
            for square in [from, mv.to()] {
                out.push(square.file().to_char());
                match square.rank().as_str().as_bytes() {
                    &[digit] => out.push(char::from(digit & 0x7f)),
                    _ => out.push_str(square.rank().as_str()),
                }
            }
        }
        _ => _ = write!(out, "{}", <UciMove as From<Move>>::from(mv)),
    }
}

pub fn uci(before: &Position, mv: Move, style: UciStyle) -> String {
    let mut text = String::new();
    write_uci(&mut text, before, mv, style);
    text
}
