//! An illegal move is refused in words that name the cause.

use variant_core::IllegalMoveKind::{self, *};
use variant_core::prelude::*;
use variant_core::{BackRanks, IllegalMove};

use crate::support::{POSITIONS, position, sorted, start, variant};

#[track_caller]
fn refusal(name: &str, fen: &str, mv: &str) -> IllegalMove {
    position(name, fen).parse_uci(mv).unwrap_err().illegal_move().unwrap().clone()
}

#[test]
fn the_rules_of_chess_name_the_cause_and_the_culprits() {
    let cases: [(_, _, _, IllegalMoveKind, _, _); _] = [
        ("flat", "4k3/8/8/8/8/8/8/4K3", "a1a2", NoSuchPiece, "", "White has no man on a1"),
        ("flat", "4k3/8/8/8/8/8/P7/R3K3", "a1a2", OwnPieceOnTarget, "a2", "own man stands on a2"),
        ("flat", "4k3/8/8/8/8/8/8/R3K3", "a1b2", Unreachable, "", "the rook on a1 cannot reach b2"),
        ("flat", "4k3/8/8/8/8/8/P7/R3K3", "a1a4", Blocked, "a2", "blocked on a2"),
        ("flat", "4k3/8/8/8/8/n7/P7/4K3", "a2a4", Blocked, "a3", "blocked on a3"),
        ("cylinder", "4k3/8/8/8/8/8/4K3/RN4N1", "a1d1", Blocked, "b1 g1", "blocked on b1 and g1"),
        ("flat", "4r1k1/8/8/8/8/8/4N3/4K3", "e2c3", Pinned, "e8", "the knight on e2 is pinned from e8"),
        ("cylinder", "6k1/8/8/8/8/8/8/rn2K1N1", "g1f3", Pinned, "a1", "the knight on g1 is pinned from a1"),
        ("flat", "4r1k1/8/8/8/8/8/P7/4K3", "a2a3", InCheck, "e8", "still be in check from e8"),
        (
            "flat",
            "3r2k1/8/8/8/8/8/8/4K3",
            "e1d1",
            IntoCheck,
            "d8",
            "the king on d1 would be in check from d8",
        ),
        ("sphere", "8/7k/8/2r5/8/8/8/4K3", "e1a1", PoleAttacked, "c5", "the pole, which is attacked from c5"),
        ("flat", "8/P6k/8/8/8/8/8/4K3", "a7a8", PromotionMissing, "", "must promote on a8"),
        ("flat", "8/P6k/8/8/8/8/8/4K3", "a7a8k", PromotionImpossible, "", "cannot promote"),
        ("flat", "8/7k/8/8/8/8/P7/4K3", "a2a3q", PromotionImpossible, "", "cannot promote"),
        ("flat", "4k3/8/8/8/8/8/8/4K2R", "O-O", NoCastlingRight, "", "no right to castle"),
        ("flat", "4k3/8/8/8/8/8/8/4K2R", "N@f3", DropImpossible, "", "no knight can be dropped on f3"),
        ("flat", "4r1k1/8/8/8/8/8/8/4K3", "0000", InCheck, "e8", "in check from e8"),
        ("flat", "6k1/8/8/8/8/8/5PPP/r5K1", "h2h3", GameOver, "", "Black wins (checkmate)"),
    ];
    for (name, men, mv, kind, culprits, words) in cases {
        let error = refusal(name, &format!("{men} w - -"), mv);
        assert_eq!((error.kind(), &*sorted(error.culprits())), (kind, culprits), "{mv} in {name} {men}");
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn castling_names_what_blocks_or_attacks_its_path() {
    for (fen, mv, kind, culprits) in [
        ("4k3/8/8/8/8/8/8/RN2K3 w Q -", "e1c1", Blocked, "b1"),
        ("4kr2/8/8/8/8/8/8/4K2R w K -", "e1g1", CastlingUnderAttack, "f8"),
        ("4r1k1/8/8/8/8/8/8/4K2R w K -", "e1h1", CastlingUnderAttack, "e8"),
        ("6k1/8/8/8/8/8/8/qR1K4 w Q -", "O-O-O", CastlingUnderAttack, "a1"),
    ] {
        let error = refusal("chess", fen, mv);
        assert_eq!((error.kind(), &*sorted(error.culprits())), (kind, culprits), "{mv} in {fen}");
    }
}

#[test]
fn each_rule_set_refuses_in_its_own_words() {
    for (name, men, mv, words) in [
        ("crazyhouse", "4k3/8/8/8/8/8/8/4K3[Pn]", "N@f3", "the pocket holds no such man"),
        ("crazyhouse", "4k3/8/8/8/8/8/8/4K3[P]", "P@a8", "a pawn cannot be dropped on rank 1 or 8"),
        ("antichess", "8/8/8/3p4/4P3/8/8/8", "e4e5", "a capture is compulsory: the pawn on e4 can go to d5"),
        ("atomic", "4k3/8/8/8/8/8/3n4/3QK3", "d1d2", "would explode one's own king"),
        ("atomic", "4k3/8/8/8/8/8/3n4/4K3", "e1d2", "would explode one's own king"),
        ("racing-kings", "8/8/8/8/8/8/k7/6RK", "g1g2", "no move may give check"),
        ("three-symbol", "r6k/1P6/8/8/8/8/8/4K3", "b7a8q", "a promotion that captures"),
    ] {
        let error = refusal(name, &format!("{men} w - -"), mv);
        assert_eq!(error.kind(), Refused, "{mv} in {name} {men}");
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn an_ambiguous_move_names_its_rival() {
    for (name, mv, rival, words) in [
        ("unambiguous", "g1f3", (Role::Pawn, Square::F2, Square::F3), "the pawn on f2 can go to f3"),
        ("three-symbol", "g1f3", (Role::Knight, Square::B1, Square::C3), "the knight on b1 can go to c3"),
    ] {
        let error = refusal(name, &start(name).fen(), mv);
        assert_eq!(error.refusal().unwrap().rival(), Some(rival));
        assert!(error.to_string().ends_with(words), "{error}");
    }
}

#[test]
fn whatever_a_player_tries_has_a_reason() {
    for position in POSITIONS.iter().step_by(5) {
        let steps =
            position.view().ours().iter().flat_map(|from| SquareSet::ALL.iter().map(move |to| (from, to)));
        let attempts = steps
            .map(|(from, to)| position.find_move(from, to, None))
            .chain(CastlingSide::ALL.map(|side| position.find_castling(side)))
            .chain(SquareSet::ALL.iter().map(|to| position.find_drop(Role::Pawn, to)));
        for error in attempts.filter_map(Result::err) {
            assert_eq!(error.kind() == Refused, error.refusal().is_some(), "{error:?} in {position:?}");
            if matches!(
                error.kind(),
                Blocked | Pinned | InCheck | IntoCheck | PoleAttacked | CastlingUnderAttack
            ) {
                assert!(!error.culprits().is_empty(), "{error:?} in {position:?}");
            }
        }
    }
}

#[test]
fn racing_kings_refuses_a_shuffled_start() {
    let mut rank = BackRanks::ORTHODOX.of(Color::White);
    rank.swap(3, 4);
    let error = variant("racing-kings").start_from(BackRanks::new(rank, rank)).unwrap_err();
    assert!(error.to_string().contains("its own start"), "{error}");
}
