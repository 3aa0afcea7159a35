use crate::rules::Rules;
use crate::{Board, Color, Role, SquareSet, View};

/// Ordinary chess, and so Chess960 too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Orthodox;

impl Rules for Orthodox {
    fn name(&self) -> &'static str {
        "orthodox"
    }

    fn aliases(&self) -> &'static [&'static str] {
        &[
            "standard",
            "chess",
            "regular",
            "normal",
            "classical",
            "from position",
            "chess960",
            "fischerandom",
            "fischer random",
            "fischer random chess",
            "frc",
            "dfrc",
            "double chess960",
            "freestyle",
            "freestyle chess",
        ]
    }

    fn pgn_name(&self) -> Option<&'static str> {
        Some("Standard")
    }

    fn can_win(&self, view: &View<impl Board>, color: Color) -> bool {
        let men = view.placement();
        let [own, other] = [color, !color].map(|color| men.by_color(color) - men.by_role(Role::King));
        let [pawns, knights, bishops, queens] =
            [Role::Pawn, Role::Knight, Role::Bishop, Role::Queen].map(|r| men.by_role(r));

        let lone_knight = own.single().is_some() && own.intersects(knights) && (other - queens).is_empty();
        let one_colour = !bishops.intersects(SquareSet::DARK) || !bishops.intersects(SquareSet::LIGHT);
        let harmless_bishops = (own - bishops).is_empty() && one_colour && (pawns | knights).is_empty();
        // On a ring board even these can mate, with the loser's help.
        !own.is_empty() && (view.board().has_seam() || !(lone_knight || harmless_bishops))
    }
}
