//! The rulings that version 1 worked out on loading. Some were wrong, but a finished game keeps its result.

use super::SavedEnding;
use crate::{Board, Color, Game, Outcome, Position, Role, Rules, SquareSet};

/// What today's version stores for a game that version 1 stored with this ending.
pub(super) fn migrate<B: Board, R: Rules>(
    ending: Option<SavedEnding>,
    game: &Game<B, R>,
) -> Option<SavedEnding> {
    match ending {
        Some(SavedEnding::Timeout { player }) if !won_on_time(game.position(), !player.color()) => {
            Some(SavedEnding::DrawnTimeout { player })
        }
        None if drew_too_soon(game.position()) => Some(SavedEnding::InsufficientMaterial),
        ending => ending,
    }
}

/// It asked `can_win` alone, which has since been corrected for three rule sets.
fn won_on_time<B: Board, R: Rules>(position: &Position<B, R>, color: Color) -> bool {
    let men = position.placement();
    match position.rules().name() {
        "antichess" => true,
        "atomic" | "horde" => !(men.by_color(color) - men.by_role(Role::King)).is_empty(),
        _ => position.can_win(color),
    }
}

/// It drew atomic games with any number of bishops that never meet, though two can shut their own king in.
pub(super) fn drew_too_soon<B: Board, R: Rules>(position: &Position<B, R>) -> bool {
    let men = position.placement();
    let sides = Color::ALL.map(|color| men.by_color(color) - men.by_role(Role::King));
    let bishops = men.by_role(Role::Bishop);
    position.rules().name() == "atomic"
        && !position.board().has_seam()
        && sides[0] | sides[1] == bishops
        && sides.contains(&(bishops & SquareSet::DARK))
        && !sides.contains(&SquareSet::EMPTY)
        && bishops.len() > 2
        && position.outcome().and_then(Outcome::winner).is_none()
}
