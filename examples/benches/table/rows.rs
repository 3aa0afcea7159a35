//! The table: what is measured, against whom, and the ratio that we aim for.

use std::sync::Arc;

use anyhow::Result;
use shakmaty::variant::{Antichess, Atomic, Crazyhouse, Horde, KingOfTheHill, RacingKings, ThreeCheck};
use variant_examples::perft::LastPly::{self, Counted, Played};

use crate::contestant::Contestant;
use crate::corpus::{Corpus, Ply};
use crate::heat::Heat;
use crate::ours::{self, Threads};
use crate::peers::{self, gigachess, pgn_reader};
use crate::trees::{self, Tree};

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
        row("bulk perft, native build with PEXT", 1.25, |_| chess(Counted, peers::bulk))
    } else {
        row("bulk perft, default build", 2.0, |_| chess(Counted, peers::bulk))
    },
    row("perft, leaves played", 1.5, |_| chess(Played, peers::leaves)),
    row("bulk perft, cylinder against flat", 1.0, |_| ring_board("cylinder")),
    row("bulk perft, sphere against flat", 1.0, |_| ring_board("sphere")),
    row("variant perft, antichess", 1.5, |_| variant::<Antichess>("antichess", trees::ANTICHESS)),
    row("variant perft, atomic", 1.5, |_| variant::<Atomic>("atomic", trees::ATOMIC)),
    row("variant perft, crazyhouse", 1.5, |_| variant::<Crazyhouse>("crazyhouse", trees::CRAZYHOUSE)),
    row("variant perft, horde", 1.5, |_| variant::<Horde>("horde", trees::HORDE)),
    row("variant perft, king-of-the-hill", 1.5, |_| {
        variant::<KingOfTheHill>("king-of-the-hill", trees::KING_OF_THE_HILL)
    }),
    row("variant perft, racing-kings", 1.5, |_| variant::<RacingKings>("racing-kings", trees::RACING_KINGS)),
    row("variant perft, three-check", 1.5, |_| variant::<ThreeCheck>("three-check", trees::THREE_CHECK)),
    row("replay, master games", 2.0, |corpus| replay(&corpus.masters)),
    row("replay, games with clocks", 1.5, |corpus| replay(&corpus.with_clocks)),
    row("SAN read", 2.0, |corpus| {
        text(corpus, ours::read_san, [peers::shakmaty::read_san, gigachess::read_san])
    }),
    row("FEN read", 2.0, |corpus| {
        text(corpus, ours::read_fen, [peers::shakmaty::read_fen, gigachess::read_fen])
    }),
    row("FEN write", 2.0, |corpus| {
        text(corpus, ours::write_fen, [peers::shakmaty::write_fen, gigachess::write_fen])
    }),
    row("SAN write with its mark", 1.25, |corpus| {
        text(corpus, ours::write_san, [peers::shakmaty::write_san, gigachess::write_san])
    }),
    row("2 threads, replay", 1.8, replay_on_two_threads),
    row("2 threads, perft", 1.8, |_| perft_on_two_threads()),
];

fn chess(last_ply: LastPly, rivals: fn(Tree) -> Vec<Contestant>) -> Result<Vec<Heat>> {
    let heat =
        |tree: Tree| Heat::new(tree.name, ours::perft("chess", tree, last_ply, Threads::One)?, rivals(tree));
    trees::CHESS.into_iter().map(heat).collect()
}

/// No peer knows these boards, so our count is held against the leaves that we really play.
fn ring_board(board: &str) -> Result<Vec<Heat>> {
    let heat = |tree: Tree| {
        let ours = |last_ply| ours::perft(board, tree, last_ply, Threads::One);
        Heat::with_witness(tree.name, ours(Counted)?, ours(Played)?, peers::bulk(tree))
    };
    trees::CHESS.into_iter().map(heat).collect()
}

fn variant<Theirs>(rules: &str, trees: [Tree; 2]) -> Result<Vec<Heat>>
where
    Theirs: shakmaty::Position + shakmaty::FromSetup + Clone + 'static,
{
    let heat = |tree: Tree| {
        let ours = ours::perft(rules, tree, Counted, Threads::One)?;
        Heat::new(tree.name, ours, vec![peers::shakmaty::bulk_in::<Theirs>(tree)])
    };
    trees.into_iter().map(heat).collect()
}

fn replay(pgn: &Arc<[u8]>) -> Result<Vec<Heat>> {
    let ours = ours::replay(pgn.clone(), Threads::One);
    Ok(vec![Heat::new("games", ours, vec![pgn_reader::replay(pgn.clone())])?])
}

type TextWork = fn(&[Ply]) -> Contestant;

fn text(corpus: &Corpus, ours: TextWork, rivals: [TextWork; 2]) -> Result<Vec<Heat>> {
    let plies = corpus.plies();
    Ok(vec![Heat::new("games", ours(&plies), rivals.map(|rival| rival(&plies)).into())?])
}

fn replay_on_two_threads(corpus: &Corpus) -> Result<Vec<Heat>> {
    // Long enough that waking the second thread does not count.
    let games: Arc<[u8]> = [&corpus.masters[..], b"\n\n"].concat().repeat(8).into();
    let on = |threads| ours::replay(games.clone(), threads);
    Ok(vec![Heat::new("games", on(Threads::Two), vec![on(Threads::One)])?])
}

fn perft_on_two_threads() -> Result<Vec<Heat>> {
    let heat = |tree: Tree| {
        let on = |threads| ours::perft("chess", tree, Counted, threads);
        Heat::new(tree.name, on(Threads::Two)?, vec![on(Threads::One)?])
    };
    trees::DEEP.into_iter().map(heat).collect()
}
