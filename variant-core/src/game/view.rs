//! What one player may be shown.

use core::fmt;

use crate::{AnyBoard, AnyRules, Board, Claim, Color, Destinations, Game, Move, Rules, Sight};

/// A game as one player may see it: without the opponent's conditional moves, or what fog hides.
///
/// With the `serde` feature it serializes to all that a client needs, and is safe to send. A saved [`Game`] is not.
///
/// ```
/// use variant_core::prelude::*;
///
/// let game = Game::new(Chess::new());
/// # #[cfg(feature = "serde")] {
/// let sent = serde_json::to_value(game.view_for(Color::White))?;
/// assert_eq!(sent["destinations"]["g1"], serde_json::json!(["f3", "h3"]));
/// # }
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct PlayerView<'a, B: Board = AnyBoard, R: Rules = AnyRules> {
    pub(super) game: &'a Game<B, R>,
    pub(super) player: Color,
}

impl<B: Board, R: Rules> Game<B, R> {
    /// The game as one player may see it.
    pub fn view_for(&self, player: Color) -> PlayerView<'_, B, R> {
        PlayerView { game: self, player }
    }
}

impl<'a, B: Board, R: Rules> PlayerView<'a, B, R> {
    /// The position, as far as it is seen.
    pub fn sight(&self) -> Sight {
        self.game.position().sight(self.player)
    }

    /// The moves that the player can make or choose now. There are none out of turn.
    pub fn destinations(&self) -> Destinations {
        let position = self.game.position();
        match self.game.pointed {
            _ if !self.is_to_act() => Destinations::none(self.player, position.armies()),
            Some(target) => position.destinations_of(&position.choices(target)),
            None => position.destinations(),
        }
    }

    /// The player's [premoves](crate::Position::premoves), while the opponent is to move.
    pub fn premoves(&self) -> Destinations {
        let position = self.game.position();
        let is_waiting = position.turn() != self.player && self.game.outcome().is_none();
        if is_waiting { position.premoves() } else { Destinations::none(self.player, position.armies()) }
    }

    /// The draws that the player may claim now, without a move.
    pub fn claims(&self) -> impl Iterator<Item = Claim> + use<B, R> {
        let is_to_act = self.is_to_act();
        self.game.claims().filter(move |_| is_to_act)
    }

    /// The player's own [conditional](crate::Player::add_conditional) lines, from the present position.
    pub fn conditional_lines(&self) -> impl Iterator<Item = &'a [Move]> + use<'a, B, R> {
        self.game.conditional[self.player.index()].iter().map(|line| &line[..])
    }

    fn is_to_act(&self) -> bool {
        self.game.actor() == Some(self.player)
    }
}

/// It shows no more than the player may see.
impl<B: Board, R: Rules> fmt::Debug for PlayerView<'_, B, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PlayerView({} {})", self.player, self.sight())
    }
}
