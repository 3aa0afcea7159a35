//! All the moves of a position, for rules that judge a move by the others.

use core::ops::{Deref, DerefMut};

use arrayvec::ArrayVec;

use crate::MoveSet;

/// A fairy pawn may have a set for each of 5 promotions, its steps, its double step and en passant. A king may castle
/// in two ways with each of 7 partners, and there are 6 kinds of drop.
const MOST_SETS: usize = 63 * 8 + 14 + 6;

/// The moves that are otherwise legal, as a slice of sets, none of them empty at first. See [`Rules::filter_table`](super::Rules::filter_table).
#[derive(Clone, Debug)]
pub struct MoveTable(ArrayVec<MoveSet, MOST_SETS>);

impl MoveTable {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn new() -> Self {
        Self(ArrayVec::new())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn push(&mut self, moves: MoveSet) {
        if !moves.is_empty() {
            let pushed = self.0.try_push(moves);
            debug_assert!(pushed.is_ok());
        }
    }
}

impl Deref for MoveTable {
    type Target = [MoveSet];

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn deref(&self) -> &[MoveSet] {
        &self.0
    }
}

impl DerefMut for MoveTable {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn deref_mut(&mut self) -> &mut [MoveSet] {
        &mut self.0
    }
}
