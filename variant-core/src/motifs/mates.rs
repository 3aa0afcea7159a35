//! Mates that have a name.

use alloc::vec::Vec;

use super::{Motif, Scene, Term};
use crate::{Board, Mark, Position, Reason, Role, Rules, SquareSet};

/// Whether the last move earned its `#` by a check that cannot be answered, rather than by a rule set's own win.
pub(super) fn is_mate<B: Board, R: Rules>(position: &Position<B, R>) -> bool {
    position.mark() == Some(Mark::Mate)
        && position.outcome().is_none_or(|outcome| outcome.reason() == Reason::Checkmate)
}

/// The names of the mate that the player to move is in.
pub(super) fn find(scene: &Scene<impl Board>, found: &mut Vec<Motif>) {
    let (loser, own_men) = (scene.view.turn(), scene.view.ours());
    for king in scene.checked & own_men {
        let gaps = (scene.board.neighbours(king) & scene.view.armies().squares()) - own_men;
        let is_walled_in = king.rank() == scene.view.armies().home_rank(loser)
            && !gaps.intersects(scene.board.shift(SquareSet::rank(king.rank()), loser.forward()));
        for checker in scene.view.attackers(king, !loser) {
            let mate = |term| Motif::new(term, !loser, checker).on(king);
            if is_walled_in && scene.open_routes(checker, king).any(|direction| direction.ranks() == 0) {
                found.push(mate(Term::BackRankMate));
            }
            if gaps.is_empty() && scene.like(Role::Knight, !loser).contains(checker) {
                found.push(mate(Term::SmotheredMate));
            }
        }
    }
}
