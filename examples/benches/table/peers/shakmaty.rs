use std::hint::black_box;

use shakmaty::fen::Fen;
use shakmaty::san::{San, SanPlus};
use shakmaty::{CastlingMode, Chess, EnPassantMode, FromSetup, Move, Position};

use crate::contestant::Contestant;
use crate::corpus::Ply;
use crate::trees::Tree;

const NAME: &str = "shakmaty";

fn position<P: FromSetup>(fen: &str) -> P {
    let fen = Fen::from_ascii(fen.as_bytes()).expect("shakmaty reads the FEN");
    fen.into_position(CastlingMode::Standard).unwrap_or_else(|error| panic!("shakmaty: {error}"))
}

pub fn fen(position: &Chess) -> Fen {
    Fen::from_position(position, EnPassantMode::Legal)
}

fn read_move(position: &Chess, san: &str) -> Move {
    let parsed = SanPlus::from_ascii(san.as_bytes()).expect("shakmaty parses the move");
    parsed.san.to_move(position).expect("shakmaty finds the move")
}

pub fn bulk(tree: Tree) -> Contestant {
    bulk_in::<Chess>(tree)
}

pub fn bulk_in<P: Position + FromSetup + Clone + 'static>(tree: Tree) -> Contestant {
    Contestant::perft(NAME, position::<P>(tree.fen), tree.depth, shakmaty::perft)
}

pub fn leaves(tree: Tree) -> Contestant {
    Contestant::perft(NAME, position(tree.fen), tree.depth, play_leaves)
}

fn play_leaves(position: &Chess, depth: u32) -> u64 {
    let mut nodes = 0;
    for &mv in &position.legal_moves() {
        let mut child = position.clone();
        child.play_unchecked(mv);
        if depth == 1 {
            black_box(&child);
            nodes += 1;
        } else {
            nodes += play_leaves(&child, depth - 1);
        }
    }
    nodes
}

pub fn read_san(plies: &[Ply]) -> Contestant {
    let inputs = plies.iter().map(|ply| (position::<Chess>(&ply.fen), ply.san.clone())).collect();
    Contestant::converting(
        NAME,
        inputs,
        |(position, san)| read_move(position, san),
        |(position, _), mv| SanPlus::from_move(position.clone(), mv).to_string(),
    )
}

pub fn write_san(plies: &[Ply]) -> Contestant {
    let with_move = |ply: &Ply| {
        let position = position(&ply.fen);
        let mv = read_move(&position, &ply.san);
        (position, mv)
    };
    Contestant::appending(NAME, plies.iter().map(with_move).collect(), |(position, mv), text| {
        // Faster than `SanPlus::from_move`, as it looks for mate only after a check.
        San::from_move(position, *mv).append_ascii_to(text);
        let mut after = position.clone();
        after.play_unchecked(*mv);
        if after.is_check() {
            text.push(if after.is_checkmate() { b'#' } else { b'+' });
        }
    })
}

pub fn read_fen(plies: &[Ply]) -> Contestant {
    let inputs = plies.iter().map(|ply| ply.fen.clone()).collect();
    Contestant::converting(NAME, inputs, |fen| position::<Chess>(fen), |_, read| fen(&read).to_string())
}

pub fn write_fen(plies: &[Ply]) -> Contestant {
    let inputs = plies.iter().map(|ply| position::<Chess>(&ply.fen)).collect();
    Contestant::appending(NAME, inputs, |position, text| fen(position).append_ascii_to(text))
}
