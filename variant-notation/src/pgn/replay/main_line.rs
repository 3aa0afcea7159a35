//! The main line of a game, kept while it is checked.

use alloc::vec::Vec;
use core::time::Duration;

use variant_core::__private::Narrow;

use super::{ReplayOf, SummaryOf};
use crate::Playable;
use crate::pgn::{Comment, Diagnostic, Eval, RawGame};

/// The moves that were played in a game, with their clock times and evaluations. See [`ReplayOf::main_line`].
#[derive(Clone, Debug)]
pub struct MainLine<P: Playable> {
    pub(super) start: P,
    pub(super) moves: Vec<P::Move>,
    pub(super) commands: Commands,
}

/// By ply, as far as the last that has such a command.
#[derive(Clone, Debug, Default)]
pub(super) struct Commands {
    clocks: Vec<Option<Duration>>,
    evals: Vec<Option<Eval>>,
}

impl Commands {
    /// Reads a comment that follows so many plies. A ply's first command of each kind counts.
    pub fn note(&mut self, plies: usize, comment: Comment) {
        fn keep<T: Copy>(values: &mut Vec<Option<T>>, plies: usize, value: Option<T>) {
            if value.is_some() && values.len() < plies {
                values.resize(plies - 1, None);
                values.push(value);
            }
        }
        if let Some(left) = comment.lone_clock() {
            return keep(&mut self.clocks, plies, Some(left));
        }
        keep(&mut self.clocks, plies, comment.clock());
        keep(&mut self.evals, plies, comment.eval());
    }
}

impl<P: Playable> MainLine<P> {
    /// The position that it starts from.
    pub fn start(&self) -> &P {
        &self.start
    }

    /// Its moves.
    pub fn moves(&self) -> &[P::Move] {
        &self.moves
    }

    /// For each move, the time that the mover had left, from `%clk`. It is `None` if no move has one.
    pub fn clocks(&self) -> Option<impl ExactSizeIterator<Item = Option<Duration>>> {
        self.by_ply(&self.commands.clocks)
    }

    /// For each move, the evaluation after it, from `%eval`. It is `None` if no move has one.
    pub fn evals(&self) -> Option<impl ExactSizeIterator<Item = Option<Eval>>> {
        self.by_ply(&self.commands.evals)
    }

    fn by_ply<T: Copy>(&self, values: &[Option<T>]) -> Option<impl ExactSizeIterator<Item = Option<T>>> {
        (!values.is_empty()).then(|| (0..self.moves.len()).map(|ply| values.get(ply).copied().flatten()))
    }

    pub(super) fn from_narrow(MainLine { start, moves, commands }: MainLine<Narrow<P>>) -> Self {
        let mut before = start;
        let widen = |mv| {
            let wide = P::from_narrow_move(&before, mv);
            before.play_unchecked(mv);
            wide
        };
        Self { start: P::from_narrow(start), moves: moves.into_iter().map(widen).collect(), commands }
    }
}

impl<P: Playable> ReplayOf<P> {
    /// Checks every move of a game, variations too, and keeps the main line. It takes one pass, even with detection, and so
    /// is the quickest way to a game's moves.
    ///
    /// ```
    /// use variant_notation::prelude::*;
    ///
    /// let game = pgn::games(b"1. e4 { [%clk 0:02:58] } (1. d4) e5 *").next().unwrap();
    /// let (line, _) = Replay::default().main_line(&game)?;
    /// assert_eq!(line.start().uci_line(line.moves(), UciStyle::Orthodox)?, "e2e4 e7e5");
    /// let seconds: Vec<_> = line.clocks().unwrap().map(|left| Some(left?.as_secs())).collect();
    /// assert_eq!(seconds, [Some(178), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn main_line(&mut self, game: &RawGame) -> Result<(MainLine<P>, SummaryOf<P>), Diagnostic> {
        self.options.keeps_main_line = true;
        let summary = self.read(game, None);
        self.options.keeps_main_line = false;
        let mut summary = summary?;
        let line = summary.main_line.take().expect("each pass keeps the main line while the options say so");
        Ok((*line, summary))
    }
}
