//! How each board joins its squares. Every table is derived from this file.

use crate::{Direction, Pole, Square, Step};

/// The ways of joining the squares. Public only so that the sealed trait can name it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Shape {
    #[default]
    Flat,
    Cylinder,
    Sphere,
}

impl Shape {
    pub(crate) const ALL: [Self; 3] = [Self::Flat, Self::Cylinder, Self::Sphere];

    #[inline(always)]
    pub(crate) const fn has_seam(self) -> bool {
        !matches!(self, Self::Flat)
    }

    /// The pole that this square borders on.
    #[inline(always)]
    pub(crate) const fn pole_at(self, square: Square) -> Option<Pole> {
        match (self, square.index() / 8) {
            (Self::Sphere, 0) => Some(Pole::X),
            (Self::Sphere, 7) => Some(Pole::Y),
            _ => None,
        }
    }

    /// The square so many files and ranks away, over the seam if need be but never over a pole.
    const fn offset(self, square: Square, files: i8, ranks: i8) -> Option<Square> {
        let index = square.index() as i8;
        let (file, rank) = ((index & 7) + files, (index >> 3) + ranks);
        let on_board = 0 <= rank && rank < 8 && (0 <= file && file < 8 || self.has_seam());
        if on_board { Square::from_index((rank * 8 + (file & 7)) as usize) } else { None }
    }

    pub(crate) const fn step(self, from: Square, direction: Direction) -> Option<Step> {
        let files = direction.files();
        if let Some(square) = self.offset(from, files, direction.ranks()) {
            let seam = matches!((from.index() & 7, files), (0, -1) | (7, 1));
            return Some(Step { square, direction, seam, pole: None });
        }
        match self.pole_at(from) {
            None => None,
            pole => Some(Step { square: from.opposite(), direction: direction.reverse(), seam: false, pole }),
        }
    }

    pub(crate) const fn knight_leaps(self, from: Square) -> u64 {
        const LEAPS: [(i8, i8); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
        let mut targets = 0;
        let mut i = 0;
        while i < LEAPS.len() {
            targets |= bit(self.offset(from, LEAPS[i].0, LEAPS[i].1));
            i += 1;
        }
        if self.pole_at(from).is_some() {
            targets |= bit(self.offset(from.opposite(), -1, 0)) | bit(self.offset(from.opposite(), 1, 0));
        }
        targets
    }
}

const fn bit(square: Option<Square>) -> u64 {
    match square {
        Some(square) => 1 << square.index(),
        None => 0,
    }
}
