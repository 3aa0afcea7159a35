//! The follower that replays a game: its main line, and its variations.

use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use variant_core::__private::{Family, Line, Played};

use super::draws::play_after_draw;
use super::event::{Event, EventOf, Note, Visitor};
use super::fast_path::{Comments, FastPath, Run, Stop};
use super::follower::{Follower, WrittenMove};
use super::main_line::{Commands, MainLine};
use super::notation::Notation;
use super::warnings::MOST_WARNINGS;
use crate::language::{Alphabet, Capitals};
use crate::move_text::{Context, ParsedMove, Past, Slips};
use crate::pgn::{Comment, Diagnostic, DiagnosticKind};
use crate::text::charset::decode;
use crate::{Color, Hindrance, MoveError, Outcome, Playable, wide};

/// A line that an open variation interrupts, with the index of its first ply and its past.
type Interrupted<P> = (Line<P>, usize, Option<[Past; 2]>);

/// Room that is reused from game to game, so that a replay does not allocate.
#[derive(Clone, Debug)]
pub(super) struct Scratch<P: Playable> {
    interrupted: Vec<Interrupted<P>>,
    /// The moves of the main line, and then of the open variations.
    plies: Vec<Played<P::Move>>,
    /// Where the text of each starts.
    starts: Vec<usize>,
    /// The comments of a run, each after so many of `starts`.
    comments: Vec<(usize, Range<usize>)>,
}

impl<P: Playable> Default for Scratch<P> {
    fn default() -> Self {
        Self { interrupted: Vec::new(), plies: Vec::new(), starts: Vec::new(), comments: Vec::new() }
    }
}

pub(super) struct Lines<'a, 'v, 'f, P: Playable> {
    start: P,
    has_long_turns: bool,
    /// Its `before` is the position before the last turn.
    line: Line<P>,
    /// The index of the present line's first ply.
    first_ply: usize,
    /// Before the last turn, and now. Only descriptive notation and shogi need it, so the fast path does not keep it.
    past: Option<[Past; 2]>,
    /// The main line as recovery has found it, which settles its ambiguous moves; and the warnings about those.
    recovered: &'a [wide::Move],
    pub settled: Vec<Diagnostic>,
    pub fast_plies: usize,
    /// Those of the main line, if it is to be kept.
    pub commands: Option<Commands>,
    scratch: &'a mut Scratch<P>,
    /// `None` too once it has had enough.
    visitor: Visitor<'v, 'f, P>,
    is_stopped: bool,
}

impl<'a, 'v, 'f, P: Playable> Lines<'a, 'v, 'f, P> {
    pub fn new(
        start: P,
        notation: Notation,
        recovered: &'a [wide::Move],
        scratch: &'a mut Scratch<P>,
        visitor: Visitor<'v, 'f, P>,
    ) -> Self {
        scratch.interrupted.clear();
        scratch.plies.clear();
        scratch.starts.clear();
        let has_long_turns = start.has_long_turns();
        let mut lines = Self {
            start: start.clone(),
            has_long_turns,
            line: Line::new(start.clone()),
            first_ply: 0,
            past: (notation == Notation::Descriptive || start.alphabet().family() == Family::Shogi)
                .then(|| [Past::at_start(&start); 2]),
            recovered,
            settled: Vec::new(),
            fast_plies: 0,
            commands: None,
            scratch,
            visitor,
            is_stopped: false,
        };
        lines.show(Event::Start(&start));
        lines
    }

    /// The length of the main line, and its last position.
    pub fn end(&self) -> (usize, P) {
        (self.plies(), self.line.position.clone())
    }

    /// The main line, if it was to be kept.
    pub fn main_line(self) -> Option<MainLine<P>> {
        let (commands, moves) = (self.commands?, self.scratch.plies.iter().map(|ply| ply.mv).collect());
        Some(MainLine { start: self.start, moves, commands })
    }

    /// The commands to add to, if the main line is kept and no variation is open.
    fn open_commands(&mut self) -> Option<&mut Commands> {
        self.commands.as_mut().filter(|_| self.scratch.interrupted.is_empty())
    }

    /// Shows the plies from the one with index `first`, which was played in `before`.
    fn show_moves(&mut self, mut before: P, first: usize) {
        for index in first..self.scratch.plies.len() {
            if self.visitor.is_none() {
                return;
            }
            let mv = self.scratch.plies[index].mv;
            let after = before.after_unchecked(mv);
            self.show(Event::Move { before: &before, mv, after: &after });
            before = after;
        }
    }

    /// The move that recovery has found for this ply.
    fn recovered_move(&self) -> Option<P::Move> {
        let &mv = self.recovered.get(self.plies()).filter(|_| self.scratch.interrupted.is_empty())?;
        self.line.position.to_own_move(mv)
    }

    /// Takes the recovered move, with a warning, though the text would usually mean another.
    #[cold]
    fn overrule(&mut self, written: &WrittenMove, context: &Context, moves: [P::Move; 2]) -> P::Move {
        if let [Some(usual), Some(recovered)] =
            moves.map(|mv| written.parsed.suggest(&self.line.position, context, mv))
            && self.settled.len() < MOST_WARNINGS
        {
            let words = format_args!(
                "this move would usually mean {usual}; only {recovered} fits the rest of the game"
            );
            self.settled.push(Diagnostic::worded(DiagnosticKind::Recovered, written.span.clone(), words));
        }
        moves[1]
    }

