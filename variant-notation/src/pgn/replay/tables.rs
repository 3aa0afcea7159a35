//! The follower that replays a Bughouse match, at its two tables.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::event::{Event, Note};
use super::follower::{Follower, WrittenMove};
use super::passes::Pass;
use super::start::Starts;
use super::{ReplayOf, Summary};
use crate::bughouse::{Match, Seat, Table};
use crate::language::Alphabet;
use crate::move_text::{Context, ParsedMove, Past, Slips};
use crate::pgn::DiagnosticKind::{BadMatch, PlayAfterMatch};
use crate::pgn::syntax::{Lexer, Token};
use crate::pgn::{Diagnostic, GameResult, RawGame};
use crate::text::charset::decode;
use crate::{AnyBoard, AnyRules, Color, Mark, Outcome, Playable, Slip, wide};

impl RawGame<'_> {
    /// Whether it is a Bughouse match in BPGN, for [`ReplayOf::match_record`]: its first move is numbered like `1A.`, or it has
    /// no move and a `WhiteA` tag.
    pub fn is_match(&self) -> bool {
        // Nearly every game starts so.
        if self.bytes().get(self.layout.moves..).is_some_and(|moves| moves.starts_with(b"1.")) {
            return false;
        }
        let first = Lexer::movetext(self)
            .find(|(token, _)| matches!(token, Token::Label(..) | Token::Move | Token::BareNumber(_)));
        first.map_or_else(|| self.tag("WhiteA").is_some(), |(token, _)| matches!(token, Token::Label(..)))
    }
}

impl<P: Playable<NarrowBoard = AnyBoard, NarrowRules = AnyRules>> ReplayOf<P> {
    /// Replays a match. `visit` is shown its moves and notes, once the way to read it is known.
    pub(in crate::pgn) fn visit_match(
        &mut self,
        game: &RawGame,
        visit: &mut dyn FnMut(Event),
    ) -> Result<(Match, Summary), Diagnostic> {
        game.check_limits()?;
        let silently = &mut |pass: &mut Pass, moves: Option<&mut Vec<wide::Move>>| {
            let (played, summary) = replay(&self.starts, pass, None)?;
            // Both boards have the pieces of chess, so either can name a move.
            let widened = played.moves().iter().map(|&(_, mv)| summary.position.wide_move(mv));
            if let Some(moves) = moves {
                moves.extend(widened);
            }
            Ok(summary)
        };
        let (_, mut pass) =
            self.options.settle(game, Alphabet::default(), self.memory.before(game), silently)?;
        let (played, mut summary) =
            replay(&self.starts, &mut pass, Some(visit)).map_err(|error| game.locate(error))?;
        summary.warnings = pass.locate(summary.warnings);
        Ok((played, summary))
    }
}

fn replay(
    starts: &Starts<impl Playable<NarrowBoard = AnyBoard, NarrowRules = AnyRules>>,
    pass: &mut Pass,
    visitor: Option<&mut dyn FnMut(Event)>,
) -> Result<(Match, Summary), Diagnostic> {
    let mut tables =
        Tables { played: pass.start_match(starts)?, table: Table::A, is_seated: false, late: None, visitor };
    let (result, mut warnings) = pass.interpret(&mut tables)?;
    warnings.extend(tables.late.map(|span| Diagnostic::new(PlayAfterMatch, span)));
    let (plies, position) = (tables.played.moves().len(), *tables.played.position(Table::A));
    Ok((
        tables.played,
        Summary {
            main_line: None,
            plies,
            position,
            result,
            language: pass.language(),
            form: pass.notation.form(),
            fast_plies: 0,
            warnings,
        },
    ))
}

struct Tables<'v, 'f> {
    played: Match,
    /// The table of the last move number.
    table: Table,
    /// Whether that number is still without its move.
    is_seated: bool,
    /// The first move after the end of the match.
    late: Option<Range<usize>>,
    visitor: Option<&'v mut (dyn FnMut(Event) + 'f)>,
}

impl Tables<'_, '_> {
    fn show(&mut self, event: Event) {
        if let Some(visitor) = &mut self.visitor {
            visitor(event);
        }
    }
}

impl Follower for Tables<'_, '_> {
    fn next_move(&self) -> Option<(u32, Color)> {
        let position = self.played.position(self.table);
        Some((position.move_number(), position.turn()))
    }

    fn alphabet(&self) -> Alphabet {
        Alphabet::default()
    }

    fn seat(&mut self, player: Seat) -> Result<(), String> {
        if self.is_seated {
            return Err("the number before this one has no move".into());
        }
        (self.table, self.is_seated) = (player.table(), true);
        let mover = self.played.mover(self.table);
        if mover == player { Ok(()) } else { Err(format!("it is for {mover} to move")) }
    }

    fn is_match(&self) -> bool {
        true
    }

    fn plies(&self) -> usize {
        self.played.moves().len()
    }

    fn allows(&self, written: &ParsedMove) -> bool {
        written.candidates(self.played.position(self.table), &Past::UNKNOWN).is_ok()
    }

    fn play(&mut self, written: &WrittenMove) -> Result<Slips, Diagnostic> {
        let refuse =
            |words: &dyn core::fmt::Display| Diagnostic::worded(BadMatch, written.span.clone(), words);
        if !core::mem::take(&mut self.is_seated) {
            return Err(refuse(
                &"each move of a match needs a number with its player's letter, such as 1A. or 1b.",
            ));
        }
        let before = *self.played.position(self.table);
        let mv = written
            .parsed
            .resolve(&before, &Context::new(written.language))
            .map_err(|error| written.refuse(error))?;
        if self.played.outcome().is_some() {
            self.late.get_or_insert(written.span.clone());
        }
        self.played.record(self.played.mover(self.table), mv).map_err(|error| refuse(&error))?;
        let after = *self.played.position(self.table);
        self.show(Event::Move { before: &before, mv, after: &after });

        // What would be mate on one board alone is only check while a drop could block it.
        let is_only_check =
            after.mark() == Some(Mark::Mate) && self.played.mark(self.plies() - 1) != after.mark();
        if written.must_be_san {
            let text = decode(written.text);
            let text = if is_only_check { text.replace('+', "#").into() } else { text };
            ParsedMove::check_san(&text, written.language, &before, mv)
                .map_err(|error| written.refuse(error))?;
        }
        let slips = written.parsed.slips(&before, mv, &after);
        Ok(slips.map(|slip| slip.filter(|&slip| slip != Slip::UnmarkedMate || !is_only_check)))
    }

    fn note(&mut self, note: Note) {
        self.show(note.into());
    }

    fn begin_variation(&mut self) {}

    fn end_variation(&mut self) {}

    fn outcome(&self) -> Option<Outcome> {
        let outcome = self.played.outcome()?;
        Some(Outcome::win(outcome.winner()?.color(), outcome.reason()))
    }

    /// Some servers give the result by the colours of board A, and others by those of the board that ended.
    fn fits(&self, result: GameResult, outcome: Outcome) -> bool {
        let winner = self.played.outcome().and_then(|outcome| outcome.winner());
        result == Some(outcome).into()
            || result != GameResult::Draw && winner.is_some_and(|it| it.table() == Table::B)
    }
}
