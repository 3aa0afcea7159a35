use chasolver::Winnability;
use chess::{Board, Color};

use crate::contestant::Contestant;

const NAME: &str = "chasolver";

fn questions(fens: &[String]) -> Vec<(Board, Color)> {
    let boards = fens.iter().map(|fen| fen.parse().expect("chess reads the FEN"));
    boards.flat_map(|board| [(board, Color::White), (board, Color::Black)]).collect()
}

pub fn quick(fens: &[String]) -> Contestant {
    let ask = |(board, color): &(Board, Color)| chasolver::is_unwinnable_fast(board, *color);
    Contestant::converting(NAME, questions(fens), ask, |_, cannot| cannot.to_string())
}

pub fn full(fens: &[String]) -> Contestant {
    let ask = |(board, color): &(Board, Color)| chasolver::winnability(board, *color);
    Contestant::converting(NAME, questions(fens), ask, |_, answer| {
        format!("{:?}", answer.map(|it| matches!(it, Winnability::Winnable { .. })))
    })
}
