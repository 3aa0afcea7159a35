//! Static exchange evaluation.

use variant_core::Catalogue;
use variant_core::prelude::*;

use crate::support::{POSITIONS, position};

#[test]
fn known_exchanges() {
    for (name, fen, mv, pawns) in [
        ("chess", "1k1r4/1pp4p/p7/4p3/8/P5P1/1PP4P/2K1R3 w - -", "e1e5", 1),
        ("chess", "1k1r3q/1ppn3p/p4b2/4p3/8/P2N2P1/1PP1R1BP/2K1Q3 w - -", "d3e5", -2),
        // The guard is pinned.
        ("chess", "4k3/4n3/8/3p4/8/8/8/K2RR3 w - -", "d1d5", 1),
        // The king may not take back.
        ("chess", "4k3/3p4/8/8/8/8/3R4/K2R4 w - -", "d2d7", 1),
        ("chess", "4k3/3p4/8/8/8/8/3R4/K7 w - -", "d2d7", -4),
        ("chess", "4k3/2p5/8/3pP3/8/8/8/4K3 w - d6", "e5d6", 0),
        ("chess", "1r2k3/P7/8/8/8/8/8/4K3 w - -", "a7b8q", 13),
        ("chess", "4k3/8/3p4/8/8/8/8/K1R5 w - -", "c1c5", -5),
        // A rook guards along its rank over the seam, and down the far file over a pole.
        ("flat", "7k/8/8/1p1n3r/8/8/8/KR6 w - -", "b1b5", 1),
        ("cylinder", "7k/8/8/1p1n3r/8/8/8/1RK5 w - -", "b1b5", -4),
        ("cylinder", "7k/8/5r2/1p6/8/8/8/1RK5 w - -", "b1b5", 1),
        ("sphere", "7k/8/5r2/1p6/8/8/8/1RK5 w - -", "b1b5", -4),
        ("nightrider", "k7/8/7n/8/8/8/1R1p4/2K5 w - -", "b2d2", 1),
        ("nightrider", "k7/8/5n2/8/8/8/1R1p4/7K w - -", "b2d2", -4),
        ("atomic", "7k/8/2r5/3p4/8/8/8/K2R4 w - -", "d1d5", 1),
        ("atomic", "4k3/3p4/8/8/8/8/8/K2Q4 w - -", "d1d7", 10_000),
        ("chess", "4k3/8/8/8/3p4/8/4P3/4K3 w - -", "e2e4", -1),
        ("crazyhouse", "4k3/8/8/8/8/8/8/4K3[Q] w - -", "Q@a1", 0),
        ("crazyhouse", "4k3/8/8/8/8/8/8/4K3[Q] w - -", "Q@e7", -9),
        ("duck", "4k3/8/4p3/3p4/8/8/8/K2R4 w - -", "d1d5", -4),
    ] {
        let position = position(name, fen);
        assert_eq!(position.static_exchange(position.parse_uci(mv).unwrap()), pawns, "{name} {fen}");
    }
}

#[test]
fn a_cannon_guards_only_while_it_has_a_screen() {
    let mut catalogue = Catalogue::new();
    catalogue.load("[cannons:chess]\nqueen = -\ncannon = c\npromotionPieceTypes = r\nstartFen = 3ck3/8/8/8/8/8/8/3CK3 w - - 0 1").unwrap();
    let exchange = |fen| {
        let position = catalogue.variant("cannons").unwrap().parse_fen(fen).unwrap();
        position.static_exchange(position.parse_uci("a4d4").unwrap())
    };
    assert_eq!(exchange("3c3k/8/8/8/R2p4/8/8/K7 w - -"), 1);
    assert_eq!(exchange("3c3k/3p4/8/8/R2p4/8/8/K7 w - -"), -4);
}

/// The best that the mover can get by any order of captures on a square.
fn best_gain(position: &Position, square: Square) -> i32 {
    let captures = position.choices(square).into_iter().filter(|&mv| position.is_capture(mv));
    captures.map(|mv| gain(position, mv)).fold(0, i32::max)
}

fn gain(position: &Position, mv: Move) -> i32 {
    let balance = |it: &Position| -> i32 {
        let worth = |piece: Piece| {
            [1, 3, 3, 5, 9, 0][piece.role().index()] * if piece.color() == position.turn() { 1 } else { -1 }
        };
        it.placement().iter().map(|(_, piece)| worth(piece)).sum()
    };
    let after = position.after_unchecked(mv);
    balance(&after) - balance(position) - best_gain(&after, mv.to())
}

/// Taking with the least man first is a rule of thumb, so the two may differ where a side has a choice.
#[test]
fn it_is_a_full_search_where_no_side_has_a_choice_and_nearly_always_elsewhere() {
    let (mut tried, mut different) = (0, 0);
    for position in POSITIONS.iter().filter(|it| it.rules().name() == "orthodox") {
        for mv in position.legal_moves() {
            let after = position.after_unchecked(mv);
            if after.en_passant().is_some() {
                continue;
            }
            let mut line = std::iter::successors(Some(after), |it| {
                Some(it.after_unchecked(*it.choices(mv.to()).first()?))
            });
            let is_forced = line.all(|it| it.choices(mv.to()).len() < 2);
            let agrees = position.static_exchange(mv) == gain(position, mv);
            assert!(agrees || !is_forced, "{mv} {position:?}");
            (tried, different) = (tried + 1, different + usize::from(!agrees));
        }
    }
    assert!(tried > 10_000 && different * 100 < tried, "{different} of {tried}");
}
