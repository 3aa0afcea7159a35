//! Lookup tables, all computed at compile time by walking the boards.
//!
//! Each ray is walked once, into [`RAYS`], and the other tables are derived from it. For a piece on c1 who heads
//! south-west:
//!
//! ```text
//!               STEPS: one step                 RAYS: every square met, in order
//!     flat      none                            none
//!     sphere    over pole X to g1, north-east   g1 h2 a3 b4 c5 d6 e7 f8, pole Y, b8 a7 h6 g5 f4 e3 d2
//! ```

use crate::Direction::{self, *};
use crate::Square;
use crate::shape::Shape;

/// `core::array::from_fn` for constants.
macro_rules! table {
    ($zero:expr; $len:expr, |$index:ident| $entry:expr) => {{
        let mut table = [$zero; $len];
        let mut $index = 0;
        while $index < $len {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}

pub(crate) use table;

macro_rules! by_shape_and_square {
    (|$shape:ident, $square:ident| $entry:expr) => {
        table!([0; 64]; 3, |s| table!(0; 64, |i| {
            let ($shape, $square) = (Shape::ALL[s], at(i));
            $entry
        }))
    };
}

const fn at(index: usize) -> Square {
    Square::from_index_wrapping(index)
}

type ByShapeAndSquare = [[u64; 64]; 3];

/// The squares of a line in the order met. The longest, round the sphere, has 15.
#[derive(Clone, Copy)]
struct Ray {
    squares: [u8; 15],
    len: usize,
    all: u64,
}

const NO_RAY: Ray = Ray { squares: [0; 15], len: 0, all: 0 };

/// The indices of a square and a direction.
type Heading = (usize, usize);

/// By shape, square and direction: where one step leads.
static STEPS: [[[Option<Heading>; 8]; 64]; 3] = table!([[None; 8]; 64]; 3, |shape| table!([None; 8]; 64, |from| {
    table!(None; 8, |direction| match Shape::ALL[shape].step(at(from), Direction::ALL[direction]) {
        Some(step) => Some((step.square.index(), step.direction as usize)),
        None => None,
    })
}));

/// By shape, square and direction.
static RAYS: [[[Ray; 8]; 64]; 3] = table!([[NO_RAY; 8]; 64]; 3, |shape| table!([NO_RAY; 8]; 64, |from| {
    table!(NO_RAY; 8, |first_direction| {
        let (mut ray, mut next) = (NO_RAY, STEPS[shape][from][first_direction]);
        while let Some((square, direction)) = next && square != from {
            ray.squares[ray.len] = square as u8;
            ray.len += 1;
            ray.all |= 1 << square;
            next = STEPS[shape][square][direction];
        }
        ray
    })
}));

#[derive(Clone, Copy)]
enum Range {
    OneStep,
    WholeRay,
}

/// The squares that a piece reaches on an empty board.
const fn reach(shape: Shape, from: Square, mut directions: &[Direction], range: Range) -> u64 {
    let (rays, mut reached) = (&RAYS[shape as usize][from.index()], 0);
    while let [direction, rest @ ..] = directions {
        let ray = &rays[*direction as usize];
        reached |= if matches!(range, Range::WholeRay) { ray.all } else { ray.all & 1 << ray.squares[0] };
        directions = rest;
    }
    reached
}

pub(crate) static KNIGHT: ByShapeAndSquare = by_shape_and_square!(|shape, from| shape.knight_leaps(from));
pub(crate) static KING: ByShapeAndSquare =
    by_shape_and_square!(|shape, from| reach(shape, from, &Direction::ALL, Range::OneStep));
pub(crate) static ROOK: ByShapeAndSquare =
    by_shape_and_square!(|shape, from| reach(shape, from, &Direction::STRAIGHT, Range::WholeRay));
pub(crate) static BISHOP: ByShapeAndSquare =
    by_shape_and_square!(|shape, from| reach(shape, from, &Direction::DIAGONAL, Range::WholeRay));

/// Without a seam and with one, and southwards and northwards: the two diagonal steps.
pub(crate) static PAWN: [[[u64; 64]; 2]; 2] = table!([[0; 64]; 2]; 2, |shape| table!([0; 64]; 2, |north| {
    let directions = [[SouthWest, SouthEast], [NorthWest, NorthEast]][north];
    table!(0; 64, |from| reach(Shape::ALL[shape], at(from), &directions, Range::OneStep))
}));

/// A line through a square, followed both ways as far as the edge or a pole.
#[derive(Clone, Copy)]
pub(crate) enum Line {
    File,
    Rank,
    Diagonal,
    AntiDiagonal,
    RingDiagonal,
    RingAntiDiagonal,
}

const LINES: [(Shape, Direction); 6] = [
    (Shape::Flat, North),
    (Shape::Flat, East),
    (Shape::Flat, NorthEast),
    (Shape::Flat, NorthWest),
    (Shape::Cylinder, NorthEast),
    (Shape::Cylinder, NorthWest),
];

/// By line and square: the line's other squares.
pub(crate) static LINE: [[u64; 64]; 6] = table!([0; 64]; 6, |line| {
    let (shape, direction) = LINES[line];
    table!(0; 64, |from| reach(shape, at(from), &[direction, direction.reverse()], Range::WholeRay))
});

/// The squares of a line on which a piece hides another. There are at most six.
const fn blocking(line: Line, from: usize) -> u64 {
    let (side_files, end_ranks) = (0x8181_8181_8181_8181, 0xff00_0000_0000_00ff);
    LINE[line as usize][from]
        & !match line {
            Line::Rank => side_files,
            Line::Diagonal | Line::AntiDiagonal => side_files | end_ranks,
            _ => end_ranks,
        }
}

/// What PEXT looks up: a whole piece on the flat board, or one line.
#[derive(Clone, Copy)]
pub(crate) enum Slide {
    FlatRook,
    FlatBishop,
    File,
    RingDiagonal,
    RingAntiDiagonal,
}

const SLIDES: [[Line; 2]; 5] = [
    [Line::File, Line::Rank],
    [Line::Diagonal, Line::AntiDiagonal],
    [Line::File; 2],
    [Line::RingDiagonal; 2],
    [Line::RingAntiDiagonal; 2],
];

/// By slide and square: a mask, and a row of `attacks` with an entry for each of its subsets.
#[repr(C)]
pub(crate) struct Packed {
    pub masks: [[u64; 64]; 5],
    pub rows: [[usize; 64]; 5],
    /// The flat rook needs 102,400 entries, and the other slides share the rest.
    pub attacks: [u64; 102_400 + 12_928],
}

#[allow(long_running_const_eval)]
pub(crate) static PACKED: Packed = {
    let mut packed = Packed { masks: [[0; 64]; 5], rows: [[0; 64]; 5], attacks: [0; _] };
    let (mut entry, mut i) = (0, 0);
    while i < 5 * 64 {
        let (slide, from) = (i / 64, i % 64);
        let [one, other] = SLIDES[slide];
        let (one_line, other_line) = (LINE[one as usize][from], LINE[other as usize][from]);
        let mut mask = blocking(one, from) | blocking(other, from);
        (packed.masks[slide][from], packed.rows[slide][from]) = (mask, entry);

        // Each square of the mask doubles the row: the same entries again, less what a piece on that square hides.
        let row = entry;
        packed.attacks[row] = one_line | other_line;
        entry += 1;
        while mask != 0 {
            let blocker = mask & mask.wrapping_neg();
            let line = if blocker & one_line != 0 { one_line } else { other_line };
            let visible = !hidden(line, from, blocker);
            let (mut without, end) = (row, entry);
            while without < end {
                packed.attacks[entry] = packed.attacks[without] & visible;
                (without, entry) = (without + 1, entry + 1);
            }
            mask ^= blocker;
        }
        i += 1;
    }
    assert!(entry == packed.attacks.len());
    packed
};

/// The part of a line that lies behind one piece, seen from `from`.
const fn hidden(line: u64, from: usize, blocker: u64) -> u64 {
    line & if blocker > 1 << from { !(blocker | (blocker - 1)) } else { blocker - 1 }
}

/// By file and the pieces on the rank: the files attacked on the flat board.
pub(crate) static FLAT_RANK: [[u8; 256]; 8] = table!([0; 256]; 8, |file| table!(0; 256, |occupied| {
    let (mut attacks, mut blockers) = (0xff ^ 1 << file, occupied as u64 & !(1 << file));
    while blockers != 0 {
        attacks &= !hidden(0xff, file, 1 << blockers.trailing_zeros());
        blockers &= blockers - 1;
    }
    attacks as u8
}));

pub(crate) const A_FILE: u64 = 0x0101_0101_0101_0101;

/// By file and the pieces on the six inner squares of a rank: the whole of each file that is attacked there.
pub(crate) static FLAT_FILES: [[u64; 64]; 8] =
    table!([0; 64]; 8, |file| table!(0; 64, |inner| FLAT_RANK[file][inner << 1] as u64 * A_FILE));

/// By rank and the pieces on the six inner squares of the a-file: the squares attacked on that file.
pub(crate) static FLAT_FILE: [[u64; 64]; 8] = table!([0; 64]; 8, |rank| table!(0; 64, |inner| {
    u64::from_le_bytes(table!(0; 8, |other| FLAT_RANK[rank][inner << 1] >> other & 1))
}));

/// By file and the pieces on a rank that is a ring: the files attacked eastwards, westwards, and either way.
pub(crate) static RING_RANK: [[[u8; 4]; 256]; 8] = table!([[0; 4]; 256]; 8, |file| table!([0; 4]; 256, |men| {
    // Turned so that the piece is on the a-file, a ring is the flat rank seen from each of its ends.
    let turned = (men << 8 | men) >> file & 255;
    let (east, west) = (FLAT_RANK[0][turned] as usize, (FLAT_RANK[7][turned >> 1] as usize) << 1);
    let (east, west) = (((east << 8 | east) >> (8 - file)) as u8, ((west << 8 | west) >> (8 - file)) as u8);
    [east, west, east | west, 0]
}));

/// By origin and target: the squares between them on the flat board, where there is at most one route.
pub(crate) static FLAT_BETWEEN: [[u64; 64]; 64] = table!([0; 64]; 64, |from| {
    let (mut between, mut direction) = ([0; 64], 0);
    while direction < 8 {
        let (ray, mut passed, mut step) = (&RAYS[Shape::Flat as usize][from][direction], 0, 0);
        while step < ray.len {
            between[ray.squares[step] as usize] = passed;
            passed |= 1 << ray.squares[step];
            step += 1;
        }
        direction += 1;
    }
    between
});

/// By origin and target: the direction from one to the other on the flat board, or 8 if they are not in line.
pub(crate) static FLAT_DIRECTION: [[u8; 64]; 64] = table!([0; 64]; 64, |from| table!(0; 64, |to| {
    let mut direction = 0;
    while direction < 8 && RAYS[Shape::Flat as usize][from][direction].all >> to & 1 == 0 {
        direction += 1;
    }
    direction as u8
}));

/// By square and direction: the ray on the flat board if it is straight, and if it is diagonal.
pub(crate) static FLAT_RAY: [[[u64; 2]; 16]; 64] = table!([[0; 2]; 16]; 64, |from| table!([0; 2]; 16, |direction| {
    let flat = Shape::Flat as usize;
    let ray = if direction < 8 { RAYS[flat][from][direction].all } else { 0 };
    [ray & ROOK[flat][from], ray & BISHOP[flat][from]]
}));

/// Southwards and northwards, by kind of piece and by target: where the piece could come from on an empty flat board.
pub(crate) static FLAT_SOURCES: [[[u64; 64]; 6]; 2] = table!([[0; 64]; 6]; 2, |north| {
    let (flat, fourth_rank) = (Shape::Flat as usize, [4, 3][north]);
    let pawn = table!(0; 64, |to| {
        let (one, two) = if north == 1 { (1 << to >> 8, 1 << to >> 16) } else { (1 << to << 8, 1 << to << 16) };
        PAWN[0][1 - north][to] | one | if to / 8 == fourth_rank { two } else { 0 }
    });
    [pawn, KNIGHT[flat], BISHOP[flat], ROOK[flat], table!(0; 64, |to| BISHOP[flat][to] | ROOK[flat][to]), KING[flat]]
});
