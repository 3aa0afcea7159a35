use core::ops::RangeInclusive;

use super::{Rules, Settings};
use crate::{BackRanks, Board, Color, Outcome, Rank, Reason, Role, Setup, Square, SquareSet, View};

/// Horde: White has 36 pawns and no king, and loses with the last man. A start gives Black's back rank only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Horde;

impl Rules for Horde {
    fn name(&self) -> &'static str {
        "horde"
    }

    fn aliases(&self) -> &'static [&'static str] {
        &["horde chess"]
    }

    fn pgn_name(&self) -> Option<&'static str> {
        Some("Horde")
    }

    #[inline(always)]
    fn settings(&self) -> Settings {
        Settings::ORTHODOX.with_first_rank_pawns(Color::White)
    }

    fn start(&self, ranks: BackRanks) -> Result<Setup, &'static str> {
        let mut setup = Setup::start(ranks);
        let four_ranks: SquareSet = Rank::ALL.into_iter().take(4).map(SquareSet::rank).collect();
        for square in four_ranks | SquareSet::of(&[Square::B5, Square::C5, Square::F5, Square::G5]) {
            setup.placement_mut().put(square, Role::Pawn.of(Color::White));
        }
        setup.set_castling_rooks(setup.castling_rooks() - four_ranks);
        Ok(setup)
    }

    fn kings(&self, _: &View<impl Board>, color: Color) -> RangeInclusive<usize> {
        if color == Color::White { 0..=0 } else { 1..=1 }
    }

    #[inline(always)]
    fn decided(&self, view: &View<impl Board>) -> Option<Outcome> {
        let destroyed = view.placement().by_color(Color::White).is_empty();
        destroyed.then_some(Outcome::win(Color::Black, Reason::Rule("horde destroyed")))
    }

    fn is_insufficient_material(&self, _: &View<impl Board>) -> bool {
        false
    }
}