    /// The move that the rest of the game has chosen, if the error is that several fit.
    #[cold]
    fn settle(&mut self, written: &WrittenMove, error: MoveError) -> Result<P::Move, Diagnostic> {
        let suggestion = |known| {
            let wide = self.line.position.to_wide_move(known);
            error
                .wide_candidates()
                .zip(error.suggestions())
                .find_map(|(mv, text)| (mv == wide).then_some((known, text)))
        };
        let Some((mv, text)) = self.recovered_move().and_then(suggestion) else {
            return Err(written.refuse(error));
        };
        if self.settled.len() < MOST_WARNINGS {
            let ambiguity = written.refuse(error);
            let words = format_args!("{}; only {text} fits the rest of the game", ambiguity.message());
            self.settled.push(Diagnostic::worded(DiagnosticKind::Recovered, written.span.clone(), words));
        }
        Ok(mv)
    }

    fn show(&mut self, event: EventOf<P>) {
        if self.visitor.as_mut().is_some_and(|visitor| visitor(event).is_break()) {
            (self.visitor, self.is_stopped) = (None, true);
        }
    }
}

impl<P: Playable> Follower for Lines<'_, '_, '_, P> {
    fn next_move(&self) -> Option<(u32, Color)> {
        Some((self.line.position.move_number(), self.line.position.turn()))
    }

    fn alphabet(&self) -> Alphabet {
        self.start.alphabet()
    }

    fn is_mid_turn(&self) -> Option<bool> {
        self.has_long_turns.then(|| self.line.position.is_mid_turn())
    }

    fn plies(&self) -> usize {
        self.scratch.plies.len() - self.first_ply
    }

    fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    fn run_fast(&mut self, text: &[u8], mut at: usize, capitals: &Capitals) -> usize {
        let comments = match (self.open_commands().is_some(), &self.visitor) {
            (true, _) => Comments::Listed,
            (false, Some(_)) => Comments::Stopping,
            (false, None) => Comments::Passed,
        };
        let (fast_path, run) = (FastPath { text, capitals, comments }, &mut Run::new());
        loop {
            let (position, done) = (&self.line.position, self.scratch.plies.len());
            let (next_move, Scratch { starts, comments, .. }) =
                ((position.move_number(), position.turn()), &mut *self.scratch);
            let (end, stop) = fast_path.scan(at, next_move, run, starts, comments);
            if !run.is_empty() {
                let before = position.clone();
                P::play_plain(&mut self.line, run, &mut self.scratch.plies);
                self.fast_plies += self.scratch.plies.len() - done;
                self.show_moves(before, done);
                run.clear();
            }
            if let Some(commands) = &mut self.commands {
                let played = self.scratch.plies.len();
                for (plies, span) in self.scratch.comments.drain(..).filter(|&(plies, _)| plies <= played) {
                    commands.note(plies, Comment::from_bytes(&text[span]));
                }
            }
            if let Some(&faulty) = self.scratch.starts.get(self.scratch.plies.len()) {
                self.scratch.starts.truncate(self.scratch.plies.len());
                return faulty;
            }
            match stop {
                _ if self.is_stopped => return end,
                Stop::Full => {}
                Stop::Comment(comment) => self.show(Event::Comment(comment)),
                Stop::Other => return end,
            }
            at = end;
        }
    }

    fn allows(&self, written: &ParsedMove) -> bool {
        written.candidates(&self.line.position, &Past::UNKNOWN).is_ok()
    }

    fn play(&mut self, written: &WrittenMove) -> Result<Slips, Diagnostic> {
        let before = self.line.position.clone();
        let context =
            Context { language: written.language, past: self.past.map_or(Past::UNKNOWN, |[_, now]| now) };
        let mv = match (written.parsed.resolve(&before, &context), self.recovered_move()) {
            (Ok(usual), Some(mv)) if mv != usual => self.overrule(written, &context, [usual, mv]),
            (resolved, _) => resolved.or_else(|error| self.settle(written, error))?,
        };
        self.past = self
            .past
            .map(|[earlier, now]| [if before.is_mid_turn() { earlier } else { now }, now.after(&before, mv)]);
        if written.must_be_san {
            ParsedMove::check_san(&decode(written.text), written.language, &before, mv)
                .map_err(|error| written.refuse(error))?;
        }
        let after = before.after_unchecked(mv);
        self.scratch.plies.push(before.played(mv));
        self.scratch.starts.push(written.span.start);
        self.show(Event::Move { before: &before, mv, after: &after });
        let slips = written.parsed.slips(&before, mv, &after);
        if !before.is_mid_turn() {
            self.line.before = before;
        }
        self.line.position = after;
        Ok(slips)
    }

    fn note(&mut self, note: Note) {
        let plies = self.plies();
        if let (Note::Comment(comment), Some(commands)) = (note, self.open_commands()) {
            commands.note(plies, comment);
        }
        self.show(note.into());
    }

    fn begin_variation(&mut self) {
        let variation = Line::new(self.line.before.clone());
        self.scratch.interrupted.push((mem::replace(&mut self.line, variation), self.first_ply, self.past));
        self.past = self.past.map(|[earlier, _]| [earlier; 2]);
        self.first_ply = self.scratch.plies.len();
        self.show(Event::BeginVariation);
    }

    fn end_variation(&mut self) {
        self.scratch.plies.truncate(self.first_ply);
        self.scratch.starts.truncate(self.first_ply);
        if let Some(interrupted) = self.scratch.interrupted.pop() {
            (self.line, self.first_ply, self.past) = interrupted;
        }
        self.show(Event::EndVariation);
    }

    fn outcome(&self) -> Option<Outcome> {
        let end = &self.line.position;
        end.outcome().or_else(|| end.outcome_before_obstacle())
    }

    fn cannot_win(&self, color: Color) -> Option<Hindrance> {
        self.line.position.hindrance(color)
    }

    fn play_after_draw(&self) -> Option<(Outcome, usize)> {
        let (draw, ply) = play_after_draw(&self.start, &self.scratch.plies, &self.line.position)?;
        Some((draw, self.scratch.starts[ply]))
    }
}
