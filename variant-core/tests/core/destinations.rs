//! Where men can be dragged to, in turn and out of it.

use std::collections::BTreeSet;

use variant_core::prelude::*;

use crate::support::{EVERY_VARIANT, position, sorted};

#[test]
fn the_destinations_are_the_legal_moves() {
    let over_seam = position("cylinder", "4k3/8/8/8/8/8/8/1R4K1 w Q -");
    for position in EVERY_VARIANT.iter().chain([&over_seam]) {
        let (all, mut found) = (position.destinations(), BTreeSet::new());
        for (from, to) in all.iter().flat_map(|(from, targets)| targets.iter().map(move |to| (from, to))) {
            let promotions = Role::ALL.map(Some).into_iter().chain([None]);
            let moves: Vec<_> =
                promotions.filter_map(|role| position.find_move(from, to, role).ok()).collect();
            assert!(!moves.is_empty(), "{from}{to} in {position:?}");
            found.extend(moves);
        }
        for role in Role::ALL {
            found.extend(all.drops(role).iter().map(|to| position.find_drop(role, to).unwrap()));
        }
        found.extend(all.unnamed_castling().iter().map(|it| position.find_castling(it.side()).unwrap()));
        found.extend(all.obstacle().iter().map(|to| position.find_obstacle(to).unwrap()));
        assert_eq!(found, position.legal_moves().into_iter().collect(), "{position:?}");
    }
}

#[test]
fn castling_has_both_its_squares_unless_one_is_a_step() {
    let targets = |fen, king| sorted(position("chess", fen).destinations().of(king));
    assert_eq!(targets("4k3/8/8/8/8/8/3PPP2/R3K2R w KQ -", Square::E1), "a1 c1 d1 f1 g1 h1");
    assert_eq!(targets("4k3/8/8/8/8/8/5PPP/5RKR w H -", Square::G1), "");
    assert_eq!(targets("4k3/8/8/8/8/8/4PPP1/4BK1R w H -", Square::F1), "g1 h1");
}

#[test]
fn any_reply_could_have_been_a_premove() {
    let is_plain = |it: &&Position| !it.rules().settings().has_long_turns();
    for position in EVERY_VARIANT.iter().filter(is_plain).step_by(7) {
        let premoves = position.premoves();
        for after in position.legal_moves().into_iter().map(|mv| position.after_unchecked(mv)) {
            let replies = after.destinations();
            let has_all = replies.iter().all(|(from, targets)| (targets - premoves.of(from)).is_empty());
            let has_drops =
                Role::ALL.iter().all(|&role| (replies.drops(role) - premoves.drops(role)).is_empty());
            assert!(has_all && has_drops, "{position:?} {after:?}");
        }
    }
}

#[test]
fn premoves_go_by_movement_alone() {
    let start = position("fog-of-war", "r3k3/p7/8/8/8/8/8/4K3 w q -");
    let premoves = start.premoves();
    assert_eq!(sorted(premoves.of(Square::E8)), "a8 c8 d7 d8 e7 f7 f8");
    assert_eq!((premoves.of(Square::A8).len(), premoves.of(Square::E1)), (14, SquareSet::EMPTY));
    assert_eq!(position("fog-of-war", "r3k3/p7/Q7/8/8/8/8/4K3 w q -").premoves(), premoves);
}
