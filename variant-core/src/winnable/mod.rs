//! Whether a side can still win, by any series of legal moves.

mod blockade;
mod dice;
mod estimate;
mod explore;
mod forced;
mod frontier;
mod guide;
mod judge;
mod plan;
mod playout;
mod regions;
mod steps;

use alloc::vec::Vec;
use core::fmt;

use judge::{Judge, Verdict};
use playout::Player;

use crate::position::compiled_once;
use crate::{Board, Color, Move, Position, Rules};

/// Whether a side can still win, if the opponent helps. See [`Position::winnability`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Winnability {
    /// It can, by these moves of both sides. They are seldom the fewest, and there are none if it has won already.
    Can(Vec<Move>),
    /// It cannot, for this reason.
    Cannot(Hindrance),
    /// The search used up its budget.
    Unsettled,
}

/// Why a side cannot win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hindrance {
    /// The game is over.
    GameOver,
    /// The men on the board are too few, or of the wrong kinds.
    Material,
    /// Some men can never move or be taken, and leave the others no way to mate.
    Blockade,
    /// Every line has been played through, to the end or to one of the other hindrances.
    EveryLine,
}

impl fmt::Display for Hindrance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::GameOver => "the game is over",
            Self::Material => "the men on the board are not enough",
            Self::Blockade => "the position is blocked",
            Self::EveryLine => "no series of moves wins",
        })
    }
}

impl Winnability {
    /// The budget of [`Position::winnability`], in positions.
    pub const DEFAULT_BUDGET: u32 = 1_000_000;
}

/// The games that are tried before any search. In a position from a real game, the first nearly always wins.
const FIRST_GAMES: u32 = 12;

impl<B: Board, R: Rules> Position<B, R> {
    /// Whether a side can still win by some series of legal moves, however badly the opponent would have to play, and
    /// whatever the counts of moves and repetitions.
    ///
    /// The answer is never wrong, and is the same on every machine. A position from a real game takes some
    /// microseconds. A composed one may take the whole [budget](Winnability::DEFAULT_BUDGET): a second or two, and 110 MB.
    ///
    /// ```
    /// use variant_core::{Chess, Color, Hindrance, Winnability};
    ///
    /// let wall = Chess::from_fen("8/8/k7/p1p1p1p1/P1P1P1P1/8/K7/8 w - - 0 1")?;
    /// assert_eq!(wall.winnability(Color::Black), Winnability::Cannot(Hindrance::Blockade));
    ///
    /// // The knight can mate a king whom his own pawn shuts in.
    /// let mut position = Chess::from_fen("8/p7/k7/8/8/8/8/KN6 w - - 0 1")?;
    /// let Winnability::Can(moves) = position.winnability(Color::White) else { panic!() };
    /// moves.into_iter().try_for_each(|mv| position.play(mv))?;
    /// assert_eq!(position.outcome().and_then(|outcome| outcome.winner()), Some(Color::White));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winnability(&self, color: Color) -> Winnability {
        self.winnability_within(color, Winnability::DEFAULT_BUDGET)
    }

    /// [`winnability`](Self::winnability), looking at no more than `budget` positions. It needs about 110 bytes for each.
    ///
    /// ```
    /// # use variant_core::prelude::*;
    /// let position = Chess::from_fen("4k3/8/8/8/8/8/8/R3K3 w - - 0 1")?;
    /// assert!(matches!(position.winnability_within(Color::White, 100_000), variant_core::Winnability::Can(_)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winnability_within(&self, color: Color, budget: u32) -> Winnability {
        // In a debug build each part of the search is generic or `inline`, so only a program that calls this compiles it.
        cfg_select! {
            debug_assertions => self.search_for_win(color, budget),
            _ => compiled_once!(self.search_for_win(color: Color, budget: u32) -> Winnability),
        }
    }

    fn search_for_win(&self, color: Color, budget: u32) -> Winnability {
        let (judge, moves) = (Judge::new(self, color), self.legal_moves());
        match judge.at_a_glance(self, !moves.is_empty()) {
            Verdict::Won => return Winnability::Can(Vec::new()),
            Verdict::Lost(hindrance) => return Winnability::Cannot(hindrance),
            Verdict::Open if judge.is_blockade(self, &moves) => {
                return Winnability::Cannot(Hindrance::Blockade);
            }
            Verdict::Open => {}
        }
        let mut player = Player::new(judge);
        for _ in 0..FIRST_GAMES {
            if let Some(line) = player.play(self, budget - player.nodes) {
                return Winnability::Can(line);
            }
        }
        explore::explore(judge, self, player, budget)
    }

    /// The quick form of [`winnability`](Self::winnability), cheap enough for every move of every game. It only ever
    /// proves that a side cannot win, so `None` says nothing.
    ///
    /// ```
    /// use variant_core::{Chess, Color, Hindrance};
    ///
    /// // White's only move mates.
    /// let position = Chess::from_fen("7r/2PR4/6pk/6q1/5P1K/r7/8/8 w - - 0 1")?;
    /// assert_eq!(position.cannot_win(Color::Black), Some(Hindrance::EveryLine));
    /// # Ok::<(), variant_core::FenError>(())
    /// ```
    pub fn cannot_win(&self, color: Color) -> Option<Hindrance> {
        compiled_once!(self.find_hindrance(color: Color) -> Option<Hindrance>)
    }

    fn find_hindrance(&self, color: Color) -> Option<Hindrance> {
        let (judge, mut moves) = (Judge::new(self, color), self.legal_moves());
        match judge.at_a_glance(self, !moves.is_empty()) {
            Verdict::Won => None,
            Verdict::Lost(hindrance) => Some(hindrance),
            Verdict::Open if judge.is_blockade(self, &moves) => Some(Hindrance::Blockade),
            Verdict::Open if self.rules().draw_rules().repetition_may_win() => None,
            Verdict::Open => forced::all_lines_fail(judge, self, &mut moves).then_some(Hindrance::EveryLine),
        }
    }
}
