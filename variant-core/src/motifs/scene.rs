//! What the terms need to know of a position, asked of its rules once.

use super::worth::Worth;
use crate::{Board, Color, Direction, Move, Placement, Position, Role, Rules, Square, SquareSet, View};

pub(super) struct Scene<'a, B> {
    pub view: View<'a, B>,
    pub board: B,
    pub men: &'a Placement,
    /// Both sides' royal men.
    pub royals: SquareSet,
    /// The royal men that are under an attack which the rules count as check.
    pub checked: SquareSet,
    /// Whether a king must keep off attacked squares and poles.
    pub guards_king: bool,
}

impl<'a, B: Board> Scene<'a, B> {
    pub fn new<R: Rules>(position: &'a Position<B, R>) -> Self {
        Self {
            view: position.view(),
            board: position.board(),
            men: position.placement(),
            royals: position.royals(Color::White) | position.royals(Color::Black),
            // Under rules without check, the side that has just moved can be under attack too.
            checked: checked(position) | checked(&position.after_unchecked(Move::NULL)),
            guards_king: position.rules().settings().guards_king,
        }
    }

    pub fn pawns(&self, color: Color) -> SquareSet {
        self.men.by_piece(Role::Pawn.of(color))
    }

    pub fn worth(&self, square: Square) -> Option<Worth> {
        Some(Worth::of(self.men.role_at(square)?, self.royals.contains(square)))
    }

    /// The directions in which the man on a square slides.
    pub fn directions(&self, from: Square) -> &'static [Direction] {
        match self.men.role_at(from) {
            Some(Role::Bishop) => &Direction::DIAGONAL,
            Some(Role::Rook) => &Direction::STRAIGHT,
            Some(Role::Queen) => &Direction::ALL,
            _ => &[],
        }
    }

    /// The men along a line, nearest first.
    pub fn men_along(&self, from: Square, direction: Direction) -> impl Iterator<Item = Square> + use<B> {
        let occupied = self.men.occupied();
        self.board.ray(from, direction).map(|step| step.square()).filter(move |&at| occupied.contains(at))
    }

    /// The directions in which a line piece sets out to attack a man.
    pub fn open_routes(&self, from: Square, to: Square) -> impl Iterator<Item = Direction> {
        let directions = self.directions(from).iter().copied();
        directions.filter(move |&direction| self.men_along(from, direction).next() == Some(to))
    }
}

/// The mover's royal men that are in check. The mark has the last word: in Atomic, touching kings are attacked in vain.
pub(super) fn checked<B: Board, R: Rules>(position: &Position<B, R>) -> SquareSet {
    let (view, turn) = (position.view(), position.turn());
    let attacked = position.royals(turn).filter(|royal| !view.attackers(royal, !turn).is_empty());
    attacked.when(!attacked.is_empty() && position.mark().is_some())
}
