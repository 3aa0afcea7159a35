//! Putting a start's back ranks in another order.

use alloc::vec::Vec;

use super::Setup;
use crate::wide::{BackRanks, Role, Square, SquareSet};
use crate::{CastlingSide, Color};

impl Setup {
    /// The start with these ranks in place of its pieces on the castling ranks. Gates go with their pieces, and each
    /// castling right goes to the outermost rook on its side.
    pub(crate) fn shuffled(&self, ranks: &BackRanks) -> Option<Self> {
        let (chess, mut start) = (BackRanks::from(crate::BackRanks::ORTHODOX), self.clone());
        [start.castling_rooks, start.named_kings, start.gates] = [SquareSet::EMPTY; 3];
        for color in Color::ALL {
            let home = self.placement.by_color(color) & SquareSet::rank(self.form.castling_rank(color));
            // A shuffle would ignore a gap, such as that for janggi's palace.
            if home
                .iter()
                .zip(home.iter().skip(1))
                .any(|(one, next)| next.file().index() > one.file().index() + 1)
            {
                return None;
            }
            let own: Vec<Role> = home.iter().filter_map(|square| self.placement.role_at(square)).collect();
            let origins = |labels| origins(home, labels, ranks.of(color));
            let usual = chess.of(color);
            let labels: [&[Role]; 3] = [&own, &counterparts(&own, usual), usual];
            for (from, to) in labels.into_iter().find_map(origins)?.into_iter().zip(home) {
                start.placement.put(to, self.placement.piece_at(from)?);
                start.gates |= self.gates.contains(from).then_some(to);
            }
            for side in CastlingSide::ALL {
                let has_right = self.castling_rooks.intersects(self.outermost_rook(color, side).into());
                start.castling_rooks |= start.outermost_rook(color, side).filter(|_| has_right);
            }
        }
        Some(start)
    }
}

/// The piece of chess that each piece stands for: the one with its letter, else the one on its file, unless another piece
/// has that letter. That leaves the queen, whose file makruk's white king has.
fn counterparts(own: &[Role], chess: &[Role]) -> Vec<Role> {
    let counterpart = |(role, on_file): (&Role, &Role)| match (chess.contains(role), own.contains(on_file)) {
        (true, _) => *role,
        (false, false) => *on_file,
        (false, true) => Role::Q,
    };
    own.iter().zip(chess).map(counterpart).collect()
}

/// The squares in the order that brings their `labels` into the order wanted.
fn origins(squares: SquareSet, labels: &[Role], wanted: &[Role]) -> Option<Vec<Square>> {
    if squares.len() != labels.len() || labels.len() != wanted.len() {
        return None;
    }
    let mut left: Vec<(Square, &Role)> = squares.iter().zip(labels).collect();
    wanted
        .iter()
        .map(|role| Some(left.remove(left.iter().position(|&(_, label)| label == role)?).0))
        .collect()
}
