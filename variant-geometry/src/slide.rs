//! The attacks of rooks and bishops, one line at a time.

use crate::shape::Shape;
use crate::tables::{ATTACKS, BLOCKING, LINE, Line, RANK_ATTACKS};
use crate::{Board, Cpu, Square, SquareSet};

impl Cpu {
    /// [`Board::rook_attacks`], by the fastest means that this processor has.
    #[inline(always)]
    pub fn rook_attacks(self, board: impl Board, from: Square, occupied: SquareSet) -> SquareSet {
        let (from, occupied) = (from.index(), occupied.to_bits());
        SquareSet::from_bits(match board.shape() {
            Shape::Flat => self.along(Line::File, from, occupied) | self.along(Line::Rank, from, occupied),
            Shape::Cylinder => self.along(Line::File, from, occupied) | along_rank(true, from, occupied),
            Shape::Sphere => self.over_poles(Line::File, from, occupied) | along_rank(true, from, occupied),
        })
    }

    /// [`Board::bishop_attacks`], by the fastest means that this processor has.
    #[inline(always)]
    pub fn bishop_attacks(self, board: impl Board, from: Square, occupied: SquareSet) -> SquareSet {
        use Line::*;
        let (from, occupied) = (from.index(), occupied.to_bits());
        SquareSet::from_bits(match board.shape() {
            Shape::Flat => self.along(Diagonal, from, occupied) | self.along(AntiDiagonal, from, occupied),
            Shape::Cylinder => {
                self.along(RingDiagonal, from, occupied) | self.along(RingAntiDiagonal, from, occupied)
            }
            Shape::Sphere => {
                self.over_poles(RingDiagonal, from, occupied)
                    | self.over_poles(RingAntiDiagonal, from, occupied)
            }
        })
    }

    #[inline(always)]
    fn along(self, line: Line, from: usize, occupied: u64) -> u64 {
        match (self.extract_bits(occupied, BLOCKING[line as usize][from]), line) {
            (Some(men), _) => ATTACKS[line as usize][from][men as usize & 63],
            (None, Line::Rank) => along_rank(false, from, occupied),
            (None, _) => along_by_subtraction(LINE[line as usize][from], from, occupied),
        }
    }

    /// A ring of the sphere is a cylinder line joined at both ends to its twin, four files away.
    #[inline(always)]
    fn over_poles(self, line: Line, from: usize, occupied: u64) -> u64 {
        let near = self.along(line, from, occupied);
        let passed = near & !occupied | 1 << from;
        let (north, south) = (all_if(passed >> 56 != 0), all_if(passed & 0xff != 0));

        let twin = LINE[line as usize][from ^ 4] | 1 << (from ^ 4);
        let men = twin & occupied;
        if men != 0 {
            return near | twin & (north & down_to_last(men) | south & up_to_first(men));
        }
        // The twin is empty, so the piece comes back onto its own line from the other end.
        let own = LINE[line as usize][from];
        let men = own & occupied | 1 << from;
        near | twin & (north | south) | own & (north & up_to_first(men) | south & down_to_last(men))
    }
}

#[inline(always)]
fn along_rank(ring: bool, from: usize, occupied: u64) -> u64 {
    let shift = from & 56;
    u64::from(RANK_ATTACKS[usize::from(ring)][from & 7][(occupied >> shift) as usize & 255]) << shift
}

/// A borrow runs up to the nearest man. With one square a rank, swapping bytes turns the line round.
#[inline(always)]
fn along_by_subtraction(line: u64, from: usize, occupied: u64) -> u64 {
    let men = occupied & line;
    let up = men.wrapping_sub(1 << from);
    let down = men.swap_bytes().wrapping_sub(1 << (from ^ 56)).swap_bytes();
    (up ^ down) & line
}

#[inline(always)]
fn up_to_first(men: u64) -> u64 {
    men ^ men.wrapping_sub(1)
}

#[inline(always)]
fn down_to_last(men: u64) -> u64 {
    !0 << (men | 1).ilog2()
}

#[inline(always)]
fn all_if(condition: bool) -> u64 {
    u64::from(condition).wrapping_neg()
}
