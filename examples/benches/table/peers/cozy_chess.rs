use std::hint::black_box;

use cozy_chess::Board;

use crate::contestant::Contestant;
use crate::trees::Tree;

const NAME: &str = "cozy-chess";

fn board(fen: &str) -> Board {
    Board::from_fen(fen, false).expect("cozy-chess reads the FEN")
}

pub fn bulk(tree: Tree) -> Contestant {
    Contestant::perft(NAME, board(tree.fen), tree.depth, count_leaves)
}

pub fn leaves(tree: Tree) -> Contestant {
    Contestant::perft(NAME, board(tree.fen), tree.depth, play_leaves)
}

fn count_leaves(board: &Board, depth: u32) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
    } else {
        for_each_child(board, |child| nodes += count_leaves(child, depth - 1));
    }
    nodes
}

fn play_leaves(board: &Board, depth: u32) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        for_each_child(board, |child| {
            black_box(child);
            nodes += 1;
        });
    } else {
        for_each_child(board, |child| nodes += play_leaves(child, depth - 1));
    }
    nodes
}

fn for_each_child(board: &Board, mut visit: impl FnMut(&Board)) {
    board.generate_moves(|moves| {
        for mv in moves {
            let mut child = board.clone();
            child.play_unchecked(mv);
            visit(&child);
        }
        false
    });
}
