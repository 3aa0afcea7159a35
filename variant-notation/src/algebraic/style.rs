//! Writing one move.

use alloc::string::String;
use core::fmt::{self, Write};
use core::str::FromStr;

use variant_core::__private::{Candidates, TextBuffer};

use super::resolve::open_ways;
use crate::{
    Armies, Board, CastlingSide, Color, IllegalMove, Language, Mark, Move, MoveText, Position, Role, Rules,
    Square, SquareSet, UciStyle,
};

/// A way of writing moves. It parses from its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// As PGN does: `Nf3`, `exd6`, `e8=Q`, `O-O`.
    #[default]
    San,
    /// With the origin, and any pole that the move must cross: `Ng1-f3`, `e5xd6`, `Nb1-X-e1`.
    Long,
    /// As the FIDE Laws do: `0-0`, `e8Q`, `exd6 e.p.`
    Fide,
    /// SAN with figurines: `♘f3`.
    Figurine,
    /// As engines do: `g1f3`, `e7e8q`, `e1g1`. Only the letter of a dropped piece follows the language.
    Uci,
}

/// A text does not name a [`Form`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseFormError;

impl fmt::Display for ParseFormError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the styles are san, long, fide, figurine and uci")
    }
}

impl core::error::Error for ParseFormError {}

impl FromStr for Form {
    type Err = ParseFormError;

    fn from_str(text: &str) -> Result<Self, ParseFormError> {
        let forms = [
            ("san", Self::San),
            ("long", Self::Long),
            ("fide", Self::Fide),
            ("figurine", Self::Figurine),
            ("uci", Self::Uci),
        ];
        forms
            .into_iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(text))
            .map(|(_, form)| form)
            .ok_or(ParseFormError)
    }
}

/// A language and a form in which to write moves. The default is English SAN.
///
/// ```
/// use variant_notation::prelude::*;
///
/// let position = Chess::new();
/// let mv = position.parse_san("Nc3")?;
/// assert_eq!(Style::new(Language::GERMAN).write(&position, mv)?, "Sc3");
/// assert_eq!(Style::new(Language::FRENCH).form(Form::Long).write(&position, mv)?, "Cb1-c3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Style {
    language: Language,
    form: Form,
}

impl Style {
    /// SAN in this language.
    pub const fn new(language: Language) -> Self {
        Self { language, form: Form::San }
    }

    /// The same language in another form.
    #[must_use]
    pub const fn form(mut self, form: Form) -> Self {
        self.form = form;
        self
    }

    /// This style, or the same form in English if the language has a clash with these men.
    pub(crate) fn fit_for(self, armies: &Armies) -> Self {
        if self.language.clash(armies).is_some() {
            Self { language: Language::ENGLISH, ..self }
        } else {
            self
        }
    }

    /// Writes a legal move of the position `before` it, or the null move as `--`.
    ///
    /// # Errors
    /// If the move is not legal there, or the language has a [clash](Language::clash) with the variant's letters.
    #[inline]
    pub fn write<B: Board, R: Rules>(
        &self,
        before: &Position<B, R>,
        mv: Move,
    ) -> Result<MoveText, IllegalMove> {
        write(&self.language, self.form, before, mv)
    }

    /// Writes moves that follow each other from `start`, with spaces between turns, commas within them, and no numbers.
    ///
    /// ```
    /// use variant_notation::prelude::*;
    ///
    /// let start = "marseillais".parse::<Variant>()?.start()?;
    /// let moves = start.parse_uci_line("e2e4 g8f6 f6e4")?;
    /// assert_eq!(Style::new(Language::GERMAN).write_line(&start, &moves)?, "e4 Sf6,Sxe4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`write`](Self::write), for the first move that fails.
    pub fn write_line<B: Board, R: Rules>(
        &self,
        start: &Position<B, R>,
        moves: &[Move],
    ) -> Result<String, IllegalMove> {
        start.__line(moves, &mut |before, mv, last| self.write_after(last, before, mv))
    }

    /// A move as BPGN has it: with the mark that it earns in its match, and with a dropped pawn's letter.
    pub(crate) fn write_in_match(
        &self,
        before: &Position,
        mv: Move,
        mark: Option<Mark>,
    ) -> Result<MoveText, IllegalMove> {
        let (alone, mut text) = (self.write(before, mv)?, TextBuffer::new());
        if alone.starts_with('@') {
            let _ = text.try_push_str(if self.form == Form::Figurine {
                "♙"
            } else {
                self.language.letter(Role::Pawn)
            });
        }
        let _ = text.try_push_str(alone.trim_end_matches(['+', '#']));
        if let Some(mark) = mark.filter(|_| self.form != Form::Uci) {
            let _ = text.try_push(mark.to_char());
        }
        Ok(MoveText::__new(text))
    }

    /// [`write`](Self::write), given the text of the move before, which an obstacle's UCI needs.
    pub(crate) fn write_after<B: Board, R: Rules>(
        &self,
        last: &str,
        before: &Position<B, R>,
        mv: Move,
    ) -> Result<MoveText, IllegalMove> {
        let text = self.write(before, mv)?;
        Ok(if self.form == Form::Uci { text.__following(last, mv) } else { text })
    }
}

