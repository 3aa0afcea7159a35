//! How each kind of piece moves, shown alone on the board.

use std::cmp::Reverse;

use serde::Serialize;
use variant_core::__private::{Pictured, Scene};
use variant_notation::wide::Placement;
use variant_notation::wide::prelude::*;

use super::PieceInfo;

#[derive(Serialize)]
struct Guide {
    piece: PieceInfo,
    from: Square,
    reaches: Vec<Reach>,
}

/// One way of reaching a square. There may be several for the same square.
#[derive(Serialize)]
struct Reach {
    to: Square,
    moves: bool,
    captures: bool,
    /// Whether it must hop over another piece to get there, as a cannon or a grasshopper does.
    hops: bool,
}

/// A piece that both sides have is shown once, as White's.
pub fn guides(position: &Position) -> String {
    let mut scene = position.scene();
    (scene.placement, scene.gates) = (Placement::EMPTY, SquareSet::EMPTY);
    let is_whites_too = |piece: &Piece| {
        let whites = piece.role().of(Color::White);
        *piece != whites && position.piece_name(whites) == position.piece_name(*piece)
    };
    let guide = |piece| {
        let from = best_square(&scene, piece)?;
        Some(Guide {
            piece: PieceInfo::new(position, &scene, piece),
            from,
            reaches: reaches(&scene, piece, from),
        })
    };
    crate::json(
        position
            .variant()
            .pieces()
            .filter(|piece| !is_whites_too(piece))
            .filter_map(guide)
            .collect::<Vec<_>>(),
    )
}

fn reaches(scene: &Scene, piece: Piece, from: Square) -> Vec<Reach> {
    let mut reaches = Vec::new();
    for trail in scene.trails(piece, from) {
        let (moves, captures) = (trail.is_quiet, trail.captures);
        // On an empty board, only a move that needs a piece to hop over is not open.
        reaches.extend(trail.landings.iter().map(|it| Reach {
            to: it.to,
            moves,
            captures,
            hops: !it.is_open,
        }));
    }
    reaches
}

/// The piece stands where it can go in the most directions, and among such squares on the one nearest to the centre.
fn best_square(scene: &Scene, piece: Piece) -> Option<Square> {
    let squares = scene.board.squares();
    let (first, last) = (scene.board.centre(squares.first()?), scene.board.centre(squares.iter().last()?));
    let width = squares.iter().map(|square| scene.board.centre(square).0).fold(0.0, f32::max);
    let off_centre = |square| {
        let (x, y) = scene.board.centre(square);
        (10.0 * ((2.0 * x - width).abs() + (2.0 * y - first.1 - last.1).abs())) as u32
    };
    let directions =
        |from| scene.trails(piece, from).iter().filter(|trail| !trail.landings.is_empty()).count();
    squares.iter().min_by_key(|&from| (Reverse(directions(from)), off_centre(from)))
}
