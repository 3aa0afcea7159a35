//! Checking the moves of a game.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::detect::{PLAIN_ENGLISH, detect};
use super::sprint::Watcher;
use super::start::read_start;
use super::walk::{Dialect, Line, Scratch, Walk};
use super::{Comment, Diagnostic, GameResult, Limits, RawGame};
use crate::language::Letters;
use crate::{AnyBoard, AnyRules, Board, Language, Move, Nag, Position, Rules, Variant};

/// Plays through games, variations too. Keep one for many games: it then allocates nothing for a move.
///
/// By default it reads English forgivingly, and games without a `Variant` tag are chess.
///
/// ```
/// use variant_notation::pgn::{self, Event, Replay};
///
/// let game = pgn::games(b"1. e4 { [%clk 0:02:58] } e5 2. Sf3 *").next().unwrap();
/// let mut clocks = Vec::new();
/// let summary = Replay::default().detect_language().visit(&game, |event| {
///     if let Event::Comment(comment) = event {
///         clocks.extend(comment.clock());
///     }
/// })?;
/// assert_eq!((summary.plies(), summary.language().name()), (3, "German"));
/// assert_eq!(clocks[0].as_secs(), 178);
/// # Ok::<(), pgn::Diagnostic>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay<B: Board = AnyBoard, R: Rules = AnyRules> {
    variant: Variant<B, R>,
    usual_start: Option<Position<B, R>>,
    /// `None` asks for detection.
    pub(super) language: Option<Language>,
    strict: bool,
    pub(super) limits: Limits,
    scratch: Scratch<B, R>,
}

/// What a replay meets, in the order of the text.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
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
    /// The moves that follow replace the last one.
    BeginVariation,
    /// The interrupted line goes on.
    EndVariation,
}

/// What a legal game came to.
#[derive(Clone, Debug)]
pub struct Summary<B: Board = AnyBoard, R: Rules = AnyRules> {
    plies: usize,
    position: Position<B, R>,
    result: GameResult,
    language: Cow<'static, Language>,
    warnings: Vec<Diagnostic>,
}

impl<B: Board, R: Rules> Summary<B, R> {
    /// The length of the main line.
    pub fn plies(&self) -> usize {
        self.plies
    }

    /// The position at the end of the main line.
    pub fn position(&self) -> &Position<B, R> {
        &self.position
    }

    /// The result that ends the moves, or else that of the `Result` tag.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// The language in which it was read. Of languages with the same letters, detection names the first.
    pub fn language(&self) -> &Language {
        &self.language
    }

    /// What was wrong but forgiven, in the order of the text.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

impl Default for Replay {
    fn default() -> Self {
        Self::new(Variant::CHESS)
    }
}

impl<B: Board, R: Rules> Replay<B, R> {
    /// A replay for games of this variant. A game's `Variant` tag beats it, if the types can hold that variant.
    pub fn new(variant: Variant<B, R>) -> Self {
        let (language, limits) = (Some(Language::ENGLISH), Limits::default());
        Self {
            variant,
            usual_start: variant.start().ok(),
            language,
            strict: false,
            limits,
            scratch: Scratch::default(),
        }
    }

    /// Reads moves in this language.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        Self { language: Some(language), ..self }
    }

    /// Finds the language of each game, among the built-in ones.
    ///
    /// A game that is legal in English and has no piece letters but K, Q, R, B and N is English. Otherwise the
    /// languages in which it is legal must agree on its moves. The strict reader takes English only.
    #[must_use]
    pub fn detect_language(self) -> Self {
        Self { language: None, ..self }
    }

    /// Whether to take only SAN as it would be written, and to make errors of warnings.
    #[must_use]
    pub fn strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// Sets the limits on variations and on readings.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Checks every move of a game.
    ///
    /// # Errors
    /// The first thing that keeps the game from being read.
    pub fn check(&mut self, game: &RawGame) -> Result<Summary<B, R>, Diagnostic> {
        self.check_and_detect(game).map(|(summary, _)| summary)
    }

