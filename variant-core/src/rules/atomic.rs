use core::ops::RangeInclusive;

use super::{Refusal, Rules, Settings};
use crate::{Board, Color, Move, MoveSet, Outcome, Placement, Reason, Role, Square, SquareSet, View};

/// Atomic chess: a capture explodes both men and every neighbour but pawns, and exploding the enemy king wins.
///
/// Kings never capture, so there is no check while they touch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Atomic;

impl Rules for Atomic {
    fn name(&self) -> &'static str {
        "atomic"
    }

    fn aliases(&self) -> &'static [&'static str] {
        &["atomic chess", "atom"]
    }

    fn pgn_name(&self) -> Option<&'static str> {
        Some("Atomic")
    }

    /// Check is not the orthodox kind, so the filter guards the king instead of the generator.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn settings(&self) -> Settings {
        Settings::ORTHODOX.without_check()
    }

    fn kings(&self, view: &View<impl Board>, color: Color) -> RangeInclusive<usize> {
        if color == view.turn() { 0..=1 } else { 1..=1 }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn filter(&self, view: &View<impl Board>, moves: &mut MoveSet) {
        if moves.is_empty() {
            return;
        }
        let (safe, mut doubtful) = (safe_targets(view, moves), *moves);
        doubtful.retain_targets(!safe);
        doubtful.retain(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |mv| objection(view, mv).is_none(),
        );
        moves.retain_targets(safe | doubtful.targets());
    }

    fn refusal(&self, view: &View<impl Board>, mv: Move) -> Option<Refusal> {
        objection(view, mv).map(Refusal::new)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn after_move(&mut self, before: &View<impl Board>, mv: Move, men: &mut Placement) {
        if before.captured(mv).is_some() {
            men.remove((before.board().neighbours(mv.to()) - men.by_role(Role::Pawn)) | mv.to());
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn checkers(&self, view: &View<impl Board>, color: Color) -> SquareSet {
        let men = view.placement();
        men.king(color).map_or(
            SquareSet::EMPTY,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |king| threats(view, men, king, !color),
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn decided(&self, view: &View<impl Board>) -> Option<Outcome> {
        let exploded = view.placement().king(view.turn()).is_none();
        exploded.then_some(Outcome::win(!view.turn(), Reason::Rule("king exploded")))
    }

    fn is_insufficient_material(&self, view: &View<impl Board>) -> bool {
        let men = view.placement();
        let others = men.occupied() - men.by_role(Role::King);
        let [ours, theirs] = [view.ours(), view.theirs()].map(|side| side & others);
        if view.board().has_seam() {
            others.is_empty()
        } else if ours.is_empty() || theirs.is_empty() {
            // With nothing to explode beside it, a bare king must be mated.
            let too_few = others.len() <= if others == men.by_role(Role::Knight) { 2 } else { 1 };
            too_few && !others.intersects(men.by_role(Role::Queen) | men.by_role(Role::Pawn))
        } else {
            others == men.by_role(Role::Bishop) && [ours, theirs].contains(&(others & SquareSet::DARK))
        }
    }
}

/// The men of `by` that could explode a king on `square`. None may if their own king is gone, or would go with it.
#[cfg_attr(not(debug_assertions), inline(always))]
fn threats(view: &View<impl Board>, men: &Placement, square: Square, by: Color) -> SquareSet {
    let survives = !(men.by_piece(Role::King.of(by)) - view.board().neighbours(square)).is_empty();
    view.attackers_in(men, square, by).when(survives)
}

/// The targets that need no closer look: the empty ones, if the king is safe even with these men lifted.
#[cfg_attr(not(debug_assertions), inline(always))]
fn safe_targets(view: &View<impl Board>, moves: &MoveSet) -> SquareSet {
    let occupied = view.placement().occupied();
    match view.placement().king(view.turn()) {
        Some(king) if moves.role() != Role::King && !moves.is_en_passant() => {
            (!occupied).when(view.attackers_with(king, !view.turn(), occupied - moves.origins()).is_empty())
        }
        _ => SquareSet::EMPTY,
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn objection(view: &View<impl Board>, mv: Move) -> Option<&'static str> {
    let mut men = view.after(mv);
    Atomic.after_move(view, mv, &mut men);
    match men.king(view.turn()) {
        None => Some("the capture would explode one's own king"),
        Some(king) if !threats(view, &men, king, !view.turn()).is_empty() => {
            Some("the king would be in check")
        }
        Some(_) if mv.role() == Role::King => passage_objection(view, mv),
        Some(_) => None,
    }
}

/// What bars the way of a king that castles or crosses a pole.
#[cfg_attr(not(debug_assertions), inline(always))]
fn passage_objection(view: &View<impl Board>, mv: Move) -> Option<&'static str> {
    let (men, them) = (view.placement(), !view.turn());
    if let Some(castling) = mv.castling() {
        let (from, to) = (castling.king_from(), castling.king_to());
        let mut lifted = *men;
        lifted.remove(from);
        // As on Lichess, a line through the king reaches the squares that it passes but not the one where it ends.
        let passed =
            ((castling.king_path() - to) | from).iter().map(|square| threats(view, &lifted, square, them));
        let attackers =
            passed.collect::<SquareSet>() | (threats(view, men, to, them) - view.attackers(from, them));
        return (!attackers.is_empty()).then_some("the king cannot castle out of, through or into an attack");
    }
    let guards = view.pole_attackers(view.pole_leapt(mv)?, them) - men.by_role(Role::King);
    let kings_touch = view.board().neighbours(mv.from()?).intersects(men.by_role(Role::King));
    (!guards.is_empty() && !kings_touch).then_some("the king cannot cross an attacked pole")
}
