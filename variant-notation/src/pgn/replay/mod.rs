//! Checking the moves of a game.
//!
//! One [`interpreter`] reads the tokens, and tells a `Follower` of the moves: [`lines`] to replay them, [`tables`] for a
//! match, or [`recover`] to keep every reading of an ambiguous score. [`passes`] decides how often, and in which language,
//! and [`read`] makes those passes.

mod detect;
mod dialect;
mod draws;
mod event;
mod fast_path;
mod follower;
mod header;
mod interpreter;
#[cfg(feature = "east")]
mod kifu;
mod letters;
mod lines;
mod main_line;
mod notation;
mod passes;
pub(super) mod pgn4;
#[cfg(feature = "east")]
mod ranks;
mod read;
mod recover;
mod set_up;
mod start;
mod summary;
mod tables;
mod variant_names;
mod warnings;

use core::mem;
use core::ops::ControlFlow;

pub use detect::FileLanguage;
use detect::Memory;
pub use event::{Event, EventOf};
use interpreter::Variations;
pub use main_line::MainLine;
use passes::Options;
use read::Scratches;
pub use recover::{Readings, ReadingsOf};
use start::Starts;
pub use summary::{Summary, SummaryOf};
pub use variant_names::names_chess960;

use super::{Diagnostic, Limits, RawGame};
use crate::{AnyBoard, AnyRules, Language, Playable, Position, Variant};

/// Plays through games with a [`Position`]. Its methods are those of [`ReplayOf`].
pub type Replay<B = AnyBoard, R = AnyRules> = ReplayOf<Position<B, R>>;

/// Plays through games, variations too, with positions of either type. Keep one for many games: it then allocates nothing for a move.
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
pub struct ReplayOf<P: Playable> {
    starts: Starts<P>,
    options: Options,
    memory: Memory,
    scratch: Scratches<P>,
}

impl Default for Replay {
    fn default() -> Self {
        Self::new(Variant::CHESS)
    }
}

#[cfg(feature = "wide")]
impl Default for ReplayOf<crate::wide::Position> {
    fn default() -> Self {
        Self::new(crate::wide::Variant::CHESS)
    }
}

impl<P: Playable> ReplayOf<P> {
    /// A replay for games of this variant. A game's `Variant` tag beats it, if the types can hold that variant.
    pub fn new(variant: P::Variant) -> Self {
        let options = Options {
            language: Some(Language::ENGLISH),
            strict: false,
            recovers: false,
            keeps_main_line: false,
            variations: Variations::Checked,
            limits: Limits::default(),
        };
        Self { starts: Starts::new(variant), options, memory: Memory::default(), scratch: Default::default() }
    }

