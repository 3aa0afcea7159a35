//! Why no legal move fits a description.

use variant_core::__private::Attempt;

use super::description::{Action, Description};
use super::descriptive::Phrase;
use super::{MoveError, MoveErrorKind, Wings};
use crate::{Board, CastlingSide, IllegalMove, IllegalMoveKind, Position, Role, Rules, SquareSet};

impl Description {
    /// The most telling objection to any man that the text could mean.
    #[cold]
    pub(super) fn why_none<B: Board, R: Rules>(&self, position: &Position<B, R>, wings: &Wings) -> MoveError {
        let (placement, turn) = (position.placement(), position.turn());
        let men_of = |role: Role| placement.by_piece(role.of(turn)) & self.origins;
        let (men, targets) = match self.action {
            Action::Step(role, to) => (men_of(role), to.into()),
            Action::PawnTakesOn(file) => (men_of(Role::Pawn), SquareSet::file(file)),
            Action::Descriptive(Phrase::Castles) => {
                let objections =
                    CastlingSide::ALL.into_iter().filter_map(|side| position.find_castling(side).err());
                return objections
                    .rev()
                    .max_by_key(weight)
                    .map_or(MoveErrorKind::NoSuchMove.into(), MoveError::from);
            }
            Action::Descriptive(phrase) => {
                let (men, targets) = phrase.ends(placement, turn, wings);
                (men, targets.when(self.capture.is_some()) & self.in_sight(position))
            }
            _ => (SquareSet::EMPTY, SquareSet::EMPTY),
        };
        let attempts = men.iter().flat_map(|from| targets.iter().map(move |to| (from, to)));
        let objections = attempts.filter_map(|(from, to)| {
            Attempt { role: None, from, to, promotion: self.promotion }.resolve(position).err()
        });
        let is_telling =
            |objection: &IllegalMove| weight(objection) > 0 || !(men.has_several() || targets.has_several());
        let objection =
            objections.max_by_key(weight).filter(is_telling).or_else(|| position.__no_man_may_move());

        match (objection, self.action) {
            (objection, Action::Step(Role::Pawn, to) | Action::AnyTakes(to))
                if self.capture == Some(true)
                    && objection.as_ref().is_none_or(|objection| weight(objection) == 0)
                    && (position.visible_squares(turn)
                        - placement.occupied()
                        - position.view().passed_square())
                    .contains(to) =>
            {
                MoveError::from(MoveErrorKind::NothingToTake(to)).because(objection)
            }
            (Some(objection), _) => objection.into(),
            (None, Action::Step(role, to)) => {
                let piece = role.of(turn);
                MoveError::from(MoveErrorKind::NoSuchMan(piece, to)).of_man(position.armies().name(piece))
            }
            (None, Action::Descriptive(_) | Action::PieceOrPawn(..)) if self.capture != Some(true) => {
                MoveErrorKind::NoSuchMove.into()
            }
            (None, _) => MoveErrorKind::NoSuchCapture.into(),
        }
    }

    /// An error must not tell where a hidden man stands.
    fn in_sight<B: Board, R: Rules>(&self, position: &Position<B, R>) -> SquareSet {
        if self.capture == Some(true) { position.visible_squares(position.turn()) } else { SquareSet::ALL }
    }
}

fn weight(objection: &IllegalMove) -> u8 {
    match objection.kind() {
        IllegalMoveKind::Unreachable | IllegalMoveKind::NoCastlingRight => 0,
        IllegalMoveKind::Blocked | IllegalMoveKind::OwnPieceOnTarget => 1,
        _ => 2,
    }
}
