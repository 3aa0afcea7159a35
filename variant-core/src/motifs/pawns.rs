//! Pawn structure.

use alloc::vec::Vec;

use super::{Motif, Scene, Term};
use crate::{Board, Color, Direction, File, Role, Square, SquareSet};

const CENTRE: SquareSet = SquareSet::of(&[Square::D4, Square::D5, Square::E4, Square::E5]);

/// The structure of the pawns of `color`.
pub(super) fn find(scene: &Scene<impl Board>, color: Color, found: &mut Vec<Motif>) {
    // These terms mean nothing unless both sides' pawns go as in chess.
    let (ours, theirs) = (scene.pawns(color), scene.pawns(!color));
    if ours | theirs != scene.men.by_role(Role::Pawn) {
        return;
    }
    for pawn in ours {
        single(scene, color, pawn, found);
    }
    for file in File::ALL.map(|file| SquareSet::file(file) & scene.view.armies().squares()) {
        if (ours & file).has_several() {
            doubled(scene, color, file, found);
        } else if !ours.intersects(file) && theirs.intersects(file) {
            found.push(Motif::new(Term::HalfOpenFile, color, file));
        }
    }
    let unprotected = ours.filter(|pawn| scene.view.attackers(pawn, color).is_empty());
    if !unprotected.is_empty() {
        found.push(Motif::new(Term::UnprotectedPawns, color, unprotected));
    }
}

pub(super) fn find_open_files(scene: &Scene<impl Board>, found: &mut Vec<Motif>) {
    let squares = scene.view.armies().squares();
    let files =
        File::ALL.into_iter().map(|file| SquareSet::file(file) & squares).filter(|file| !file.is_empty());
    let open = files.filter(|file| !file.intersects(scene.men.by_role(Role::Pawn)));
    found.extend(open.map(|file| Motif::new(Term::OpenFile, None, file)));
}

pub(super) fn is_passed(scene: &Scene<impl Board>, color: Color, pawn: Square) -> bool {
    let file = SquareSet::file(pawn.file());
    let opponents = scene.pawns(!color) & (file | beside(scene.board, file));
    opponents.iter().all(|opponent| advance(color, opponent) <= advance(color, pawn))
}

fn single(scene: &Scene<impl Board>, color: Color, pawn: Square, found: &mut Vec<Motif>) {
    let neighbours = scene.pawns(color) & beside(scene.board, SquareSet::file(pawn.file()));
    let rearmost = neighbours.iter().map(|neighbour| advance(color, neighbour)).min();
    let terms = [
        (Term::PassedPawn, is_passed(scene, color, pawn)),
        (Term::IsolatedPawn, neighbours.is_empty()),
        (Term::IsolatedCentrePawn, neighbours.is_empty() && CENTRE.contains(pawn)),
        (Term::BackwardPawn, rearmost > Some(advance(color, pawn))),
    ];
    found
        .extend(terms.iter().filter(|(_, applies)| *applies).map(|&(term, _)| Motif::new(term, color, pawn)));

    let enemy_pieces = scene.men.by_color(!color) - scene.pawns(!color);
    let blockader = scene.board.shift(pawn.into(), color.forward()) & enemy_pieces;
    if !blockader.is_empty() {
        found.push(Motif::new(Term::Blockade, !color, blockader).on(pawn));
    }
}

fn doubled(scene: &Scene<impl Board>, color: Color, file: SquareSet, found: &mut Vec<Motif>) {
    let ours = scene.pawns(color);
    let front = (ours & file).iter().map(|pawn| advance(color, pawn)).max();
    let rearmost_neighbour = (ours & beside(scene.board, file)).iter().map(|pawn| advance(color, pawn)).min();
    let (is_isolated, is_backward) = (rearmost_neighbour.is_none(), rearmost_neighbour >= front);
    let crippled = crippled_majority(scene, color, file);
    let flanks_free_file = !(beside(scene.board, file) - files_of(ours)).is_empty();
    let is_useful = flanks_free_file && !is_isolated && !is_backward && crippled.is_none();

    let doubled = Motif::new(Term::DoubledPawns, color, ours & file);
    found.push(doubled);
    found.extend(doubled.also(Term::DoubledIsolatedPawns, is_isolated));
    found.extend(doubled.also(Term::BackwardDoubledPawns, is_backward));
    found.extend(doubled.also(Term::DoublyBackwardPawns, rearmost_neighbour > front));
    found.extend(doubled.also(Term::UsefulDoubledPawns, is_useful));
    found.extend(crippled);
}

/// The majority, if it is one, on the unbroken run of files with pawns of `color` around a file where they are doubled.
fn crippled_majority(scene: &Scene<impl Board>, color: Color, file: SquareSet) -> Option<Motif> {
    let held = files_of(scene.pawns(color));
    let group = File::ALL.iter().fold(file, |group, _| group | (beside(scene.board, group) & held));
    let (ours, theirs) = (scene.pawns(color) & group, scene.pawns(!color) & group);
    let is_crippled = ours.len() > theirs.len() && !ours.iter().any(|pawn| is_passed(scene, color, pawn));
    is_crippled.then(|| Motif::new(Term::CrippledMajority, color, ours).on(theirs))
}

/// How many ranks a square is from the home rank of `color`.
fn advance(color: Color, square: Square) -> usize {
    color.rank(square.rank()).index()
}

fn beside(board: impl Board, files: SquareSet) -> SquareSet {
    board.shift(files, Direction::East) | board.shift(files, Direction::West)
}

fn files_of(men: SquareSet) -> SquareSet {
    men.iter().map(|man| SquareSet::file(man.file())).collect()
}
