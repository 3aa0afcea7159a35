use core::ops::RangeInclusive;

use crate::rules::mechanisms::regicide;
use crate::rules::{Rules, Settings};
use crate::{Board, Color, Mark, Move, Outcome, Reason, View};

/// Ambiguous Chess (Fabrice Liardet, 2005): the mover points at a square, and the opponent chooses what goes there.
///
/// There is no check and no castling, and capturing the king wins. [`Game::point`](crate::Game::point) and
/// [`Position::choices`](crate::Position::choices) make the two steps of a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ambiguous;

impl Rules for Ambiguous {
    fn name(&self) -> &'static str {
        "ambiguous"
    }

    fn aliases(&self) -> &'static [&'static str] {
        &["ambiguous chess"]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn settings(&self) -> Settings {
        Settings::ORTHODOX.without_check().without_castling().with_opponent_choosing()
    }

    fn kings(&self, view: &View<impl Board>, color: Color) -> RangeInclusive<usize> {
        regicide::kings(view, color)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn decided(&self, view: &View<impl Board>) -> Option<Outcome> {
        regicide::decided(view)
    }

    fn without_moves(&self, view: &View<impl Board>) -> Outcome {
        Outcome::win(!view.turn(), Reason::Rule("no move"))
    }

    fn is_insufficient_material(&self, _: &View<impl Board>) -> bool {
        false
    }

    fn can_win(&self, _: &View<impl Board>, _: Color) -> bool {
        true
    }

    /// `+` attacks the king. `#` captures it, or leaves no square at which its owner can safely point.
    fn mark(&self, view: &View<impl Board>, _: impl FnOnce() -> bool) -> Option<Mark> {
        let defender = view.turn();
        let Some(king) = view.placement().king(defender) else { return Some(Mark::Mate) };
        if view.attackers(king, !defender).is_empty() {
            return None;
        }
        let leaves_king_attacked = |&mv: &Move| {
            let men = view.after(mv);
            let attacked = |king| !view.attackers_in(&men, king, !defender).is_empty();
            men.king(!defender).is_some() && men.king(defender).is_some_and(attacked)
        };
        let position = view.look_ahead(Self);
        let lost =
            position.targets().iter().all(|target| position.choices(target).iter().any(leaves_king_attacked));
        Some(if lost { Mark::Mate } else { Mark::Check })
    }
}
