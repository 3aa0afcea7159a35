//! Bishops: the pair, the bad one and the fianchetto.

use alloc::vec::Vec;

use super::{Motif, Scene, Term};
use crate::{Board, Color, Direction, File, Rank, Role, Square, SquareSet};

/// What can be said of the bishops of `color`.
pub(super) fn find(scene: &Scene<impl Board>, color: Color, found: &mut Vec<Motif>) {
    let [ours, theirs] = [color, !color].map(|side| scene.like(Role::Bishop, side));
    if ours.intersects(SquareSet::DARK) && ours.intersects(SquareSet::LIGHT) && !theirs.has_several() {
        found.push(Motif::new(Term::BishopPair, color, ours));
    }
    found.extend(ours.iter().filter_map(|bishop| bad(scene, color, bishop)));

    if scene.view.armies().corner() != Square::H8 {
        return;
    }
    let flanks = SquareSet::of(&[File::B, File::G].map(|file| Square::new(file, color.rank(Rank::Second))));
    found.extend((ours & flanks).iter().map(|bishop| Motif::new(Term::Fianchetto, color, bishop)));
    if ours & flanks == flanks {
        found.push(Motif::new(Term::DoubleFianchetto, color, flanks));
    }
}

fn bad(scene: &Scene<impl Board>, color: Color, bishop: Square) -> Option<Motif> {
    let (mut lines, mut blocked, mut blockers) = (0, 0, SquareSet::EMPTY);
    for direction in Direction::DIAGONAL {
        let near = scene.board.ray(bishop, direction).take(2).map(|step| step.square());
        let mut near = near.filter(|&square| scene.view.armies().squares().contains(square)).peekable();
        lines += usize::from(near.peek().is_some());
        if let Some(man) = near.find(|&square| scene.men.occupied().contains(square))
            && scene.pawns(color).contains(man)
        {
            blocked += 1;
            blockers |= man;
        }
    }
    (2 * blocked >= lines).then(|| Motif::new(Term::BadBishop, color, bishop).on(blockers))
}
