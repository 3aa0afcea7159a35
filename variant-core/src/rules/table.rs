//! All the moves of a position, for rules that judge a move by the others.

use core::ops::{Deref, DerefMut};

use arrayvec::ArrayVec;

use crate::MoveSet;

/// A set for each of 64 pieces; 5 for pawn steps and 15 for promotions; 2 en passant, 2 castlings and 6 drops.
const MOST_SETS: usize = 64 + 5 + 15 + 2 + 2 + 6;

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
