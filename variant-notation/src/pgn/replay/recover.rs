//! Every reading of a carelessly written score.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::DiagnosticKind::{self, *};
use super::detect::{PLAIN_ENGLISH, detect};
use super::lexer::{Lexer, Token};
use super::replay::locate;
use super::walk::Dialect;
use super::{Diagnostic, RawGame, Replay};
use crate::algebraic::Description;
use crate::characters::decode;
use crate::language::Letters;
use crate::{AnyBoard, AnyRules, Board, Move, Position, Rules};

impl<B: Board, R: Rules> Replay<B, R> {
    /// Follows every reading of each ambiguous move in the main line, and keeps those that the later moves allow.
    ///
    /// A written `x`, `+` or `#` rules out the readings in which it is untrue, unless it is untrue in all of them.
    ///
    /// ```
    /// use variant_notation::pgn::{self, Replay};
    ///
    /// let game = pgn::games(b"1. d4 d5 2. Nf3 e6 3. Nd2 h6 4. Nc3").next().unwrap();
    /// // Only 3. Nfd2 leaves a knight that can go to c3.
    /// assert_eq!(Replay::default().recover(&game)?.len(), 1);
    /// # Ok::<(), pgn::Diagnostic>(())
    /// ```
    ///
    /// # Errors
    /// If no reading gets to the end, or more are alive than the [limit](super::Limits::live_readings).
    pub fn recover(&self, game: &RawGame) -> Result<Readings<B, R>, Diagnostic> {
        game.check_limits()?;
        let readings = self.start(game, &mut Vec::new()).and_then(|start| {
            let follow = |dialect: Dialect| Readings::follow(game, start, dialect, self.limits.readings);
            match &self.language {
                Some(language) => follow(Dialect { language, letters: Letters::All }),
                None => follow(PLAIN_ENGLISH).or_else(|error| match error.kind() {
                    DiagnosticKind::Move => detect(game, error, follow).map(|(_, readings)| readings),
                    _ => Err(error),
                }),
            }
        });
        readings.map_err(|error| locate(game, error))
    }
}

/// The consistent readings of a score; there is at least one. See [`Replay::recover`].
#[derive(Clone, Debug)]
pub struct Readings<B: Board = AnyBoard, R: Rules = AnyRules> {
    start: Position<B, R>,
    written: Vec<Description>,
    /// Only the choices are kept, each with the one before it, so that long readings share their memory.
    choices: Vec<Choice>,
    /// The position and the last choice of each reading.
    alive: Vec<(Position<B, R>, Option<usize>)>,
}

#[derive(Clone, Copy, Debug)]
struct Choice {
    ply: usize,
    mv: Move,
    earlier: Option<usize>,
}

#[allow(clippy::len_without_is_empty)]
impl<B: Board, R: Rules> Readings<B, R> {
    /// The position that they start from.
    pub fn start(&self) -> &Position<B, R> {
        &self.start
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.alive.len()
    }

    /// The moves of each.
    pub fn iter(&self) -> impl Iterator<Item = Vec<Move>> {
        self.alive.iter().map(|&(_, last)| {
            let chain = iter::successors(last, |&index| self.choices[index].earlier);
            let mut choices: Vec<Choice> = chain.map(|index| self.choices[index]).collect();
            let mut position = self.start;
            let play = |(ply, written): (usize, &Description)| {
                let chosen = choices.pop_if(|choice| choice.ply == ply).map(|choice| choice.mv);
                chosen.or_else(|| written.resolve(&position).ok()).inspect(|&mv| position.play_unchecked(mv))
            };
            self.written.iter().enumerate().map_while(play).collect()
        })
    }

    fn follow(
        game: &RawGame,
        start: Position<B, R>,
        dialect: Dialect,
        limit: usize,
    ) -> Result<Self, Diagnostic> {
        let mut readings =
            Self { start, written: Vec::new(), choices: Vec::new(), alive: vec![(start, None)] };
        let (mut lexer, mut open) = (Lexer::new(game.bytes(), game.layout.moves), Vec::new());
        let mut has_result = false;
        while let Some((token, span)) = lexer.next() {
            let fail = |kind| Err(Diagnostic::new(kind, span.clone()));
            match token {
                Token::Result(_) => has_result |= open.is_empty(),
                Token::Move if has_result && open.is_empty() => return fail(MoveAfterResult),
                Token::Move if open.is_empty() => {
                    let refuse = |error: crate::MoveError| {
                        Diagnostic::of_move(error.about(&decode(&game.bytes()[span.clone()])), span.clone())
                    };
                    readings.advance(dialect.describe(game.bytes(), &span)?).map_err(refuse)?;
                }
                Token::Open => open.push(span.clone()),
                Token::Close if open.pop().is_none() => return fail(UnopenedVariation),
                Token::BareNumber(number)
                    if open.is_empty() && number != readings.alive[0].0.move_number() =>
                {
                    return fail(StrayNumber);
                }
                Token::UnclosedComment => return fail(UnclosedComment),
                Token::BadNag => return fail(BadNag),
                Token::Tag => return fail(BadTag),
                _ => {}
            }
            if readings.len() > limit {
                return fail(TooManyReadings(limit));
            }
            lexer.in_variation = !open.is_empty();
        }
        open.pop().map_or(Ok(readings), |span| Err(Diagnostic::new(UnclosedVariation, span)))
    }

    fn advance(&mut self, written: Description) -> Result<(), crate::MoveError> {
        let (mut truthful, mut untruthful, mut failure) = (Vec::new(), Vec::new(), None);
        for &(before, earlier) in &self.alive {
            let candidates =
                written.candidates(&before).map_err(|error| failure = Some(error)).unwrap_or_default();
            for &mv in &candidates {
                let after = before.after_unchecked(mv);
                let mut last = earlier;
                if candidates.len() > 1 {
                    last = Some(self.choices.len());
                    self.choices.push(Choice { ply: self.written.len(), mv, earlier });
                }
                let is_untrue =
                    written.slips(&before, mv, &after).iter().flatten().any(|slip| slip.is_false());
                if is_untrue { &mut untruthful } else { &mut truthful }.push((after, last));
            }
        }
        self.written.push(written);
        self.alive = if truthful.is_empty() { untruthful } else { truthful };
        failure.filter(|_| self.alive.is_empty()).map_or(Ok(()), Err)
    }
}

impl<B: Board, R: Rules> PartialEq for Readings<B, R> {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start && self.iter().eq(other.iter())
    }
}
