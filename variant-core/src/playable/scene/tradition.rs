//! What the diagrams of shogi, xiangqi and janggi show besides the pieces.

use crate::playable::notation::Family;
use crate::wide::{Rank, SquareSet};

/// How a variant's players draw their board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tradition {
    /// The game that it is drawn as.
    pub family: Family,
    /// Whether its letters stand for that game's pieces, which have characters of their own.
    pub has_characters: bool,
    /// Whether its pieces turn over and back, so that a promoted one is only another face.
    pub has_two_faces: bool,
    /// By colour: the squares that a king may not leave, if there are such.
    pub palaces: [SquareSet; 2],
    /// The first rank beyond the river, if there is one.
    pub far_bank: Option<Rank>,
}

#[cfg(feature = "wide")]
impl Tradition {
    pub(super) fn of(rules: &crate::wide::general::Rules) -> Self {
        use crate::Color;
        use crate::rules::described::text::Kind;
        use crate::wide::Role;

        let (draft, all, family) = (&rules.draft, rules.board().squares(), rules.lettering.alphabet.family());
        let palace = |color| Some(draft.mobility(color, Kind::KING) & all).filter(|&region| region != all);
        Self {
            family,
            has_characters: family != Family::Shogi
                || draft.definition(Kind::SHOGI_PAWN).is_some_and(|it| it.role() == Role::P),
            has_two_faces: draft.piece_demotion,
            palaces: Color::ALL.map(|color| palace(color).unwrap_or_default()),
            far_bank: Some(draft.soldier_promotion_rank)
                .filter(|&rank| rank > Rank::First && family == Family::Xiangqi),
        }
    }
}
