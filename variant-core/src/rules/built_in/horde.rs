use core::ops::RangeInclusive;

use crate::rules::{Rules, Settings};
use crate::{BackRanks, Board, Color, Outcome, Rank, Reason, Role, Setup, Square, SquareSet, View};

/// Horde: White has 36 pawns and no king, and loses with the last man. A start gives Black's back rank only.
///
/// In a set-up position the horde may be Black instead, as it was in Lichess's first games.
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

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn settings(&self) -> Settings {
        Settings::ORTHODOX.with_first_rank_pawns()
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

    fn kings(&self, view: &View<impl Board>, color: Color) -> RangeInclusive<usize> {
        if color == horde(view) { 0..=0 } else { 1..=1 }
    }

    fn validate(&self, view: &View<impl Board>) -> Result<(), &'static str> {
        let army = !horde(view);
        let misplaced =
            view.placement().by_piece(Role::Pawn.of(army)) & SquareSet::rank(army.rank(Rank::First));
        if misplaced.is_empty() {
            Ok(())
        } else {
            Err("only the horde's pawns may stand on their first rank")
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn decided(&self, view: &View<impl Board>) -> Option<Outcome> {
        let destroyed = view.ours().is_empty() || view.theirs().is_empty();
        destroyed.then(|| Outcome::win(!horde(view), Reason::Rule("horde destroyed")))
    }

    fn is_insufficient_material(&self, _: &View<impl Board>) -> bool {
        false
    }
}

/// The side without a king.
fn horde(view: &View<impl Board>) -> Color {
    let kings = Color::ALL.map(|color| view.placement().king(color).is_some());
    if kings == [true, false] { Color::Black } else { Color::White }
}
