//! The attacks of rooks and bishops, one line at a time.

use crate::rings::Reached;
use crate::shape::Shape;
use crate::tables::{A_FILE, FLAT_FILE, FLAT_FILES, FLAT_RANK, LINE, Line, RING_RANK, Slide};
use crate::{Board, Cpu, Square, SquareSet};

impl Cpu {
    /// [`Board::rook_attacks`], by the fastest means that this processor has.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn rook_attacks(self, board: impl Board, from: Square, occupied: SquareSet) -> SquareSet {
        if let Shape::Flat = board.shape()
            && let Some(attacks) = self.look_up(Slide::FlatRook, from, occupied.to_bits())
        {
            return SquareSet::from_bits(attacks);
        }
        self.rook_attacks_by_line(board, from, occupied)
    }

    /// The same from small tables. A search visits similar positions and gains from the flat rook's 800 KiB, but
    /// a replay, which never sees a position twice, would miss the cache on nearly every move.
    #[doc(hidden)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn rook_attacks_by_line(self, board: impl Board, from: Square, occupied: SquareSet) -> SquareSet {
        let (shape, occupied) = (board.shape(), occupied.to_bits());
        // Each line is looked up as if it were the first of its kind, which keeps the entries in the cache.
        let (file, rank) = (from.index() & 7, from.index() & 56);
        let on_a_file = self.look_up(Slide::File, Square::from_index_wrapping(rank), occupied >> file);
        let along_file = match on_a_file {
            Some(attacks) if shape != Shape::Sphere => attacks << file,
            None if shape != Shape::Sphere => along_flat_file(from.index(), occupied),
            _ => self.along(shape, Slide::File, Line::File, from, occupied),
        };
        let along_rank = if shape.has_seam() {
            along_ring_rank(from.index(), occupied)[2]
        } else {
            along_flat_rank(from.index(), occupied)
        };
        SquareSet::from_bits(along_file | along_rank)
    }

    /// [`Board::bishop_attacks`], by the fastest means that this processor has.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn bishop_attacks(self, board: impl Board, from: Square, occupied: SquareSet) -> SquareSet {
        let occupied = occupied.to_bits();
        SquareSet::from_bits(match (board.shape(), self.look_up(Slide::FlatBishop, from, occupied)) {
            (Shape::Flat, Some(attacks)) => attacks,
            (Shape::Flat, None) => {
                along_flat_diagonal(Line::Diagonal, from, occupied)
                    | along_flat_diagonal(Line::AntiDiagonal, from, occupied)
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
            _ if shape == Shape::Sphere => Reached::new(self, line, from, occupied).either_way(),
            Some(attacks) => attacks,
            None => along_by_subtraction(line, from, occupied),
        }
    }

    /// The attacks of a rook in each of its directions, on a ring board.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn straight_rays(self, shape: Shape, from: Square, occupied: u64) -> [u64; 4] {
        let [one, other] = self.rays_along(shape, Slide::File, Line::File, from, occupied);
        let [east, west, _] = along_ring_rank(from.index(), occupied);
        [one, other, east, west]
    }

    /// The attacks of a bishop in each of its directions, on a ring board.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn diagonal_rays(self, shape: Shape, from: Square, occupied: u64) -> [u64; 4] {
        let [a, b] = self.rays_along(shape, Slide::RingDiagonal, Line::RingDiagonal, from, occupied);
        let [c, d] = self.rays_along(shape, Slide::RingAntiDiagonal, Line::RingAntiDiagonal, from, occupied);
        [a, b, c, d]
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn rays_along(self, shape: Shape, slide: Slide, line: Line, from: Square, occupied: u64) -> [u64; 2] {
        if shape == Shape::Sphere {
            return Reached::new(self, line, from, occupied).each_way();
        }
        let (attacks, above) = (self.along(shape, slide, line, from, occupied), !0 << from.index());
        [attacks & above, attacks & !above]
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn along_flat_rank(from: usize, occupied: u64) -> u64 {
    u64::from(FLAT_RANK[from & 7][(occupied >> (from & 56)) as usize & 255]) << (from & 56)
}

/// The product gathers the six inner squares of the file in its top bits.
#[cfg_attr(not(debug_assertions), inline(always))]
fn along_flat_file(from: usize, occupied: u64) -> u64 {
    let inner = (occupied >> (from & 7) & A_FILE).wrapping_mul(0x0004_0810_2040_8000) >> 58;
    FLAT_FILE[from >> 3][inner as usize] << (from & 7)
}

/// A diagonal has one square on each file, so the product can stack them on the top rank, where they act as a rank does.
#[cfg_attr(not(debug_assertions), inline(always))]
fn along_flat_diagonal(line: Line, from: Square, occupied: u64) -> u64 {
    let line = LINE[line as usize][from.index()];
    let inner = (occupied & line).wrapping_mul(A_FILE << 1) >> 58;
    FLAT_FILES[from.index() & 7][inner as usize] & line
}

/// The squares attacked eastwards, westwards, and either way.
#[cfg_attr(not(debug_assertions), inline(always))]
fn along_ring_rank(from: usize, occupied: u64) -> [u64; 3] {
    let (files, shift) = (&RING_RANK[from & 7][(occupied >> (from & 56)) as usize & 255], from & 56);
    [u64::from(files[0]) << shift, u64::from(files[1]) << shift, u64::from(files[2]) << shift]
}

/// The subtraction borrows up to the nearest blocker. The line has one square on each rank, so swapping bytes reverses it.
#[cfg_attr(not(debug_assertions), inline(always))]
fn along_by_subtraction(line: Line, from: Square, occupied: u64) -> u64 {
    let (line, from) = (LINE[line as usize][from.index()], from.index());
    let men = occupied & line;
    let up = men.wrapping_sub(1 << from);
    let down = men.swap_bytes().wrapping_sub(1 << (from ^ 56)).swap_bytes();
    (up ^ down) & line
}
