//! Lookup tables, all computed at compile time by walking the boards.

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

macro_rules! by_shape_and_square {
    (|$shape:ident, $square:ident| $entry:expr) => {
        table!([0; 64]; 3, |s| table!(0; 64, |i| {
            let ($shape, $square) = (Shape::ALL[s], at(i));
            $entry
        }))
    };
}

/// More steps than the longest line has.
const FAR: u32 = 16;

const fn at(index: usize) -> Square {
    Square::from_index_wrapping(index)
}

type ByShapeAndSquare = [[u64; 64]; 3];

pub(crate) static KNIGHT: ByShapeAndSquare = by_shape_and_square!(|shape, from| shape.knight_leaps(from));
pub(crate) static KING: ByShapeAndSquare =
    by_shape_and_square!(|shape, from| shape.walk_all(from, &Direction::ALL, 0, 1));
pub(crate) static ROOK: ByShapeAndSquare =
    by_shape_and_square!(|shape, from| shape.walk_all(from, &Direction::STRAIGHT, 0, FAR));
pub(crate) static BISHOP: ByShapeAndSquare =
    by_shape_and_square!(|shape, from| shape.walk_all(from, &Direction::DIAGONAL, 0, FAR));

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

const fn along(line: usize, from: usize, occupied: u64) -> u64 {
    let (shape, direction) = LINES[line];
    shape.walk_all(at(from), &[direction, direction.reverse()], occupied, FAR)
}

/// By line and square: the line's other squares.
pub(crate) static LINE: [[u64; 64]; 6] =
    table!([0; 64]; 6, |line| table!(0; 64, |from| along(line, from, 0)));

/// By line and square: the squares on which a man hides another. There are at most six.
pub(crate) static BLOCKING: [[u64; 64]; 6] = table!([0; 64]; 6, |line| table!(0; 64, |from| {
    let ends = if line == Line::Rank as usize { 0x8181_8181_8181_8181 } else { 0xff00_0000_0000_00ff };
    let flat_diagonal = line == Line::Diagonal as usize || line == Line::AntiDiagonal as usize;
    LINE[line][from] & !ends & !(if flat_diagonal { 0x8181_8181_8181_8181 } else { 0 })
}));

/// By line, square and the men on its [`BLOCKING`] squares, packed: the squares attacked.
#[allow(long_running_const_eval)]
pub(crate) static ATTACKS: [[[u64; 64]; 64]; 6] = table!([[0; 64]; 64]; 6, |line| table!([0; 64]; 64, |from| {
    // Steps through the subsets of the mask in the order of their packed values.
    let (mask, mut occupied) = (BLOCKING[line][from], 0u64);
    table!(0; 64, |_packed| {
        let attacks = between_nearest(LINE[line][from], from, occupied);
        occupied = occupied.wrapping_sub(mask) & mask;
        attacks
    })
}));

/// The part of a line from the nearest man below `from` to the nearest above. Far quicker to compile than a walk.
const fn between_nearest(line: u64, from: usize, occupied: u64) -> u64 {
    let below = occupied & ((1 << from) - 1);
    let above = occupied & !below;
    line & !0 << (below | 1).ilog2() & (above ^ above.wrapping_sub(1))
}

/// By file and the men on the rank: the files attacked, on the flat board and round a ring.
pub(crate) static RANK_ATTACKS: [[[u8; 256]; 8]; 2] = table!([[0; 256]; 8]; 2, |shape| table!([0; 256]; 8, |file| {
    table!(0; 256, |occupied| Shape::ALL[shape].walk_all(at(file), &[East, West], occupied as u64, FAR) as u8)
}));

/// By square, direction and count: that many squares of the sphere's line. The other boards' lines only stop sooner.
pub(crate) static FIRST_STEPS: [[[u64; 16]; 8]; 64] = table!([[0; 16]; 8]; 64, |from| table!([0; 16]; 8, |direction| {
    table!(0; 16, |count| Shape::Sphere.walk(at(from), Direction::ALL[direction], 0, count as u32))
}));

/// By origin, target and direction: the steps that the route takes, or 0 if there is none.
type RouteLengths = [[[u8; 8]; 64]; 64];

pub(crate) static CYLINDER_ROUTES: RouteLengths = route_lengths(Shape::Cylinder);
pub(crate) static SPHERE_ROUTES: RouteLengths = route_lengths(Shape::Sphere);

const fn route_lengths(shape: Shape) -> RouteLengths {
    table!([[0; 8]; 64]; 64, |from| {
        let mut lengths = [[0; 8]; 64];
        let mut direction = 0;
        while direction < 8 {
            let firsts = &FIRST_STEPS[from][direction];
            let mut steps = shape.walk(at(from), Direction::ALL[direction], 0, FAR).count_ones() as usize;
            while steps > 0 {
                lengths[(firsts[steps] ^ firsts[steps - 1]).trailing_zeros() as usize][direction] = steps as u8;
                steps -= 1;
            }
            direction += 1;
        }
        lengths
    })
}

/// By origin and target: the squares between them on the flat board, where there is at most one route.
pub(crate) static FLAT_BETWEEN: [[u64; 64]; 64] = {
    let lengths = route_lengths(Shape::Flat);
    table!([0; 64]; 64, |from| table!(0; 64, |to| match u64::from_le_bytes(lengths[from][to]) {
        0 => 0,
        packed => {
            let direction = packed.trailing_zeros() as usize / 8;
            FIRST_STEPS[from][direction][lengths[from][to][direction] as usize - 1]
        }
    }))
};
