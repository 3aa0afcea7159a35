//! How a game is to be read: in which language, and with which castling rights. Finding out may take several passes.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::detect::{FileLanguage, detect};
use super::dialect::Dialect;
use super::follower::Follower;
use super::interpreter::{Interpreter, Variations};
use super::notation::Notation;
use super::set_up::Rights;
use super::start::Starts;
use super::warnings::Warnings;
#[cfg(feature = "east")]
use crate::Ranks;
use crate::bughouse::Match;
use crate::language::{Alphabet, Letters};
use crate::pgn::{Diagnostic, GameResult, Limits, RawGame};
use crate::wide::Move;
use crate::{AnyBoard, AnyRules, Language, Playable};

/// What a replay has been told.
#[derive(Clone, Debug)]
pub(super) struct Options {
    /// `None` asks for detection.
    pub language: Option<Language>,
    pub strict: bool,
    pub recovers: bool,
    pub keeps_main_line: bool,
    pub variations: Variations,
    pub limits: Limits,
}

/// One way of reading a game.
pub(super) struct Pass<'a> {
    game: &'a RawGame<'a>,
    pub options: &'a Options,
    /// The language, unless the options name it.
    detected: Option<Dialect<'static>>,
    pub notation: Notation,
    /// The moves that all readings start with, once an ambiguous move has made it worth finding them.
    pub recovered: Vec<Move>,
    rights: Rights,
    #[cfg(feature = "east")]
    pub ranks: Ranks,
    /// The warnings about the start, until the interpreter takes them over.
    repairs: Vec<Diagnostic>,
    /// A warning about the choice of language.
    doubt: Option<Diagnostic>,
}

/// Reads a game in one way. Where it is given a list, it puts the moves there, so that ways can be compared.
pub(super) type Read<'r, T> = dyn FnMut(&mut Pass, Option<&mut Vec<Move>>) -> Result<T, Diagnostic> + 'r;

impl Options {
    fn pass<'a>(
        &'a self,
        game: &'a RawGame,
        notation: Notation,
        detected: Option<Dialect<'static>>,
    ) -> Pass<'a> {
        let (recovered, repairs) = (Vec::new(), Vec::new());
        Pass {
            game,
            options: self,
            detected,
            notation,
            recovered,
            rights: Rights::Unseen,
            #[cfg(feature = "east")]
            ranks: Ranks::FromOne,
            repairs,
            doubt: None,
        }
    }

    #[cfg_attr(not(feature = "east"), expect(unused_variables))]
    fn notation(&self, game: &RawGame, alphabet: Alphabet) -> Notation {
        #[cfg(feature = "east")]
        if let Some(notation) = Notation::of_east(game, alphabet) {
            return notation;
        }
        if self.strict { Notation::Algebraic } else { Notation::of(game, self.language.as_ref()) }
    }

    /// The way to read a game, if there can be only one.
    pub fn only_pass<'a>(&'a self, game: &'a RawGame, alphabet: Alphabet) -> Option<Pass<'a>> {
        let has_fen =
            || (game.layout.setup_tags.is_some() || game.layout.has_odd_tags) && game.tag("FEN").is_some();
        (self.language.is_some() && !self.recovers && !has_fen() && !alphabet.may_count_from_zero())
            .then(|| self.pass(game, self.notation(game, alphabet), None))
    }

    /// Finds the way to read a game, and returns it with what `read` made of it. `known` learns from the game.
    pub fn settle<'a, T>(
        &'a self,
        game: &'a RawGame,
        alphabet: Alphabet,
        known: &mut FileLanguage,
        read: &mut Read<T>,
    ) -> Result<(T, Pass<'a>), Diagnostic> {
        let notation = self.notation(game, alphabet);
        let mut read_in = |detected, mut moves: Option<&mut Vec<Move>>| {
            let mut pass = self.pass(game, notation, detected);
            #[cfg(feature = "east")]
            if alphabet.may_count_from_zero() {
                let fresh = || self.pass(game, notation, detected);
                return super::ranks::settle(game, notation, &fresh, read, moves);
            }
            let mut verdict = read(&mut pass, moves.as_deref_mut());
            if pass.rights == Rights::Dropped
                && let Err(error) = &verdict
                && error.move_error().is_some()
            {
                (pass.rights, pass.recovered) = (Rights::Kept, Vec::new());
                moves.iter_mut().for_each(|moves| moves.clear());
                verdict = read(&mut pass, moves);
            }
            verdict.map(|value| (value, pass))
        };
        let verdict = match &self.language {
            Some(_) => read_in(None, None),
            None if self.strict || notation == Notation::Pgn4 => {
                read_in(Some(FileLanguage::default().expected()), None)
            }
            #[cfg(feature = "east")]
            None if matches!(notation, Notation::East(_)) => read_in(None, None),
            None if notation == Notation::Descriptive => read_in(Some(known.of_descriptive(game)), None),
            None => detect(game, alphabet, known, &mut |dialect, moves| read_in(Some(dialect), moves))
                .map(|((value, pass), doubt)| (value, Pass { doubt, ..pass })),
        };
        verdict.map_err(|error| game.locate(error))
    }
}

impl Pass<'_> {
    /// The position that the game starts from.
    pub fn start<P: Playable>(&mut self, starts: &mut Starts<P>) -> Result<P, Diagnostic> {
        self.repairs.clear();
        starts.of(self.game, &mut self.rights, &mut self.repairs)
    }

    /// The start of a match.
    pub fn start_match<P>(&mut self, starts: &Starts<P>) -> Result<Match, Diagnostic>
    where
        P: Playable<NarrowBoard = AnyBoard, NarrowRules = AnyRules>,
    {
        self.repairs.clear();
        starts.of_match(self.game, &mut self.repairs)
    }

    /// Reads the game to `follower`, and returns its result and warnings.
    pub fn interpret(
        &mut self,
        follower: &mut dyn Follower,
    ) -> Result<(GameResult, Vec<Diagnostic>), Diagnostic> {
        let mut warnings = Warnings::new(self.options.strict);
        self.repairs.drain(..).try_for_each(|repair| warnings.add(repair))?;
        let alphabet = follower.alphabet();
        #[cfg(feature = "east")]
        if self.game.record.is_some() {
            return super::kifu::follow(self.game, self.options, follower, warnings);
        }
        #[cfg(feature = "east")]
        let alphabet = self.ranks.apply(alphabet);
        Interpreter::new(
            self.game,
            self.dialect(),
            self.notation,
            (self.options.limits, self.options.variations),
            (follower, alphabet),
            warnings,
        )
        .run()
    }

    fn dialect(&self) -> Dialect<'_> {
        let chosen =
            self.options.language.as_ref().map(|language| Dialect { language, letters: Letters::All });
        self.detected.or(chosen).unwrap_or_else(|| FileLanguage::default().expected())
    }

    pub fn language(&self) -> Cow<'static, Language> {
        self.detected.map_or_else(
            || Cow::Owned(self.dialect().language.clone()),
            |found| Cow::Borrowed(found.language),
        )
    }

    /// The game's warnings with their places, in the order of the text.
    pub fn locate(self, mut warnings: Vec<Diagnostic>) -> Vec<Diagnostic> {
        if let Some(doubt) = self.doubt {
            warnings.push(doubt);
        }
        if warnings.is_empty() { warnings } else { self.game.locate_all(warnings) }
    }
}