    /// Checks every move of a game, and shows `visit` what it meets. With detection, that takes a second pass.
    ///
    /// # Errors
    /// As [`check`](Self::check). `visit` may by then have seen the game up to the fault.
    pub fn visit(
        &mut self,
        game: &RawGame,
        mut visit: impl FnMut(Event<B, R>),
    ) -> Result<Summary<B, R>, Diagnostic> {
        let detected = if self.language.is_none() { self.check_and_detect(game)?.1 } else { None };
        game.check_limits()?;
        self.walk(game, detected, &mut (&mut visit as &mut dyn FnMut(Event<B, R>)))
            .map_err(|error| locate(game, error))
    }

    fn check_and_detect(
        &mut self,
        game: &RawGame,
    ) -> Result<(Summary<B, R>, Option<Dialect<'static>>), Diagnostic> {
        game.check_limits()?;
        let mut dialect = self.language.is_none().then_some(PLAIN_ENGLISH);
        let mut verdict = self.walk(game, dialect, &mut ());
        if dialect.is_some()
            && !self.strict
            && let Err(error) = &verdict
            && error.move_error().is_some()
        {
            verdict =
                detect(game, error.clone(), |dialect| self.moves(game, dialect)).and_then(|(found, _)| {
                    dialect = Some(found);
                    self.walk(game, dialect, &mut ())
                });
        }
        verdict.map(|summary| (summary, dialect)).map_err(|error| locate(game, error))
    }

    /// Every move of the game, variations too.
    fn moves(&mut self, game: &RawGame, dialect: Dialect<'static>) -> Result<Vec<Move>, Diagnostic> {
        let mut moves = Vec::new();
        let mut collect = |event: Event<B, R>| {
            moves.extend(if let Event::Move { mv, .. } = event { Some(mv) } else { None })
        };
        self.walk(game, Some(dialect), &mut (&mut collect as &mut dyn FnMut(Event<B, R>)))?;
        Ok(moves)
    }

    pub(super) fn start(
        &self,
        game: &RawGame,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Position<B, R>, Diagnostic> {
        match self.usual_start {
            Some(start) if !game.layout.has_setup => Ok(start),
            _ => read_start(game, self.variant, warnings),
        }
    }

    #[inline(never)]
    fn walk(
        &mut self,
        game: &RawGame,
        detected: Option<Dialect<'static>>,
        watcher: &mut impl Watcher<B, R>,
    ) -> Result<Summary<B, R>, Diagnostic> {
        let mut warnings = Vec::new();
        let line = Line::new(self.start(game, &mut warnings)?);
        if self.strict
            && let Some(repair) = warnings.pop()
        {
            return Err(repair);
        }
        let chosen = self.language.as_ref().map(|language| Dialect { language, letters: Letters::All });
        let dialect = detected.or(chosen).unwrap_or(PLAIN_ENGLISH);
        let (strict, depth_limit, scratch) = (self.strict, self.limits.depth, &mut self.scratch);
        let mut walk = Walk {
            game,
            dialect,
            strict,
            depth_limit,
            scratch,
            line,
            warnings,
            result: None,

            number_shift: 0,
        };
        walk.run(watcher)?;

        Ok(Summary {
            plies: walk.line.plies,
            position: walk.line.position,
            result: walk.result.map(|(result, _)| result).unwrap_or_default(),
            language: detected
                .map_or_else(|| Cow::Owned(dialect.language.clone()), |found| Cow::Borrowed(found.language)),
            warnings: locate_all(game, walk.warnings),
        })
    }
}

pub(super) fn locate(game: &RawGame, diagnostic: Diagnostic) -> Diagnostic {
    let location = game.location().after(&game.bytes()[..diagnostic.span().start]);
    diagnostic.at(location)
}

/// Sorts them, and goes through the text only once.
fn locate_all(game: &RawGame, mut diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    diagnostics.sort_by_key(|diagnostic| diagnostic.span().start);
    let (mut done, mut location) = (0, game.location());
    let place = |diagnostic: Diagnostic| {
        location = location.after(&game.bytes()[done..diagnostic.span().start]);
        done = diagnostic.span().start;
        diagnostic.at(location)
    };
    diagnostics.into_iter().map(place).collect()
}
