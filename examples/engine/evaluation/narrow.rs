//! The evaluation of a narrow position.

use variant_core::Man;
use variant_core::prelude::*;

/// In hundredths of a pawn, for the player to move.
pub fn evaluate(position: &Position) -> i32 {
    let (view, us) = (position.view(), position.turn());
    let worth = |piece| 100 * i32::from(position.armies().man(piece).map_or(0, Man::worth));
    let for_us = |piece: Piece, score: i32| if piece.color() == us { score } else { -score };

    let mut score = 0;
    for (square, piece) in position.placement().iter() {
        let activity = match piece.role() {
            Role::Pawn => (piece.color().rank(square.rank()).index() as i32).pow(2),
            Role::King => 0,
            // Early sallies of the big pieces should not look good.
            _ => view.attacks(square).len() as i32 * 1200 / worth(piece).max(300),
        };
        score += for_us(piece, worth(piece) + activity);
    }
    for (piece, count) in position.rules().pockets().iter().flat_map(|pockets| pockets.iter()) {
        score += for_us(piece, worth(piece) * i32::from(count));
    }
    // Where it wins to have no move, as in antichess, pieces are a burden.
    if position.rules().without_moves(&view).winner() == Some(us) { -score } else { score }
}
