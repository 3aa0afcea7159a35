//! Checks and pins, taken route by route so that one scheme serves every board.

use variant_geometry::__private::{Lines, for_each_gap, reach};

use crate::{Board, Move, Role, Square, SquareSet, View};

/// What the king's safety asks of the other men.
#[derive(Clone, Copy)]
pub(crate) struct Safety {
    pub king: Option<Square>,
    /// The squares on which a man answers every check at once: all of them, if there is no check.
    pub answers: SquareSet,
    /// The mover's men that stand alone on a route to their king.
    pub pinned: SquareSet,
}

impl Safety {
    pub const UNGUARDED: Self = Self { king: None, answers: SquareSet::ALL, pinned: SquareSet::EMPTY };

    #[inline(always)]
    pub fn of(view: &View<impl Board>) -> Self {
        let men = view.placement();
        let Some(king) = men.king(view.turn) else { return Self::UNGUARDED };
        let contact = view.contact_attackers(men, king, !view.turn) & view.theirs();
        let mut answers =
            if contact.is_empty() { SquareSet::ALL } else { contact.when(!contact.has_several()) };
        let mut pinned = SquareSet::EMPTY;
        for_each_threat(
            view,
            king,
            #[inline(always)]
            |path, screen| {
                answers &= path | SquareSet::ALL.when(!screen.is_empty());
                pinned |= screen.when(!screen.has_several());
            },
        );
        Self { king: Some(king), answers, pinned: pinned & view.ours() }
    }

    /// The squares on which a pinned man still closes every route that it closes now.
    #[inline(always)]
    pub fn leash(&self, view: &View<impl Board>, pinned: Square) -> SquareSet {
        let mut leash = SquareSet::ALL;
        if let Some(king) = self.king {
            for_each_threat(
                view,
                king,
                #[inline(always)]
                |path, screen| {
                    leash &= path | SquareSet::ALL.when(screen != pinned.into());
                },
            );
        }
        leash
    }
}

/// Visits each route from an enemy line piece to the king, with its path (the piece included) and the men on it.
#[inline(always)]
fn for_each_threat(view: &View<impl Board>, king: Square, mut visit: impl FnMut(SquareSet, SquareSet)) {
    along(view, king, Lines::Straight, view.placement().rooks_and_queens(), &mut visit);
    along(view, king, Lines::Diagonal, view.placement().bishops_and_queens(), &mut visit);
}

#[inline(always)]
fn along(
    view: &View<impl Board>,
    king: Square,
    lines: Lines,
    sliders: SquareSet,
    visit: &mut impl FnMut(SquareSet, SquareSet),
) {
    let occupied = view.placement().occupied();
    for slider in sliders & view.theirs() & reach(view.board, lines, king) {
        for_each_gap(
            view.board,
            lines,
            king,
            slider,
            #[inline(always)]
            |gap| visit(gap | slider, gap & occupied),
        );
    }
}

/// The enemy men that would attack the mover's king after a pseudo-legal move other than castling or a drop.
#[inline(always)]
pub(crate) fn king_threats_after(view: &View<impl Board>, mv: Move) -> SquareSet {
    let Some(king) = view.placement().king(view.turn) else { return SquareSet::EMPTY };
    let king = if mv.role() == Role::King { mv.to() } else { king };
    let occupied = (view.placement().occupied() - mv.origin() - mv.en_passant_victim()) | mv.to();
    view.attackers_with(king, !view.turn, occupied) - mv.to()
}
