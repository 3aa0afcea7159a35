//! The one castling rule, for orthodox and Chess960 starts and over the seam.

use super::position::Right;
use super::{Board, Move, Position, Rules, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wing {
    A,
    H,
}

impl Wing {
    /// The side of the king on which the rook stands, never looking over the seam.
    pub fn of(rook: Square, king: Square) -> Wing {
        if rook.file < king.file { Wing::A } else { Wing::H }
    }

    pub fn king_end(self, rank: i8) -> Square {
        Square { file: if self == Wing::A { 2 } else { 6 }, rank }
    }

    pub fn rook_end(self, rank: i8) -> Square {
        Square { file: if self == Wing::A { 3 } else { 5 }, rank }
    }
}

/// The squares from one to the other, both included, not crossing the seam.
fn span(from: Square, to: Square) -> Vec<Square> {
    (from.file.min(to.file)..=from.file.max(to.file)).map(|file| Square { file, ..from }).collect()
}

impl Position {
    /// The castling moves, but for the test that the king is not left in check.
    pub fn castlings(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for &right in self.rights.iter().filter(|right| right.king.rank == self.turn.rank(0)) {
            for wing in [Wing::A, Wing::H] {
                if self.paths_are_free(right, wing) && self.king_path_is_safe(right.king, wing) {
                    moves.push(Move::Castle { king: right.king, rook: right.rook, wing });
                }
            }
        }
        moves
    }

    fn paths_are_free(&self, right @ Right { king, rook }: Right, wing: Wing) -> bool {
        let Some(rook_path) = self.rook_path(right, wing) else { return false };
        let mut squares = span(king, wing.king_end(king.rank)).into_iter().chain(rook_path);
        squares.all(|square| square == king || square == rook || self.at(square).is_none())
    }

    fn rook_path(&self, Right { king, rook }: Right, wing: Wing) -> Option<Vec<Square>> {
        let end = wing.rook_end(king.rank);
        if Wing::of(rook, king) == wing {
            return Some(span(rook, end));
        }
        if self.board == Board::Flat || rook == end {
            return None;
        }
        let (a_file, h_file) = (Square { file: 0, ..rook }, Square { file: 7, ..rook });
        let (exit, entry) = if wing == Wing::H { (a_file, h_file) } else { (h_file, a_file) };
        Some([span(rook, exit), span(entry, end)].concat())
    }

    fn king_path_is_safe(&self, king: Square, wing: Wing) -> bool {
        let end = wing.king_end(king.rank);
        let mut path = span(king, end);
        let mut judged = self.clone();
        if self.rules == Rules::Atomic {
            // As on Lichess: a sheltered king hides no square behind it, and the square where it
            // arrives is judged after the move alone.
            judged.lift(king);
            path.retain(|&square| square == king || square != end);
        }
        path.into_iter().all(|square| judged.threats(square, self.turn).is_empty())
    }
}
