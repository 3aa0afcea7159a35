//! Our side of each row, through the public API.

use std::hint::black_box;

use anyhow::Result;
use variant_core::prelude::*;

use crate::contestant::Contestant;
use crate::corpus::Ply;
use crate::trees::Tree;

const NAME: &str = "ours";

pub fn bulk<B: Board, R: Rules>(tree: Tree) -> Result<Contestant> {
    let root = Position::<B, R>::from_fen(tree.fen)?;
    Ok(Contestant::perft(NAME, root, tree.depth, |root, depth| root.perft(depth as u8)))
}

pub fn leaves<B: Board, R: Rules>(tree: Tree) -> Result<Contestant> {
    Ok(Contestant::perft(NAME, Position::<B, R>::from_fen(tree.fen)?, tree.depth, play_leaves))
}

fn play_leaves<B: Board, R: Rules>(position: &Position<B, R>, depth: u32) -> u64 {
    let mut nodes = 0;
    for &mv in position.legal_moves().iter() {
        let child = position.after_unchecked(mv);
        if depth == 1 {
            black_box(&child);
            nodes += 1;
        } else {
            nodes += play_leaves(&child, depth - 1);
        }
    }
    nodes
}

fn position(fen: &str) -> Chess {
    Chess::from_fen(fen).expect("we read the FEN")
}

pub fn read_fen(plies: &[Ply]) -> Contestant {
    let inputs = plies.iter().map(|ply| ply.fen.clone()).collect();
    Contestant::converting(NAME, inputs, |fen| position(fen), |_, position| position.fen())
}

pub fn write_fen(plies: &[Ply]) -> Contestant {
    let inputs = plies.iter().map(|ply| position(&ply.fen)).collect();
    Contestant::converting(NAME, inputs, Chess::fen, |_, fen| fen)
}
