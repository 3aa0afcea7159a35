//! All that is drawn of one position.

use serde::Serialize;
use tsify::Tsify;
use variant_core::__private::Path;
use variant_notation::prelude::*;
use variant_notation::{Armies, Placement};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    has_seam: bool,
    has_poles: bool,
    /// Whether some men are not those of chess, so that a player needs to be shown how they move.
    has_fairies: bool,
    files: usize,
    ranks: usize,
    men: Vec<Standing>,
    has_pockets: bool,
    pockets: Vec<Held>,
    #[tsify(type = "string[]")]
    obstacles: Vec<Square>,
    #[tsify(type = "string[]")]
    hidden: Vec<Square>,
    #[tsify(type = "string[]")]
    last_move: Vec<Square>,
    #[tsify(type = "string[]")]
    in_check: Vec<Square>,
}

#[derive(Serialize, Tsify)]
pub struct Man {
    #[tsify(type = "'white' | 'black'")]
    color: Color,
    name: &'static str,
    letter: char,
}

#[derive(Serialize, Tsify)]
struct Standing {
    #[tsify(type = "string")]
    square: Square,
    man: Man,
    routes: Vec<Vec<Hop>>,
}

#[derive(Serialize, Tsify)]
struct Held {
    man: Man,
    count: u8,
}

/// One step or leap of a route.
#[derive(Serialize, Tsify)]
struct Hop {
    #[tsify(type = "string")]
    from: Square,
    #[tsify(type = "string")]
    to: Square,
    /// How far it goes to the east, which tells the way round a ring.
    files: i8,
    #[tsify(type = "'X' | 'Y' | null")]
    pole: Option<String>,
}

impl Man {
    pub fn new(armies: &Armies, piece: Piece) -> Self {
        let (name, letter) = armies.man(piece).map_or(("man", '?'), |man| (man.name(), man.letter()));
        Self { color: piece.color(), name, letter }
    }
}

impl Scene {
    /// As `viewer` sees it, or else whole. `last_moves` are the parts of the last turn, as far as they are known.
    pub fn new(position: &Position, viewer: Option<Color>, last_moves: &[Move]) -> Self {
        let (board, armies) = (position.board(), position.armies());
        let setup =
            viewer.map_or_else(|| position.to_setup(), |viewer| position.sight(viewer).setup().clone());
        let hidden = viewer.map_or(SquareSet::EMPTY, |viewer| !position.visible_squares(viewer));
        let (men, pockets) = (setup.placement(), setup.pockets());
        let standing = |(square, piece)| {
            let routes = armies
                .paths(board, piece, square)
                .into_iter()
                .filter_map(|path| route(&path, piece, men, hidden));
            Standing { square, man: Man::new(armies, piece), routes: routes.collect() }
        };
        let held = pockets.iter().flat_map(|it| it.iter()).filter(|&(_, count)| count > 0);
        let moved = last_moves
            .iter()
            .filter(|mv| !mv.is_null())
            .flat_map(|mv| mv.from().into_iter().chain([mv.to()]));
        Self {
            has_seam: board.has_seam(),
            has_poles: board.has_poles(),
            has_fairies: armies.is_fairy(),
            files: armies.corner().file().index() + 1,
            ranks: armies.corner().rank().index() + 1,
            men: men.iter().map(standing).collect(),
            has_pockets: pockets.is_some(),
            pockets: held.map(|(piece, count)| Held { man: Man::new(armies, piece), count }).collect(),
            obstacles: men.obstacles().iter().collect(),
            hidden: hidden.iter().collect(),
            last_move: moved.collect(),
            in_check: position.royals(position.turn()).when(position.is_check()).iter().collect(),
        }
    }
}

/// A path as far as the last square on which the man could stop.
fn route(path: &Path, piece: Piece, men: &Placement, hidden: SquareSet) -> Option<Vec<Hop>> {
    let (closed, prey) = (men.occupied() | hidden, men.by_color(!piece.color()));
    let ways = path.ways().filter(|way| way.is_open(closed));
    let last = ways
        .filter(|way| way.is_quiet && !closed.contains(way.to) || way.captures && prey.contains(way.to))
        .last()?;
    let hops = path.hops[..last.hops.into()].iter();
    Some(
        hops.map(|hop| Hop {
            from: hop.from,
            to: hop.to,
            files: hop.files,
            pole: hop.pole.map(|pole| pole.to_string()),
        })
        .collect(),
    )
}

/// One move of a list.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Ply {
    number: u32,
    #[tsify(type = "'white' | 'black'")]
    color: Color,
    text: String,
}

impl Ply {
    /// A move that is not known is a question mark.
    pub fn new(before: &Position, mv: Option<Move>, style: &Style) -> Self {
        let text = mv.and_then(|mv| style.write(before, mv).ok()).map_or("?".into(), |text| text.to_string());
        Self { number: before.move_number(), color: before.turn(), text }
    }
}

/// The moves of the turn that led to a game's position with this index.
pub fn last_turn(game: &Game, index: usize) -> &[Move] {
    let first = game.positions()[..index].iter().rposition(|position| !position.is_mid_turn());
    &game.moves()[first.unwrap_or(0)..index]
}
