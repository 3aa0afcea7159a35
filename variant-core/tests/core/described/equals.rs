//! Chess and the Lichess variants, described, against those that are written in Rust.

use variant_core::prelude::*;
use variant_core::{BackRanks, UciStyle};

use super::{described, random_game};
use crate::support::{sorted, variant};

const NAMES: [&str; 9] = [
    "chess",
    "antichess",
    "atomic",
    "crazyhouse",
    "horde",
    "kingofthehill",
    "racingkings",
    "3check",
    "extinction",
];

/// It changes no move, since no man of chess is ever stuck, but it takes the generator for fairy men.
const AS_FAIRIES: &str = "immobilityIllegal = true";

fn uci_moves(position: &Position) -> String {
    sorted(position.legal_moves().iter().map(|&mv| position.uci(mv, UciStyle::Orthodox).unwrap()))
}

fn assert_equal(name: &str, extra: &str, ranks: BackRanks) {
    for board in ["flat", "cylinder", "sphere"] {
        let Some(start) =
            format!("{board}/{name}").parse::<Variant>().ok().and_then(|it| it.start_from(ranks).ok())
        else {
            continue;
        };
        for seed in 0..6 {
            let game = random_game(start, seed, 150);
            let mut copy = described(board, &format!("[copy:{name}]\n{extra}")).start_from(ranks).unwrap();
            assert_eq!(copy.armies().is_fairy(), !extra.is_empty() || name == "horde");
            for (ply, position) in game.positions().iter().enumerate() {
                assert_eq!(
                    (copy.fen(), copy.key(), copy.pack()),
                    (position.fen(), position.key(), position.pack()),
                    "{board}/{name}"
                );
                assert_eq!(uci_moves(&copy), uci_moves(position), "{position:?}");
                assert_eq!(
                    sorted(copy.legal_moves().iter().map(|mv| mv.to_bits())),
                    sorted(position.legal_moves().iter().map(|mv| mv.to_bits()))
                );
                assert_eq!(copy.checkers(), position.checkers(), "{position:?}");
                let winner = |position: &Position| position.outcome().and_then(Outcome::winner);
                assert_eq!(winner(&copy), winner(position), "{position:?}");
                if !copy.armies().is_fairy() {
                    let material = |it: &Position| {
                        (it.is_insufficient_material(), Color::ALL.map(|color| it.can_win(color)))
                    };
                    assert_eq!(material(&copy), material(position), "{position:?}");
                }
                game.moves().get(ply).into_iter().for_each(|&mv| copy.play(mv).unwrap());
            }
        }
    }
}

#[test]
fn descriptions_play_as_the_rule_sets_in_rust_do() {
    NAMES.iter().for_each(|name| assert_equal(name, "", BackRanks::ORTHODOX));
}

#[test]
fn the_generator_for_fairy_men_plays_orthodox_men_as_the_orthodox_one_does() {
    NAMES.iter().for_each(|name| assert_equal(name, AS_FAIRIES, BackRanks::ORTHODOX));
}

#[test]
fn both_castle_alike_from_a_chess960_start() {
    use Role::*;
    let rank = [Bishop, Rook, King, Knight, Rook, Bishop, Queen, Knight];
    ["chess", "atomic"].iter().for_each(|name| assert_equal(name, AS_FAIRIES, BackRanks::new(rank, rank)));
}

#[test]
fn both_count_the_same_trees_where_kings_pins_and_poles_matter() {
    for board in ["flat", "cylinder", "sphere"] {
        for fen in [
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
            "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
            "2k5/1b4r1/8/5n2/8/8/1B4R1/2N1K3 w - - 0 1",
        ] {
            let Ok(position) = variant(board).parse_fen(fen) else { continue };
            let copy = described(board, &format!("[copy:chess]\n{AS_FAIRIES}")).parse_fen(fen).unwrap();
            assert_eq!(copy.perft(3), position.perft(3), "{position:?}");
        }
    }
}
