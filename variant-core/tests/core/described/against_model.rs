//! Random men on the three boards, against the slow model.

use super::{Dice, described};
use crate::model::fairy::{Man, Position, Term};
use crate::model::{Board, Square};
use crate::support::{after, sorted};

const fn plain(leap: char) -> Term {
    Term { purpose: "", direction: "", manner: "", leap, range: 1 }
}

fn random_term(dice: &mut Dice) -> Term {
    let leap = dice.pick(&['W', 'W', 'W', 'F', 'F', 'F', 'N', 'N', 'D', 'A', 'H', 'G', 'C', 'Z']);
    let direction = match leap {
        _ if dice.below(2) == 0 => "",
        'W' | 'D' | 'H' => dice.pick(&["f", "b", "l", "r", "s", "v"]),
        'F' | 'A' | 'G' => dice.pick(&["f", "b", "l", "r"]),
        _ => dice.pick(&["fh", "bh"]),
    };
    let (manner, range) = match leap {
        'W' | 'F' => dice.pick(&[("", 1), ("", 0), ("", 0), ("", 3), ("p", 0), ("g", 0)]),
        'N' | 'D' | 'A' => dice.pick(&[("", 1), ("", 1), ("n", 1), ("", 0), ("", 2)]),
        _ => ("", 1),
    };
    Term { purpose: dice.pick(&["", "", "m", "c"]), direction, manner, leap, range }
}

#[test]
fn described_men_move_as_the_model_says() {
    let mut positions = 0;
    for seed in 0..150 {
        let (mut dice, board) = (Dice(seed << 32), Board::ALL[[0, 1, 2, 2][seed as usize % 4]]);
        let mut kinds = ['k', 'p', 'a', 'b', 'c']
            .map(|letter| (letter, (0..=dice.below(3)).map(|_| random_term(&mut dice)).collect::<Vec<_>>()));
        if dice.below(3) > 0 {
            kinds[0].1 = vec![plain('W'), plain('F')];
        }
        let mut text = "[random]\nstartFen = kpabc3/8/8/8/8/8/8/8 b\nenPassantTypes = p\n".to_string();
        for (number, (letter, terms)) in kinds.iter().enumerate() {
            let key = if number == 0 { "king".into() } else { format!("customPiece{number}") };
            text += &format!(
                "{key} = {letter}:{}\n",
                terms.iter().map(Term::to_string).collect::<Vec<_>>().join(" ")
            );
        }

        let mut model = Position { board, men: Vec::new(), is_whites_turn: true };
        while model.men.len() < 14 {
            // Half of them stand at a pole.
            let rank = dice.pick(&[0, 0, 0, 7, 7, 7, 1, 2, 3, 4, 5, 6]);
            let (square, count) = (Square { file: dice.below(8) as i8, rank }, model.men.len());
            let (letter, terms) = kinds[if count < 2 { 0 } else { 1 + count / 2 % 4 }].clone();
            if model.men.iter().all(|man| man.square != square) {
                model.men.push(Man { square, is_white: count % 2 == 0, letter, terms });
            }
        }
        if model.is_in_check(false) {
            continue;
        }

        text += &format!("startFen = {}", model.fen());
        let mut position = described(board.name(), &text).start().unwrap();
        for _ in 0..12 {
            let moves = model.legal_moves();
            let texts: Vec<_> = moves.iter().map(|(from, to)| format!("{from}{to}")).collect();
            assert_eq!(sorted(position.legal_moves()), sorted(&texts), "{text}\n{position:?}");
            assert_eq!(position.is_check(), model.is_in_check(model.is_whites_turn), "{text}\n{position:?}");
            positions += 1;
            if moves.is_empty() {
                break;
            }
            let index = dice.below(moves.len());
            (model, position) = (model.after(moves[index].0, moves[index].1), after(position, &texts[index]));
        }
    }
    assert!(positions > 700, "{positions}");
}