#[inline]
pub(super) fn write<B: Board, R: Rules>(
    language: &Language,
    form: Form,
    before: &Position<B, R>,
    mv: Move,
) -> Result<MoveText, IllegalMove> {
    let armies = before.armies();
    let has_letters = form != Form::Figurine && (form != Form::Uci || mv.is_drop());
    if armies.is_fairy() && has_letters && language.clash(armies).is_some() {
        return Err(before.__refuse(mv, "this language would write one letter for two kinds of man"));
    }
    if form == Form::Uci && (!mv.is_drop() || mv.role() == Role::Pawn && language.letter(Role::Pawn) == "P") {
        return before.uci(mv, UciStyle::Orthodox);
    }
    let mut writer = Writer { text: TextBuffer::new(), language, form, armies, mover: before.turn() };
    match mv.from().filter(|_| mv.castling().is_none()) {
        Some(from) => writer.step(before, mv, from)?,
        None => writer.special(before, mv)?,
    }
    if let Some(mark) = before.after_unchecked(mv).mark().filter(|_| form != Form::Uci && !mv.is_null()) {
        writer.push(mark.to_char());
    }
    Ok(MoveText::__new(writer.text))
}

/// Nothing overflows its text, because a piece letter has at most 8 bytes.
struct Writer<'a> {
    text: TextBuffer,
    language: &'a Language,
    form: Form,
    armies: &'a Armies,
    mover: Color,
}

impl Writer<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn step<B: Board, R: Rules>(
        &mut self,
        before: &Position<B, R>,
        mv: Move,
        from: Square,
    ) -> Result<(), IllegalMove> {
        let (role, captures) = (mv.role(), before.view().captured(mv).is_some());
        let candidates = Candidates::find(before, role, SquareSet::ALL, mv.to(), mv.promotion());
        if candidates.only != Some(mv) {
            before.check_move(mv)?;
        }
        let rivals = candidates.origins - from;

        // Only a pawn that moves as in chess goes without its letter.
        let is_pawn = role == Role::Pawn
            && (!self.armies.is_fairy() || self.armies.moves_like(role.of(self.mover)) == Some(role));
        if !is_pawn {
            self.role(role);
        }
        if self.form == Form::Long {
            self.square(from);
            self.poles(before, mv);
            self.push(if captures { 'x' } else { '-' });
        } else {
            if !rivals.is_empty() || is_pawn & captures {
                self.origin(is_pawn, from, rivals);
            }
            if captures {
                self.push('x');
            }
        }
        self.square(mv.to());

        if let Some(piece) = mv.promotion() {
            self.push_str(if self.form == Form::Fide { "" } else { "=" });
            self.role(piece);
        } else if self.form == Form::Fide && mv.is_en_passant() {
            self.push_str(" e.p.");
        }
        Ok(())
    }

    /// The file if that is enough, else the rank, else both.
    fn origin(&mut self, is_pawn: bool, from: Square, rivals: SquareSet) {
        let shares_file = !is_pawn && rivals.intersects(SquareSet::file(from.file()));
        if !shares_file || rivals.intersects(SquareSet::rank(from.rank())) {
            self.push(self.language.file(from.file()));
        }
        if shares_file {
            self.push(from.rank().to_char());
        }
    }

    fn poles<B: Board, R: Rules>(&mut self, before: &Position<B, R>, mv: Move) {
        let ways = open_ways(before, mv);
        for pole in ways.iter().take(1).flatten().filter(|pole| ways.iter().all(|way| way.contains(pole))) {
            let _ = write!(self.text, "-{pole}");
        }
    }

    /// Castling, a drop, an obstacle or the null move.
    fn special<B: Board, R: Rules>(&mut self, before: &Position<B, R>, mv: Move) -> Result<(), IllegalMove> {
        if mv.is_null() { { *before }.play_null() } else { before.check_move(mv) }?;
        match (mv.castling().map(|castling| castling.side()), self.form) {
            _ if mv.is_null() => self.push_str("--"),
            _ if mv.is_obstacle() => self.square(mv.to()),
            (Some(CastlingSide::H), Form::Fide) => self.push_str("0-0"),
            (Some(CastlingSide::A), Form::Fide) => self.push_str("0-0-0"),
            (Some(CastlingSide::H), _) => self.push_str("O-O"),
            (Some(CastlingSide::A), _) => self.push_str("O-O-O"),
            (None, _) => {
                if self.armies.chess_role(mv.role().of(self.mover)) != Some(Role::Pawn) {
                    self.role(mv.role());
                }
                self.push('@');
                self.square(mv.to());
            }
        }
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn role(&mut self, role: Role) {
        let piece = role.of(self.mover);
        let Some(role) = self.armies.chess_role(piece) else {
            return self.push(self.armies.letter(piece).to_ascii_uppercase());
        };
        match self.language.letter(role).as_bytes() {
            _ if self.form == Form::Figurine => self.push(['♙', '♘', '♗', '♖', '♕', '♔'][role.index()]),
            &[letter @ 0..0x80] => self.push(letter.into()),
            _ => self.push_str(self.language.letter(role)),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn square(&mut self, square: Square) {
        self.push(self.language.file(square.file()));
        self.push(square.rank().to_char());
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push(&mut self, character: char) {
        let _ = self.text.try_push(character);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn push_str(&mut self, text: &str) {
        let _ = self.text.try_push_str(text);
    }
}
