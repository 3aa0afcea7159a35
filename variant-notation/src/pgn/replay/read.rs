//! The passes that a replay makes over one game.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use variant_core::__private::{Narrow, is_dynamic, same_type};

use super::event::{Visit, Visitor, show_as};
use super::lines::{Lines, Scratch};
use super::notation::Notation;
use super::passes::Pass;
use super::start::Starts;
use super::{Event, EventOf, ReadingsOf, ReplayOf, SummaryOf};
use crate::language::Alphabet;
use crate::pgn::{Diagnostic, RawGame};
use crate::{MoveErrorKind, Playable, Position, wide};

/// A wide replay hands each game that fits the narrow type to that type, and so needs room for both.
pub(super) type Scratches<P> = (Scratch<P>, Scratch<Narrow<P>>);

type Read<P> = fn(&mut ReplayOf<P>, &RawGame, Visitor<P>) -> Result<SummaryOf<P>, Diagnostic>;

// Programs that choose their variants at run time share these copies of the code, and need not compile their own.
static READ_NARROW: Read<Position> = ReplayOf::read_generically;
#[cfg(feature = "wide")]
static READ_WIDE: Read<wide::Position> = ReplayOf::read_generically;

impl<P: Playable> ReplayOf<P> {
    pub(super) fn read(&mut self, game: &RawGame, visitor: Visitor<P>) -> Result<SummaryOf<P>, Diagnostic> {
        #[cfg(feature = "wide")]
        if const { P::IS_WIDE } {
            return same_type::<_, Read<P>>(&READ_WIDE)(self, game, visitor);
        }
        if const { !P::IS_WIDE && is_dynamic::<P::NarrowBoard, P::NarrowRules>() } {
            same_type::<_, Read<P>>(&READ_NARROW)(self, game, visitor)
        } else {
            self.read_generically(game, visitor)
        }
    }

    fn read_generically(&mut self, game: &RawGame, visitor: Visitor<P>) -> Result<SummaryOf<P>, Diagnostic> {
        let Self { starts, options, memory, scratch } = self;
        // Only detection, and the notations of shogi and xiangqi, need the letters before the game is read.
        let needs_letters = options.language.is_none() || cfg!(feature = "east") && P::IS_WIDE;
        let alphabet = if needs_letters { starts.alphabet(game) } else { Alphabet::default() };
        let mut silently = |pass: &mut Pass, mut moves: Option<&mut Vec<wide::Move>>| loop {
            let verdict = match moves.as_deref_mut() {
                None => replay(pass, starts, scratch, None),
                Some(moves) => {
                    let mut note = |event: EventOf<P>| {
                        if let Event::Move { before, mv, .. } = event {
                            moves.push(before.to_wide_move(mv));
                        }
                        ControlFlow::Continue(())
                    };
                    replay(pass, starts, scratch, Some(&mut note))
                }
            };
            let is_ambiguous = |error: &Diagnostic| {
                error.move_error().is_some_and(|it| it.kind() == MoveErrorKind::Ambiguous)
            };
            let may_recover = options.recovers && !options.strict && pass.recovered.is_empty();
            // In descriptive notation, an illegal move may show that an earlier one broke a convention.
            let may_be_misread =
                |error: &Diagnostic| pass.notation == Notation::Descriptive && error.move_error().is_some();
            pass.recovered = match &verdict {
                Err(error) if may_recover && is_ambiguous(error) => {
                    ReadingsOf::find(pass, starts, options.limits)?.shared_moves()
                }
                Err(error) if may_recover && may_be_misread(error) => {
                    ReadingsOf::find(pass, starts, options.limits)
                        .map(|found| found.shared_moves())
                        .unwrap_or_default()
                }
                _ => return verdict,
            };
            if pass.recovered.is_empty() {
                return verdict;
            }
            if let Some(moves) = &mut moves {
                moves.clear();
            }
        };

        // Events cannot be taken back, so a visitor waits until the way to read the game is known.
        let known = memory.before(game);
        game.check_limits()?;
        let (summary, mut pass) = match visitor.as_ref().and_then(|_| options.only_pass(game, alphabet)) {
            Some(pass) => (None, pass),
            None => options
                .settle(game, alphabet, known, &mut silently)
                .map(|(summary, pass)| (Some(summary), pass))?,
        };
        let mut summary = match summary.filter(|_| visitor.is_none()) {
            Some(summary) => summary,
            None => replay(&mut pass, starts, scratch, visitor).map_err(|error| game.locate(error))?,
        };
        summary.warnings = pass.locate(summary.warnings);
        Ok(summary)
    }
}

/// One pass over a game.
fn replay<P: Playable>(
    pass: &mut Pass,
    starts: &mut Starts<P>,
    (scratch, narrow_scratch): &mut Scratches<P>,
    visitor: Visitor<P>,
) -> Result<SummaryOf<P>, Diagnostic> {
    let start = pass.start(starts)?;
    match start.as_narrow() {
        Some(&narrow) if const { P::IS_WIDE } => {
            let mut widening = visitor.map(|visit| move |event: EventOf<Narrow<P>>| show_as(event, visit));
            let visitor = widening.as_mut().map(|visit| visit as &mut Visit<Narrow<P>>);
            follow(pass, narrow, narrow_scratch, visitor).map(SummaryOf::from_narrow)
        }
        _ => follow(pass, start, scratch, visitor),
    }
}

fn follow<P: Playable>(
    pass: &mut Pass,
    start: P,
    scratch: &mut Scratch<P>,
    visitor: Visitor<P>,
) -> Result<SummaryOf<P>, Diagnostic> {
    let recovered = pass.recovered.clone();
    let mut lines = Lines::new(start, pass.notation, &recovered, scratch, visitor);
    lines.commands = pass.options.keeps_main_line.then(Default::default);
    let (result, mut warnings) = pass.interpret(&mut lines)?;
    warnings.append(&mut lines.settled);
    let ((plies, position), language, form) = (lines.end(), pass.language(), pass.notation.form());
    Ok(SummaryOf {
        plies,
        position,
        result,
        language,
        form,
        fast_plies: lines.fast_plies,
        warnings,
        main_line: lines.main_line().map(Into::into),
    })
}
