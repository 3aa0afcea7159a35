//! Conditional moves: "if Nf6 then e5".

use alloc::vec::Vec;

use super::GameErrorKind::*;
use crate::{Board, Color, Game, GameError, Move, Rules};

const MOST_MOVES: usize = 1000;

/// One player's tree of replies. Only one can have any: the other's were played when that player's turn came.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Conditional {
    pub player: Color,
    /// The way from the present position to each leaf. There is at least one.
    pub lines: Vec<Vec<Move>>,
}

impl<B: Board, R: Rules> Game<B, R> {
    pub(super) fn conditional_lines(&self, player: Color) -> &[Vec<Move>] {
        self.conditional.as_ref().filter(|it| it.player == player).map_or(&[], |it| &it.lines)
    }

    pub(super) fn add_conditional(&mut self, player: Color, line: &[Move]) -> Result<(), GameError> {
        self.check_ongoing()?;
        let (mut position, mut lines) = (*self.position(), self.conditional_lines(player).to_vec());
        if position.rules().settings().fog {
            return ConditionInFog.fail();
        }
        lines.retain(|known| !line.starts_with(known));
        if lines.iter().map(Vec::len).sum::<usize>() + line.len() > MOST_MOVES {
            return TooManyConditions.fail();
        }
        // A player who has pointed waits for the opponent's choice, though it is still that player's move.
        let is_waiting = match self.pointed.filter(|_| position.turn() == player) {
            Some(target) => position.chooser() != player && line.first().is_some_and(|mv| mv.to() == target),
            None => position.turn() != player,
        };
        let mut ends_with_reply = false;
        for (index, &mv) in line.iter().enumerate().filter(|_| is_waiting) {
            ends_with_reply = position.turn() == player;
            position.play(mv)?;
            let differs = |known: &Vec<Move>| known.starts_with(&line[..index]) && known[index] != mv;
            if ends_with_reply && lines.iter().any(differs) {
                return ConflictingCondition.fail();
            }
        }
        if !ends_with_reply || self.conditional.as_ref().is_some_and(|it| it.player != player) {
            return MisshapenCondition.fail();
        }
        if !lines.iter().any(|known| known.starts_with(line)) {
            lines.push(line.to_vec());
        }
        self.conditional = Some(Conditional { player, lines });
        Ok(())
    }

    /// Plays a move, and then what the conditional moves say to it.
    pub(super) fn push_and_reply(&mut self, mut mv: Move) {
        self.push(mv);
        while let Some(reply) = self.follow_conditions(mv) {
            // The player has not seen an offer, and so has not declined it.
            let offer = self.draw_offer;
            if self.alternatives(reply).len() > 1 {
                self.pointed = Some(reply.to());
                return;
            }
            self.push(reply);
            (mv, self.draw_offer) = (reply, offer);
        }
    }

    /// Keeps the lines that start with the move just played, and returns the reply that is now due.
    fn follow_conditions(&mut self, played: Move) -> Option<Move> {
        let Conditional { player, mut lines } =
            self.conditional.take().filter(|_| self.outcome().is_none())?;
        lines.retain_mut(|line| line.remove(0) == played && !line.is_empty());
        let next = lines.first()?[0];
        self.conditional = Some(Conditional { player, lines });
        (self.position().turn() == player).then_some(next)
    }
}
