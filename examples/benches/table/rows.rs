//! The table: what is measured, against whom, and the ratio that we aim for.

use anyhow::Result;
use shakmaty::variant as theirs;
use variant_core::rules::{
    Antichess, Atomic, Crazyhouse, Horde, KingOfTheHill, Orthodox, RacingKings, ThreeCheck,
};
use variant_core::{Board, Cylinder, Flat, Rules, Sphere};

use crate::contestant::Contestant;
use crate::corpus::{Corpus, Ply};
use crate::heat::Heat;
use crate::peers::{gigachess, shakmaty as shakmaty_side};
use crate::trees::{self, Tree};
use crate::{ours, peers};

pub struct Row {
    pub work: &'static str,
    /// The least ratio of our rate to the best rival's.
    pub target: f64,
    /// One heat for each input.
    pub heats: fn(&Corpus) -> Result<Vec<Heat>>,
}

const fn row(work: &'static str, target: f64, heats: fn(&Corpus) -> Result<Vec<Heat>>) -> Row {
    Row { work, target, heats }
}

const IS_NATIVE: bool = cfg!(all(feature = "peers-pext", target_feature = "bmi2"));

pub const ROWS: &[Row] = &[
    if IS_NATIVE {
        row("bulk perft, native build with PEXT", 1.25, |_| bulk())
    } else {
        row("bulk perft, default build", 2.0, |_| bulk())
    },
    row("perft, leaves played", 1.5, |_| leaves()),
    row("bulk perft, cylinder against flat", 1.0, |_| ring_board::<Cylinder>()),
    row("bulk perft, sphere against flat", 1.0, |_| ring_board::<Sphere>()),
    row("variant perft, antichess", 1.5, |_| variant::<Antichess, theirs::Antichess>(trees::ANTICHESS)),
    row("variant perft, atomic", 1.5, |_| variant::<Atomic, theirs::Atomic>(trees::ATOMIC)),
    row("variant perft, crazyhouse", 1.5, |_| variant::<Crazyhouse, theirs::Crazyhouse>(trees::CRAZYHOUSE)),
    row("variant perft, horde", 1.5, |_| variant::<Horde, theirs::Horde>(trees::HORDE)),
    row("variant perft, king-of-the-hill", 1.5, |_| {
        variant::<KingOfTheHill, theirs::KingOfTheHill>(trees::KING_OF_THE_HILL)
    }),
    row("variant perft, racing-kings", 1.5, |_| {
        variant::<RacingKings, theirs::RacingKings>(trees::RACING_KINGS)
    }),
    row("variant perft, three-check", 1.5, |_| variant::<ThreeCheck, theirs::ThreeCheck>(trees::THREE_CHECK)),
    row("FEN read", 2.0, |corpus| {
        text(corpus, ours::read_fen, [shakmaty_side::read_fen, gigachess::read_fen])
    }),
    row("FEN write", 2.0, |corpus| {
        text(corpus, ours::write_fen, [shakmaty_side::write_fen, gigachess::write_fen])
    }),
];

fn bulk() -> Result<Vec<Heat>> {
    let heat = |tree: Tree| Heat::new(tree.name, ours::bulk::<Flat, Orthodox>(tree)?, peers::bulk(tree));
    trees::CHESS.into_iter().map(heat).collect()
}

fn leaves() -> Result<Vec<Heat>> {
    let heat = |tree: Tree| Heat::new(tree.name, ours::leaves::<Flat, Orthodox>(tree)?, peers::leaves(tree));
    trees::CHESS.into_iter().map(heat).collect()
}

/// No peer knows these boards, so our count is held against the leaves that we really play.
fn ring_board<B: Board>() -> Result<Vec<Heat>> {
    let heat = |tree: Tree| {
        let (counted, played) = (ours::bulk::<B, Orthodox>(tree)?, ours::leaves::<B, Orthodox>(tree)?);
        Heat::with_witness(tree.name, counted, played, peers::bulk(tree))
    };
    trees::CHESS.into_iter().map(heat).collect()
}

fn variant<Ours, Theirs>(trees: [Tree; 2]) -> Result<Vec<Heat>>
where
    Ours: Rules,
    Theirs: shakmaty::Position + shakmaty::FromSetup + Clone + 'static,
{
    let heat = |tree: Tree| {
        Heat::new(tree.name, ours::bulk::<Flat, Ours>(tree)?, vec![shakmaty_side::bulk_in::<Theirs>(tree)])
    };
    trees.into_iter().map(heat).collect()
}

type TextWork = fn(&[Ply]) -> Contestant;

fn text(corpus: &Corpus, ours: TextWork, rivals: [TextWork; 2]) -> Result<Vec<Heat>> {
    let plies = corpus.plies();
    Ok(vec![Heat::new("games", ours(&plies), rivals.map(|rival| rival(&plies)).into())?])
}
