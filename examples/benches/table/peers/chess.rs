use std::hint::black_box;

use chess::{Board, MoveGen};

use crate::contestant::Contestant;
use crate::trees::Tree;

const NAME: &str = "chess";

fn board(fen: &str) -> Board {
    fen.parse().expect("chess reads the FEN")
}

pub fn bulk(tree: Tree) -> Contestant {
    Contestant::perft(NAME, board(tree.fen), tree.depth, |board, depth| {
        MoveGen::movegen_perft_test(board, depth as usize) as u64
    })
}

pub fn leaves(tree: Tree) -> Contestant {
    Contestant::perft(NAME, board(tree.fen), tree.depth, play_leaves)
}

fn play_leaves(board: &Board, depth: u32) -> u64 {
    let mut nodes = 0;
    let mut child = *board;
    for mv in MoveGen::new_legal(board) {
        board.make_move(mv, &mut child);
        if depth == 1 {
            black_box(&child);
            nodes += 1;
        } else {
            nodes += play_leaves(&child, depth - 1);
        }
    }
    nodes
}
