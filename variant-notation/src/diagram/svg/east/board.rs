//! A plain wooden board. Shogi's pieces stand between its lines, and those of xiangqi and janggi on them.

use alloc::vec::Vec;
use core::fmt;

use variant_core::__private::{Family, Scene};
use variant_core::wide::{File, Rank, Square, SquareSet};

use crate::diagram::svg::canvas::{Canvas, Font, Point, point};
use crate::diagram::svg::layout::Layout;
use crate::move_text::east::numerals;

pub(in crate::diagram::svg) const WOOD: &str = "#eccb8b";
const LINE: &str = "#4a3318";

/// Draws the lines, over the colour of the wood.
pub(in crate::diagram::svg) fn draw_lines(
    canvas: &mut Canvas<'_>,
    scene: &Scene,
    layout: &impl Layout,
) -> fmt::Result {
    let board = scene.board;
    if scene.tradition.family == Family::Shogi {
        let cells =
            board.squares().iter().flat_map(|square| layout.cells(square)).filter(|cell| !cell.is_copy);
        let outlines: Vec<Vec<Point>> =
            cells.map(|cell| [&cell.outline[..], &cell.outline[..1]].concat()).collect();
        canvas.lines(&outlines, LINE, 1.0, "")?;
        return draw_stars(canvas, scene, layout);
    }

    let (files, mut lines) = (board.files(), Vec::new());
    let mut join = |from: Square, to: Square, files: i8| {
        lines.extend(layout.trace(variant_core::__private::Hop { from, to, files, pole: None }).lines);
    };
    let forward = board.forward();
    for from in board.squares() {
        let is_edge = !board.has_seam() && [files.first(), files.last()].contains(&Some(&from.file()));
        let ahead = board.step(from, forward).filter(|step| step.pole().is_none()).map(|step| step.square());
        // Only the outer lines cross the river.
        if let Some(to) = ahead.filter(|to| is_edge || Some(to.rank()) != scene.tradition.far_bank) {
            join(from, to, 0);
        }
        board.step(from, forward.turned(2)).into_iter().for_each(|step| join(from, step.square(), 1));
    }
    for (low, high) in scene.tradition.palaces.into_iter().filter_map(corners) {
        let width = high.file() as i8 - low.file() as i8;
        join(low, high, width);
        join(Square::new(low.file(), high.rank()), Square::new(high.file(), low.rank()), width);
    }
    canvas.lines(&lines, LINE, 1.2, "")?;
    draw_river(canvas, scene, layout)
}

fn corners(palace: SquareSet) -> Option<(Square, Square)> {
    palace.first().zip(palace.iter().last())
}

/// The point at a square, moved by a part of a square to the right and ahead.
fn beside(layout: &impl Layout, square: Square, offset: Point) -> Option<Point> {
    let place = layout.place(square) + offset;
    let sheet = layout.sheets().iter().find(|&&sheet| layout.overhang(sheet, layout.place(square)) < 0.0)?;
    Some(layout.locate(*sheet, place))
}

/// The four dots that mark the promotion zones of the full board.
fn draw_stars(canvas: &mut Canvas<'_>, scene: &Scene, layout: &impl Layout) -> fmt::Result {
    let is_full = (scene.board.files().len(), scene.board.ranks().len()) == (9, 9);
    let squares = [Square::C3, Square::F3, Square::C6, Square::F6].into_iter().filter(|_| is_full);
    let mut stars = squares.filter_map(|square| beside(layout, square, point(0.5, 0.5)));
    stars.try_for_each(|star| canvas.circle(star, 3.0, LINE, "none", 0.0))
}

fn draw_river(canvas: &mut Canvas<'_>, scene: &Scene, layout: &impl Layout) -> fmt::Result {
    let (files, Some(rank)) = (scene.board.files(), scene.tradition.far_bank) else { return Ok(()) };
    let middles = [files[files.len() / 4], files[files.len() - 1 - files.len() / 4]];
    for (file, words) in middles.into_iter().zip(["楚　河", "漢　界"]) {
        let middle = beside(layout, Square::new(file, rank), point(0.0, -0.5));
        middle.into_iter().try_for_each(|middle| canvas.text(middle, Font::new(26.0, LINE), words))?;
    }
    Ok(())
}

/// The game's own name for a file, as it stands on the first player's side or the other. Where there is none, the letter does.
pub fn file_name(scene: &Scene, file: File, is_near: bool) -> Option<char> {
    let from_right = scene.board.files().len() - file.index();
    match (scene.tradition.family, is_near) {
        (Family::Shogi, false) => numerals::full_width(from_right).or(numerals::kanji(from_right)),
        (Family::Xiangqi, true) => numerals::kanji(from_right),
        (Family::Xiangqi, false) => numerals::full_width(file.index() + 1),
        _ => None,
    }
}

/// The same for a rank, on the first player's right or left.
pub fn rank_name(scene: &Scene, rank: Rank, is_right: bool) -> Option<char> {
    let from_top = scene.board.ranks().len() - rank.index();
    numerals::kanji(from_top).filter(|_| is_right && scene.tradition.family == Family::Shogi)
}
