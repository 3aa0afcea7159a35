//! The attacks of rooks and bishops, one line at a time.

use crate::shape::Shape;
use crate::tables::{LINE, Line, RANK_ATTACKS, RINGS, Slide, WHOLE_RANKS};
use crate::{Board, Cpu, Square, SquareSet};

impl Cpu {
    /// [`Board::rook_attacks`], by the fastest means that this processor has.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn rook_attacks(self, board: impl Board, from: Square, occupied: SquareSet) -> SquareSet {
        match (board.shape(), self.look_up(Slide::FlatRook, from, occupied.to_bits())) {
            (Shape::Flat, Some(attacks)) => SquareSet::from_bits(attacks),
            _ => self.rook_attacks_by_line(board, from, occupied),
        }
    }

    /// The same from small tables. A generator asks about like positions and gains from the flat rook's 800 KiB, but
    /// a replay, which never sees a position twice, would miss the cache on nearly every move.
    #[doc(hidden)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn rook_attacks_by_line(self, board: impl Board, from: Square, occupied: SquareSet) -> SquareSet {
        let (shape, occupied) = (board.shape(), occupied.to_bits());
        let along_file = self.along(shape, Slide::File, Line::File, from, occupied);
        SquareSet::from_bits(
            along_file
                | match (shape, self.look_up(Slide::FlatRank, from, occupied)) {
                    (Shape::Flat, Some(attacks)) => attacks,
                    _ => along_rank(shape.has_seam(), from.index(), occupied),
                },
        )
    }

    /// [`Board::bishop_attacks`], by the fastest means that this processor has.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn bishop_attacks(self, board: impl Board, from: Square, occupied: SquareSet) -> SquareSet {
        let occupied = occupied.to_bits();
        SquareSet::from_bits(match (board.shape(), self.look_up(Slide::FlatBishop, from, occupied)) {
            (Shape::Flat, Some(attacks)) => attacks,
            (Shape::Flat, None) => {
                along_by_subtraction(Line::Diagonal, from, occupied)
                    | along_by_subtraction(Line::AntiDiagonal, from, occupied)
            }
            (shape, _) => {
                self.along(shape, Slide::RingDiagonal, Line::RingDiagonal, from, occupied)
                    | self.along(shape, Slide::RingAntiDiagonal, Line::RingAntiDiagonal, from, occupied)
            }
        })
    }

    /// Along a line that has one square on each rank.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn along(self, shape: Shape, slide: Slide, line: Line, from: Square, occupied: u64) -> u64 {
        match self.look_up(slide, from, occupied) {
            _ if shape == Shape::Sphere => self.round_ring(line, from, occupied),
            Some(attacks) => attacks,
            None => along_by_subtraction(line, from, occupied),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn round_ring(self, line: Line, from: Square, occupied: u64) -> u64 {
        let [own, twin] = &RINGS.lines[line as usize];
        let (own, twin) = (own[from.index()], twin[from.index()]);
        let (own_men, twin_men) = (self.pack_ranks(occupied, own), self.pack_ranks(occupied, twin));
        let near = &RINGS.near[from.rank().index()][usize::from(own_men)];
        let far = RINGS.far[usize::from(near.poles & 3)][usize::from(twin_men)];
        self.unpack_ranks(near.ranks[usize::from(twin_men == 0)], own) | self.unpack_ranks(far, twin)
    }

    /// A bit for each rank on which `line` meets `squares`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pack_ranks(self, squares: u64, line: u64) -> u8 {
        // Carry each rank's one bit to the top of its byte, and gather those with a multiplication.
        let tops = || ((squares & line) + 0x7f7f_7f7f_7f7f_7f7f) & 0x8080_8080_8080_8080;
        self.extract(squares, line).unwrap_or_else(|| tops().wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8
    }

    /// The squares of `line` on these ranks.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn unpack_ranks(self, ranks: u8, line: u64) -> u64 {
        self.deposit(ranks.into(), line).unwrap_or_else(|| WHOLE_RANKS[usize::from(ranks)] & line)
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn along_rank(ring: bool, from: usize, occupied: u64) -> u64 {
    let shift = from & 56;
    u64::from(RANK_ATTACKS[usize::from(ring)][from & 7][(occupied >> shift) as usize & 255]) << shift
}

/// A borrow runs up to the nearest man. With one square a rank, swapping bytes turns the line round.
#[cfg_attr(not(debug_assertions), inline(always))]
fn along_by_subtraction(line: Line, from: Square, occupied: u64) -> u64 {
    let (line, from) = (LINE[line as usize][from.index()], from.index());
    let men = occupied & line;
    let up = men.wrapping_sub(1 << from);
    let down = men.swap_bytes().wrapping_sub(1 << (from ^ 56)).swap_bytes();
    (up ^ down) & line
}
