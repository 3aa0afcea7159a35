//! The library against the model, on every board and rule set, along random games and from sparse positions.

use variant_core::prelude::*;
use variant_core::{BackRanks, Mark};

use crate::model::{self, Ending, Kind, Rules, Side};
use crate::random::{self, check, check_lines};
use crate::support::{color, from_model, sorted, variant, walk};

#[test]
fn the_flat_board_agrees() {
    assert_board_agrees(model::Board::Flat);
}

#[test]
fn the_cylinder_agrees() {
    assert_board_agrees(model::Board::Cylinder);
}

#[test]
fn the_sphere_agrees() {
    assert_board_agrees(model::Board::Sphere);
}

fn assert_board_agrees(board: model::Board) {
    check_lines(model::Variant::all().filter(|variant| variant.board == board), 2, |line| {
        for (model, position) in walk(&line) {
            let moves = model.legal_moves();
            assert_eq!(position.fen(), model.fen());
            assert_eq!(sorted(position.legal_moves()), sorted(&moves), "moves of {model:?}");
            assert_same_ending(&model, &position);
            assert_same_dangers(&model, &position);
            assert_same_null_move(&model, &position);
            // The model takes long over each move's mark, so each position tries another third of its moves.
            for mv in moves.into_iter().skip(position.key().to_bits() as usize % 3).step_by(3) {
                assert_same_move(&model, &position, mv);
            }
        }
    });
}

fn assert_same_ending(model: &model::Position, position: &Position) {
    let ending = position.outcome().map(|outcome| {
        let winner = Side::BOTH.into_iter().find(|&side| outcome.winner() == Some(color(side)));
        match (outcome.reason(), winner) {
            (Reason::Checkmate, Some(winner)) => Ending::Checkmate { winner },
            (Reason::Stalemate, None) => Ending::Stalemate,
            (Reason::InsufficientMaterial, None) => Ending::InsufficientMaterial,
            (Reason::Rule(_) | Reason::Stalemate, winner) => Ending::Special { winner },
            _ => panic!("{outcome} in {model:?}"),
        }
    });
    assert_eq!(ending, model.ending(), "outcome of {model:?}");
    for side in Side::BOTH.into_iter().filter(|_| ending.is_none()) {
        let can_win = position.can_win(color(side));
        assert_ne!(Some(!can_win), model.can_win(side), "can {side:?} win {model:?}");
    }
}

fn assert_same_dangers(model: &model::Position, position: &Position) {
    assert_eq!(sorted(position.checkers()), sorted(model.checkers(model.turn)), "checkers of {model:?}");
    let king_is_royal = model.rules != Rules::Antichess && model.count(model.turn, Kind::King) == 1;
    let pinned = if king_is_royal { model.pinned() } else { Vec::new() };
    assert_eq!(sorted(position.pinned()), sorted(pinned), "pinned men of {model:?}");
}

fn assert_same_null_move(model: &model::Position, position: &Position) {
    let mut passed = *position;
    let no_move_decides = matches!(model.rules, Rules::Ambiguous | Rules::Antichess);
    let is_won = no_move_decides && model.legal_moves().is_empty();
    let allowed = !model.is_in_check(model.turn) && model.own_ending().is_none() && !is_won;
    assert_eq!(passed.play_null().is_ok(), allowed, "null move in {model:?}");
    assert_eq!(passed.fen(), if allowed { model.pass().fen() } else { model.fen() });
}

fn assert_same_move(model: &model::Position, position: &Position, expected: model::Move) {
    let mv = position.parse_uci(&expected.to_string()).unwrap();
    let (model_after, after) = (model.after(expected), position.after(mv).unwrap());
    assert_eq!(after.fen(), model_after.fen(), "{mv} in {model:?}");

    let mark =
        model.mark(expected).map(|mark| if mark == model::Mark::Mate { Mark::Mate } else { Mark::Check });
    assert_eq!(after.mark(), mark, "mark of {mv} in {model:?}");
    assert_eq!(position.gives_check(mv), model_after.is_in_check(model_after.turn), "{mv} in {model:?}");

    assert_eq!(mv.role().to_char(), model.moving_kind(expected).letter());
    assert_eq!(mv.from().map(Square::index), expected.from().map(model::Square::index));
    assert_eq!(mv.to().index(), expected.to().index());
    assert_eq!(mv.is_en_passant(), model.victim(expected).is_some_and(|victim| victim != expected.to()));

    let letter = |position: &model::Position, square| position.at(square).map(model::Man::letter);
    let expected_changes = model::Square::all()
        .map(|square| (square.index(), letter(model, square), letter(&model_after, square)))
        .filter(|(_, before, after)| before != after);
    let changes = position.changes(mv).map(|change| {
        (change.square().index(), change.before().map(Piece::to_char), change.after().map(Piece::to_char))
    });
    assert!(changes.eq(expected_changes), "changes of {mv} in {model:?}");
}

#[test]
fn attackers_agree_under_any_occupancy() {
    for board in model::Board::ALL {
        let positions = random::sparse(model::Variant { board, rules: Rules::Extinction });
        check(board.name(), 30, (positions, proptest::num::u64::ANY), |(mut model, kept)| {
            let position = from_model(&model);
            let occupied = position.placement().occupied() & SquareSet::from_bits(kept);
            for square in model::Square::all().filter(|square| kept >> square.index() & 1 == 0) {
                model.lift(square);
            }
            for (target, square) in model::Square::all().zip(SquareSet::ALL) {
                for side in Side::BOTH {
                    let attackers = position.view().attackers_with(square, color(side), occupied);
                    assert_eq!(
                        sorted(attackers),
                        sorted(model.attackers(target, side)),
                        "{square} in {model:?}"
                    );
                }
            }
        });
    }
}

#[test]
fn the_same_arrangements_are_valid() {
    for variant in model::Variant::all() {
        check(&variant.to_string(), 60, random::arrangement(variant), |model| {
            let read = self::variant(&variant.to_string()).parse_fen(&model.fen());
            assert_eq!(read.is_ok(), model.is_valid(), "{read:?}");
        });
    }
}

#[test]
fn starts_agree() {
    let roles =
        |rank: &str| std::array::from_fn(|file| Role::from_char(rank.as_bytes()[file].into()).unwrap());
    for model_variant in model::Variant::all() {
        let variant = variant(&model_variant.to_string());
        let orthodox = model::Position::start(model_variant, "RNBQKBNR", "RNBQKBNR");
        assert_eq!(variant.start().unwrap().fen(), orthodox.fen());
        if model_variant.rules != Rules::RacingKings {
            let start = variant.start_from(BackRanks::new(roles("QRNKBRNB"), roles("NRKRNQBB"))).unwrap();
            assert_eq!(start.fen(), model::Position::start(model_variant, "QRNKBRNB", "NRKRNQBB").fen());
        }
    }
}
