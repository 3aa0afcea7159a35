//! A position as the data that a board widget draws.

mod guide;
mod names;

use serde::Serialize;
use serde_json::json;
use variant_core::__private::{Family, Figure, Pictured, Scene, Trail};
use variant_notation::__private::{file_name, rank_name};
use variant_notation::wide::prelude::*;

pub use self::guide::guides;
use crate::listed;

#[derive(Serialize)]
struct PieceInfo {
    color: Color,
    /// A capital, with `+` before it for a promoted piece.
    letter: String,
    name: &'static str,
    figure: Option<&'static str>,
    character: Option<char>,
}

impl PieceInfo {
    fn new(position: &Position, scene: &Scene, piece: Piece) -> Self {
        let figure = scene.figure(piece).map(|figure| match figure {
            Figure::Chess(role) => ["pawn", "knight", "bishop", "rook", "queen", "king"][role.index()],
            Figure::Archbishop => "archbishop",
            Figure::Chancellor => "chancellor",
            Figure::Hawk => "hawk",
            Figure::Elephant => "elephant",
        });
        let (name, character) = names::of(position, scene, piece);
        Self { color: piece.color(), letter: piece.role().to_string(), name, figure, character }
    }
}

pub fn family_name(family: Family) -> &'static str {
    match family {
        Family::Chess => "chess",
        Family::Shogi => "shogi",
        Family::Xiangqi => "xiangqi",
        Family::Janggi => "janggi",
    }
}

fn seen(position: &Position, viewer: Option<Color>) -> Scene {
    viewer.map_or_else(|| position.scene(), |viewer| Scene::from(&position.sight(viewer)))
}

/// The position as `viewer` sees it, or all of it if there is no viewer.
pub fn scene(position: &Position, viewer: Option<Color>) -> String {
    let scene = &seen(position, viewer);
    let (board, info) = (scene.board, |piece| PieceInfo::new(position, scene, piece));
    let square = |square: Square| {
        let ((x, y), file) =
            (board.centre(square), board.files().partition_point(|&file| file < square.file()));
        json!({ "name": square, "file": file, "rank": square.rank().index(), "x": x, "y": y, "shade": board.shade(square) })
    };
    let placed = |(square, piece)| json!({ "square": square, "piece": info(piece) });
    let held = |&(piece, count)| json!({ "piece": info(piece), "count": count });
    let file_names = |is_near| {
        board.files().iter().map(|&file| file_name(scene, file, is_near)).collect::<Option<Vec<_>>>()
    };
    let setup = position.to_setup();
    crate::json(json!({
        "board": {
            "shape": board.name(),
            "family": family_name(scene.tradition.family),
            "files": board.files().len(),
            "ranks": board.ranks().len(),
            "shades": board.shades(),
            "squares": board.squares().iter().map(square).collect::<Vec<_>>(),
            "corners": board.corners(),
            "palaces": scene.tradition.palaces.into_iter().filter(|palace| !palace.is_empty()).map(listed).collect::<Vec<_>>(),
            "river": scene.tradition.far_bank.map(Rank::index),
            "nearFileNames": file_names(true),
            "farFileNames": file_names(false),
            "rankNames": board.ranks().iter().map(|&rank| rank_name(scene, rank, true)).collect::<Option<Vec<_>>>(),
        },
        "kinds": position.variant().pieces().map(info).collect::<Vec<_>>(),
        "pieces": scene.placement.iter().map(placed).collect::<Vec<_>>(),
        "pockets": scene.pockets.as_ref().map(|pockets| pockets.iter().map(held).collect::<Vec<_>>()),
        "obstacles": listed(scene.placement.obstacles()),
        "hasDuck": scene.has_duck,
        "gates": listed(scene.gates),
        "promoted": listed(scene.promoted),
        "hidden": listed(scene.hidden),
        "inCheck": listed(if position.is_check() { position.royals(position.turn()) - scene.hidden } else { SquareSet::EMPTY }),
        "checksLeft": setup.remaining_checks(Color::White).zip(setup.remaining_checks(Color::Black))
            .map(|(white, black)| json!({ "white": white, "black": black })),
    }))
}

/// Each trail of the piece on a square, as far as the last square on which it could stop.
pub fn routes(position: &Position, from: Square, viewer: Option<Color>) -> String {
    let mut scene = seen(position, viewer);
    // What a player cannot see, a route must not cross.
    let (prey, hidden) = (scene.prey_of(from), scene.hidden);
    hidden.iter().for_each(|square| scene.placement.put_obstacle(square));
    let route = |trail: &Trail| {
        let may_end = |to| {
            trail.is_quiet && !scene.placement.occupied().contains(to) || trail.captures && prey.contains(to)
        };
        let last = trail.landings.iter().rfind(|landing| landing.is_open && may_end(landing.to))?;
        let hops = trail.hops.iter().take(last.hops);
        let pole = |hop: &variant_core::__private::Hop| hop.pole.map(|pole| pole.to_string());
        Some(
            hops.map(|hop| json!({ "from": hop.from, "to": hop.to, "files": hop.files, "pole": pole(hop) }))
                .collect(),
        )
    };
    let trails = scene.placement.piece_at(from).map(|piece| scene.trails(piece, from)).unwrap_or_default();
    crate::json(trails.iter().filter_map(route).collect::<Vec<Vec<_>>>())
}
