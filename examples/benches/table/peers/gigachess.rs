use std::hint::black_box;

use gigachess::fen::parse_fen;
use gigachess::movegen::MoveList;
use gigachess::san::{move_to_san, san_to_move};
use gigachess::{Board, Move};

use crate::contestant::Contestant;
use crate::corpus::Ply;
use crate::trees::Tree;

const NAME: &str = "gigachess";

fn board(fen: &str) -> Board {
    parse_fen(fen).expect("gigachess reads the FEN")
}

fn read_move(board: &Board, san: &str) -> Move {
    san_to_move(board, san).expect("gigachess reads the move")
}

pub fn bulk(tree: Tree) -> [Contestant; 2] {
    [
        Contestant::perft(NAME, board(tree.fen), tree.depth, Board::perft),
        Contestant::perft("gigachess (visitor)", board(tree.fen), tree.depth, Board::perft_visitor),
    ]
}

pub fn leaves(tree: Tree) -> Contestant {
    Contestant::perft(NAME, board(tree.fen), tree.depth, play_leaves)
}

/// Copying beats unmaking. No hash key is kept, and the checkers only where the generator needs them.
fn play_leaves(board: &Board, depth: u32) -> u64 {
    let mut moves = MoveList::new();
    board.generate_moves_into(&mut moves);
    let mut nodes = 0;
    for &mv in moves.as_slice() {
        let mut child = *board;
        if depth == 1 {
            child.make_move_fast(mv);
            black_box(&child);
            nodes += 1;
        } else {
            child.make_move_checkered(mv);
            nodes += play_leaves(&child, depth - 1);
        }
    }
    nodes
}

fn write_move(board: &Board, mv: Move) -> gigachess::san::San {
    move_to_san(board, mv).expect("gigachess writes the move")
}

pub fn read_san(plies: &[Ply]) -> Contestant {
    let inputs = plies.iter().map(|ply| (board(&ply.fen), ply.san.clone())).collect();
    Contestant::converting(
        NAME,
        inputs,
        |(board, san)| read_move(board, san),
        |(board, _), mv| write_move(board, mv).to_string(),
    )
}

pub fn write_san(plies: &[Ply]) -> Contestant {
    let with_move = |ply: &Ply| {
        let board = board(&ply.fen);
        (board, read_move(&board, &ply.san))
    };
    let inputs = plies.iter().map(with_move).collect();
    Contestant::converting(NAME, inputs, |(board, mv)| write_move(board, *mv), |_, san| san.to_string())
}

pub fn read_fen(plies: &[Ply]) -> Contestant {
    let inputs = plies.iter().map(|ply| ply.fen.clone()).collect();
    Contestant::converting(NAME, inputs, |fen| board(fen), |_, board| board.to_fen())
}

pub fn write_fen(plies: &[Ply]) -> Contestant {
    let inputs = plies.iter().map(|ply| board(&ply.fen)).collect();
    Contestant::converting(NAME, inputs, Board::to_fen, |_, fen| fen)
}
