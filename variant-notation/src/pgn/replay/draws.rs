//! Finding play that goes on after a draw which came by itself.

use alloc::vec::Vec;

use variant_core::__private::Played;

use crate::{Board, Outcome, Position, Reason, Rules};

/// A fifth occurrence takes at least four plies for each return.
const FIVEFOLD_PLIES: u32 = 16;
const SEVENTY_FIVE_MOVES: u32 = 150;

/// The draw, and the index of the first move that was made in a drawn position. Repetitions are sought since the last capture or
/// pawn move.
pub(super) fn play_after_draw<B: Board, R: Rules>(
    start: &Position<B, R>,
    plies: &[Played],
    end: &Position<B, R>,
) -> Option<(Outcome, usize)> {
    let is_suspect = |(index, ply): (usize, &Played)| {
        ply.clock >= FIVEFOLD_PLIES
            && (ply.clock >= SEVENTY_FIVE_MOVES
                || stood_four_times(&plies[..index], ply.clock, |other| other.occupied == ply.occupied))
    };
    if !end.is_insufficient_material() && !plies.iter().enumerate().any(is_suspect) {
        return None;
    }

    let (mut position, mut earlier) = (*start, Vec::new());
    for (index, ply) in plies.iter().enumerate() {
        earlier.truncate(ply.clock as usize);
        let draws = [
            (position.is_insufficient_material(), Reason::InsufficientMaterial),
            (ply.clock >= SEVENTY_FIVE_MOVES, Reason::SeventyFiveMoves),
            (stood_four_times(&earlier, ply.clock, |other| position.repeats(other)), Reason::Fivefold),
        ];
        if let Some(&(_, reason)) = draws.iter().find(|(holds, _)| *holds) {
            return Some((Outcome::draw(reason), index));
        }
        earlier.push(position);
        position.play_unchecked(ply.mv);
    }
    None
}

/// Whether four of the last `clock` entries, with the same player to move, are the same.
fn stood_four_times<T>(earlier: &[T], clock: u32, is_same: impl Fn(&T) -> bool) -> bool {
    let window = &earlier[earlier.len().saturating_sub(clock as usize)..];
    window.rchunks_exact(2).filter(|pair| is_same(&pair[0])).count() >= 4
}
