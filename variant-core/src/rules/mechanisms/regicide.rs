//! Winning by taking the king.

use core::ops::RangeInclusive;

use crate::{Board, Color, Outcome, Reason, View};

/// Only the side against which the last move was made can have lost its king.
#[inline]
pub(crate) fn kings(view: &View<impl Board>, color: Color) -> RangeInclusive<usize> {
    if color == view.last_defender() { 0..=1 } else { 1..=1 }
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn decided(view: &View<impl Board>) -> Option<Outcome> {
    let captured = view.placement().king(view.turn()).is_none();
    captured.then_some(Outcome::win(!view.turn(), Reason::Rule("king captured")))
}
