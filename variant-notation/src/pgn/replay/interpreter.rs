//! One pass over the tokens of a game, in one language.

use alloc::vec::Vec;
use core::ops::Range;

use super::DiagnosticKind::{self, *};
use super::draws::{Ply, play_after_draw};
use super::lexer::{Lexer, Token};
use super::sprint::{Sprint, Watcher};
use super::{Comment, Diagnostic, Event, GameResult, RawGame, Tag};
use crate::algebraic::{Description, Word};
use crate::characters::decode;
use crate::language::Letters;
use crate::{Board, Language, Move, Nag, Outcome, Position, Reason, Rules};

/// The warnings that are kept for one game.
const MOST_WARNINGS: usize = 100;

/// The language, and how much of it counts.
#[derive(Clone, Copy)]
pub(super) struct Dialect<'a> {
    pub language: &'a Language,
    pub letters: Letters,
}

impl Dialect<'_> {
    pub fn describe(self, text: &[u8], span: &Range<usize>) -> Result<Description, Diagnostic> {
        if let Some(plain) =
            Word::new(&text[span.clone()]).and_then(|word| word.parse(&self.language.capitals()))
        {
            return Ok(plain.into());
        }
        let text = decode(&text[span.clone()]);
        Description::parse(&text, self.language, self.letters)
            .map_err(|error| Diagnostic::of_move(error, span.clone()))
    }
}

/// Room that is reused from game to game, so that a replay does not allocate.
#[derive(Clone, Debug)]
pub(super) struct Scratch<B: Board, R: Rules> {
    /// The lines that the open variations interrupt, and where each variation opens.
    interrupted: Vec<(Line<B, R>, usize)>,
    /// The moves of the main line, and then of the open variations.
    plies: Vec<Ply>,
}