    /// Reads moves in this language.
    ///
    /// ```
    /// # use variant_notation::prelude::*;
    /// let game = pgn::games(b"1. Sf3 Sf6 *").next().unwrap();
    /// assert_eq!(Replay::default().language(Language::GERMAN).check(&game)?.plies(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn language(mut self, language: Language) -> Self {
        self.options.language = Some(language);
        self
    }

    /// Finds the language of the games, among the built-in ones. The strict reader takes English only.
    ///
    /// A language belongs to a file: a game whose letters all fit the language of the games before it is read in that
    /// one, legal or not. Otherwise the languages that have all its letters are tried. English wins if the game is
    /// legal in it, and the others in which it is legal must agree on its moves. A game with only English letters
    /// that is legal only in another language gets a warning, and if it is legal in none, English's error.
    /// One or two odd letters may be typing errors, so they change a known language only to English.
    ///
    /// The replay forgets the language when it is given the first game of an input, or goes back in one.
    #[must_use]
    pub fn detect_language(mut self) -> Self {
        self.options.language = None;
        self
    }

    /// What [detection](Self::detect_language) has learnt from the games so far.
    pub fn file_language(&self) -> FileLanguage {
        self.memory.latest()
    }

    /// Sets what detection knows before the next game. See [`FileLanguage`].
    pub fn set_file_language(&mut self, known: FileLanguage) {
        self.memory = Memory::new(known);
    }

    /// Whether to take only SAN as it would be written, and to make errors of warnings.
    ///
    /// ```
    /// # use variant_notation::prelude::*;
    /// let game = pgn::games(b"1. Nxf3 *").next().unwrap();
    /// assert_eq!(Replay::default().check(&game)?.warnings().len(), 1);
    /// assert!(Replay::default().strict(true).check(&game).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn strict(mut self, strict: bool) -> Self {
        self.options.strict = strict;
        self
    }

    /// Whether to accept an ambiguous move of the main line, with a warning, if only one of its readings survives the rest
    /// of the game. The strict reader never does, and nor is it done in a match.
    ///
    /// ```
    /// use variant_notation::prelude::*;
    ///
    /// let game = pgn::games(b"1. P-K4 P-K4 2. Kt-B3 Kt-QB3 3. KtxP").next().unwrap();
    /// assert!(Replay::default().check(&game).is_err());
    /// let summary = Replay::default().recovering(true).check(&game)?;
    /// assert_eq!(summary.warnings()[0].message().to_string(),
    ///     "`Kt-B3` is ambiguous: it fits N-KB3 and N-QB3; only N-KB3 fits the rest of the game");
    /// # Ok::<(), pgn::Diagnostic>(())
    /// ```
    #[must_use]
    pub fn recovering(mut self, recovers: bool) -> Self {
        self.options.recovers = recovers;
        self
    }

    /// Whether a fault in a variation is only a warning. The rest of that variation is then a comment, so a
    /// [`tree`](Self::tree) has all else and loses no text. The strict reader forgives nothing.
    ///
    /// ```
    /// use variant_notation::prelude::*;
    ///
    /// let game = pgn::games(b"1. e4 (1. d4 d4 2. c4) e5 *").next().unwrap();
    /// let (tree, summary) = Replay::default().forgiving_variations(true).tree(&game)?;
    /// assert!(tree.to_string().ends_with("1. e4 (1. d4 {d4 2. c4}) 1... e5 *\n"));
    /// assert!(summary.warnings()[0].move_error().is_some());
    /// # Ok::<(), pgn::Diagnostic>(())
    /// ```
    #[must_use]
    pub fn forgiving_variations(mut self, forgives: bool) -> Self {
        self.options.variations = if forgives { Variations::Forgiven } else { Variations::Checked };
        self
    }

    /// Whether games with no `Variant` tag are Chess960, so that `KQkq` in a FEN may name any rooks.
    #[must_use]
    pub fn chess960(mut self, is_chess960: bool) -> Self {
        self.starts.set_chess960(is_chess960);
        self
    }

    /// Lets `Variant` tags name the rule sets of this catalogue too. They can always name the replay's own.
    #[must_use]
    pub fn catalogue(mut self, catalogue: P::Catalogue) -> Self {
        self.starts.set_catalogue(catalogue);
        self
    }

    /// Sets the limits on variations, readings and trees.
    #[must_use]
    pub fn limits(mut self, limits: Limits) -> Self {
        self.options.limits = limits;
        self
    }

    /// Checks every move of a game.
    ///
    /// ```
    /// # use variant_notation::prelude::*;
    /// let game = pgn::games(b"1. e4 e5 2. Ke3 *").next().unwrap();
    /// assert_eq!(Replay::default().check(&game).unwrap_err().location().column(), 13);
    /// ```
    ///
    /// # Errors
    /// The first thing that keeps the game from being read.
    pub fn check(&mut self, game: &RawGame) -> Result<SummaryOf<P>, Diagnostic> {
        self.read(game, None)
    }

    /// Shows `visit` the moves that were played, with their comments and glyphs, until it breaks. It returns `None` if it
    /// did. Variations are passed over unchecked.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use variant_notation::pgn::Event;
    /// use variant_notation::prelude::*;
    ///
    /// let game = pgn::games(b"1. e4 (1. d4) e5 2. Nf3 Nc6 *").next().unwrap();
    /// let mut opening = Vec::new();
    /// Replay::default().visit_main_line(&game, |event| {
    ///     if let Event::Move { mv, .. } = event {
    ///         opening.push(mv.to());
    ///     }
    ///     if opening.len() < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// })?;
    /// assert_eq!(opening, [Square::E4, Square::E5]);
    /// # Ok::<(), pgn::Diagnostic>(())
    /// ```
    ///
    /// # Errors
    /// As [`visit`](Self::visit). A fault after the break is not looked for, unless a first pass must settle the
    /// language, an ambiguous move, or the castling rights of a `FEN` tag.
    #[doc(alias = "mainline", alias = "mainline_moves")]
    pub fn visit_main_line(
        &mut self,
        game: &RawGame,
        mut visit: impl FnMut(EventOf<P>) -> ControlFlow<()>,
    ) -> Result<Option<SummaryOf<P>>, Diagnostic> {
        let (usual, mut flow) =
            (mem::replace(&mut self.options.variations, Variations::Skipped), ControlFlow::Continue(()));
        let mut visit = |event: EventOf<P>| {
            flow = visit(event);
            flow
        };
        let summary = self.read(game, Some(&mut visit));
        self.options.variations = usual;
        if flow.is_break() { Ok(None) } else { summary.map(Some) }
    }

    /// Checks every move of a game, and shows `visit` what it meets, **the moves of variations too**. For those that were
    /// played, use [`visit_main_line`](Self::visit_main_line). With detection, it takes a second pass.
    ///
    /// # Errors
    /// As [`check`](Self::check). `visit` may by then have seen the game up to the fault.
    pub fn visit(
        &mut self,
        game: &RawGame,
        mut visit: impl FnMut(EventOf<P>),
    ) -> Result<SummaryOf<P>, Diagnostic> {
        let mut visit = |event: EventOf<P>| {
            visit(event);
            ControlFlow::Continue(())
        };
        self.read(game, Some(&mut visit))
    }

    pub(super) fn current_limits(&self) -> Limits {
        self.options.limits
    }
}