impl<B: Board, R: Rules> Default for Scratch<B, R> {
    fn default() -> Self {
        Self { interrupted: Vec::new(), plies: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line<B: Board, R: Rules> {
    pub position: Position<B, R>,
    /// The position before the last move, where a variation starts.
    pub before: Position<B, R>,
    pub plies: usize,
}

impl<B: Board, R: Rules> Line<B, R> {
    #[inline]
    pub fn new(start: Position<B, R>) -> Self {
        Self { position: start, before: start, plies: 0 }
    }
}

pub(super) struct Walk<'a, B: Board, R: Rules> {
    pub game: &'a RawGame<'a>,
    pub dialect: Dialect<'a>,
    pub strict: bool,
    pub depth_limit: usize,
    pub scratch: &'a mut Scratch<B, R>,
    pub line: Line<B, R>,
    pub warnings: Vec<Diagnostic>,
    pub result: Option<(GameResult, Range<usize>)>,

    /// By how much the last wrong move number was too high.
    pub number_shift: u32,
}

impl<B: Board, R: Rules> Walk<'_, B, R> {
    pub fn run(&mut self, watcher: &mut impl Watcher<B, R>) -> Result<(), Diagnostic> {
        self.scratch.interrupted.clear();
        self.scratch.plies.clear();
        let (start, text, capitals) =
            (self.line.position, self.game.bytes(), &self.dialect.language.capitals());
        watcher.show(Event::Start(&start));
        if self.game.layout.has_remarks {
            self.remarks(&mut |event| watcher.show(event))?;
        }

        let mut lexer = Lexer::new(text, self.game.layout.moves);
        loop {
            if !self.strict && self.result.is_none() {
                let sprint = Sprint { text, capitals, plies: &mut self.scratch.plies };
                lexer.seek(sprint.run(lexer.at(), &mut self.line, watcher));
            }
            let Some((token, span)) = lexer.next() else { return self.finish(&start) };
            self.token(token, span, &mut |event| watcher.show(event))?;
            lexer.in_variation = !self.scratch.interrupted.is_empty();
        }
    }

    /// The comments and titles before the moves.
    #[cold]
    fn remarks(&mut self, visit: &mut dyn FnMut(Event<B, R>)) -> Result<(), Diagnostic> {
        let (game, mut skipped) = (self.game, None::<Range<usize>>);
        for (token, span) in Lexer::new(&game.bytes()[..game.layout.title_end], 0).chain(game.header()) {
            match token {
                Token::Comment | Token::LineComment => self.token(token, span, visit)?,
                Token::Escape | Token::Punctuation => {}
                _ if span.start >= game.layout.title_end => {}
                _ => skipped.get_or_insert(span.clone()).end = span.end,
            }
        }
        skipped.map_or(Ok(()), |span| self.warn(SkippedText, span))
    }

    fn move_number(&mut self, number: u32, span: Range<usize>) -> Result<(), Diagnostic> {
        let right = self.line.position.move_number();
        let shift = number.wrapping_sub(right);
        // A score that is numbered from the wrong place gets one warning, not one a move.
        if shift == 0 || core::mem::replace(&mut self.number_shift, shift) == shift {
            return Ok(());
        }
        self.warn(WrongMoveNumber(right), span)
    }

    fn play(&mut self, span: Range<usize>) -> Result<Move, Diagnostic> {
        let (text, is_main_line) = (self.game.bytes(), self.scratch.interrupted.is_empty());
        if is_main_line && self.result.is_some() {
            return Err(Diagnostic::new(MoveAfterResult, span));
        }
        let description = self.dialect.describe(text, &span)?;
        let refuse = |error: crate::MoveError| {
            Diagnostic::of_move(error.about(&decode(&text[span.clone()])), span.clone())
        };
        let mv = description.resolve(&self.line.position).map_err(refuse)?;
        if self.strict {
            Description::check_san(
                &decode(&text[span.clone()]),
                self.dialect.language,
                &self.line.position,
                mv,
            )
            .map_err(refuse)?;
        }
        self.scratch.plies.push(Ply::new(&self.line.position, mv, span.start, span.len()));

        let line = &mut self.line;
        line.before = line.position;
        line.position.play_unchecked(mv);
        line.plies += 1;
        let slips = description.slips(&line.before, mv, &line.position);
        if slips != [None; 3] {
            slips.into_iter().flatten().try_for_each(|slip| self.warn(Slip(slip), span.clone()))?;
        }
        Ok(mv)
    }

    #[inline(never)]
    fn token(
        &mut self,
        token: Token,
        span: Range<usize>,
        visit: &mut dyn FnMut(Event<B, R>),
    ) -> Result<(), Diagnostic> {
        let text = &self.game.bytes()[span.clone()];
        let fail = |kind| Err(Diagnostic::new(kind, span.clone()));
        let in_variation = !self.scratch.interrupted.is_empty();
        match token {
            Token::Move => {
                let mv = self.play(span)?;
                visit(Event::Move { before: &self.line.before, mv, after: &self.line.position });
            }
            Token::MoveNumber(number) => self.move_number(number, span)?,
            Token::BareNumber(number) if number != self.line.position.move_number() => {
                return fail(StrayNumber);
            }
            Token::Nag(nag) => visit(Event::Nag(nag)),
            Token::Comment => visit(Event::Comment(Comment::from_bytes(&text[1..text.len() - 1]))),
            Token::LineComment => visit(Event::Comment(Comment::from_bytes(&text[1..]))),
            Token::DrawOffer => visit(Event::DrawOffer),
            Token::Open if self.line.plies == 0 => return fail(VariationWithoutMove),
            Token::Open if self.scratch.interrupted.len() >= self.depth_limit => {
                return fail(TooDeep(self.depth_limit));
            }
            Token::Open => {
                self.scratch.interrupted.push((self.line, span.start));
                self.line = Line::new(self.line.before);
                visit(Event::BeginVariation);
            }
            Token::Close => {
                let Some((line, _)) = self.scratch.interrupted.pop() else { return fail(UnopenedVariation) };
                self.scratch.plies.truncate(self.scratch.plies.len() - self.line.plies);
                self.line = line;
                visit(Event::EndVariation);
            }
            Token::FinalEquals
                if self.result.is_some()
                    || self.tag_result().is_some_and(|(tag, _)| tag != GameResult::Draw) =>
            {
                visit(Event::Nag(Nag::new(10)));
            }
            Token::FinalEquals => self.result = Some((GameResult::Draw, span)),
            // Annotators end a variation with its result, which says no more than a comment.
            Token::Result(_) if in_variation => visit(Event::Comment(Comment::from_bytes(text))),
            Token::Result(result) => match self.result.replace((result, span.clone())) {
                Some((earlier, _)) if earlier != result => self.warn(ConflictingResults(earlier), span)?,
                _ => {}
            },
            Token::StrayBrace => self.warn(StrayBrace, span)?,
            Token::Tag => return fail(BadTag),
            Token::UnclosedComment => {
                return Err(Diagnostic::new(UnclosedComment, span.start..span.start + 1));
            }
            Token::BadNag => return fail(BadNag),
            Token::BareNumber(_) | Token::Escape | Token::Punctuation => {}
        }
        Ok(())
    }

    /// The result that the tag states, unless it is `*` or none.
    fn tag_result(&self) -> Option<(GameResult, Range<usize>)> {
        let span = self.game.layout.result_tag.clone()?;
        let result = GameResult::whole(Tag::parse(&self.game.bytes()[span.clone()])?.raw_value())?;
        (result != GameResult::Unknown).then_some((result, span))
    }

    fn finish(&mut self, start: &Position<B, R>) -> Result<(), Diagnostic> {
        if let Some(&(_, open)) = self.scratch.interrupted.last() {
            return Err(Diagnostic::new(UnclosedVariation, open..open + 1));
        }
        self.warnings.extend(play_after_draw(start, &self.scratch.plies, &self.line.position));
        match (self.result.clone(), self.tag_result()) {
            (Some((result, span)), Some((tag, _))) if result != tag => {
                self.warn(ConflictingResults(tag), span)?
            }
            (None, tag) => self.result = tag,
            _ => {}
        }
        // A draw that came by itself is left alone: older rules let the players go on, or resign.
        let is_final = |outcome: &Outcome| {
            !matches!(outcome.reason(), Reason::SeventyFiveMoves | Reason::InsufficientMaterial)
        };
        match (self.result.clone(), self.line.position.outcome().filter(is_final)) {
            (Some((result, span)), Some(outcome))
                if result != GameResult::Unknown && result != Some(outcome).into() =>
            {
                self.warn(WrongResult(outcome), span)
            }
            _ => Ok(()),
        }
    }

    /// To the strict reader, a warning is an error.
    #[cold]
    fn warn(&mut self, kind: DiagnosticKind, span: Range<usize>) -> Result<(), Diagnostic> {
        match self.warnings.len() {
            _ if self.strict => return Err(Diagnostic::new(kind, span)),
            ..MOST_WARNINGS => self.warnings.push(Diagnostic::new(kind, span)),
            _ if self.warnings.iter().rev().take(2).all(|last| last.kind() != MoreWarnings) => {
                self.warnings.push(Diagnostic::new(MoreWarnings, span));
            }
            _ => {}
        }
        Ok(())
    }
}
