//! Nothing that a player in fog is told depends on what that player cannot see.

use variant_core::prelude::*;
use variant_core::{BackRanks, Rank, UciStyle};

use crate::support::{after, dice, game, position, sorted, start, variant};

/// All that a player can learn: the sight, and on the player's turn the answer to every try at a move or a claim.
fn answers(position: &Position, player: Color) -> Vec<String> {
    let mut answers = vec![format!("{:?} {}", position.sight(player), position.sight(player))];
    if position.turn() == player {
        let mut game = Game::new(*position);
        let text = |mv| position.uci(mv, UciStyle::Orthodox).unwrap();
        answers.push(sorted(position.legal_moves().into_iter().map(text)));
        let origins = position.placement().by_color(player) | Square::D5;
        for (from, to) in origins.iter().flat_map(|from| SquareSet::ALL.iter().map(move |to| (from, to))) {
            answers.push(format!("{:?}", position.find_move(from, to, None)));
        }
        answers.extend(CastlingSide::ALL.map(|side| format!("{:?}", position.find_castling(side))));
        answers.push(format!("{:?} {:?}", game.claim(Claim::FiftyMoves), position.mark()));
    }
    answers
}

/// Another position in which hidden men have moved, come or gone, if it looks the same to the player.
fn twin(position: &Position, player: Color, seed: u64) -> Option<Position> {
    let (mut setup, hidden) = (position.to_setup(), !position.visible_squares(player));
    let inner = hidden - SquareSet::rank(Rank::First) - SquareSet::rank(Rank::Eighth);
    for square in hidden - position.placement().by_role(Role::King) {
        match dice(&[seed, square.index() as u64], 24) {
            0..3 => setup.placement_mut().remove(square),
            3 if inner.contains(square) => setup.placement_mut().put(square, Role::Pawn.of(!player)),
            4 => setup.placement_mut().put(square, Role::Queen.of(!player)),
            _ => {}
        }
    }
    setup.set_halfmove_clock(dice(&[seed], 140) as u32);
    let (twin, _) = position.variant().repair(&setup).ok()?;
    let looks = |position: &Position| {
        let seen = position.visible_squares(player);
        (seen, seen.iter().map(|square| position.piece_at(square)).collect::<Vec<_>>())
    };
    (looks(&twin) == looks(position) && twin.placement() != position.placement()).then_some(twin)
}

#[test]
fn positions_that_look_the_same_give_the_same_answers() {
    let ranks = ["RNBQKBNR", "RKBBNNQR", "QRKRBBNN"]
        .map(|rank| std::array::from_fn(|file| Role::from_char(rank.as_bytes()[file].into()).unwrap()));
    let mut twins = 0;
    for (board, rank) in
        ["flat", "cylinder", "sphere"].into_iter().flat_map(|board| ranks.map(|rank| (board, rank)))
    {
        let mut position =
            variant(&format!("{board}/fog-of-war")).start_from(BackRanks::new(rank, rank)).unwrap();
        for ply in 0..60 {
            let seed = position.key().to_bits();
            let player = if ply % 5 == 0 { !position.turn() } else { position.turn() };
            if let Some(twin) = (0..8).find_map(|attempt| twin(&position, player, seed ^ attempt)) {
                for (one, other) in answers(&position, player).iter().zip(answers(&twin, player)) {
                    assert_eq!(*one, other, "{position:?} and {twin}");
                }
                twins += 1;
            }
            // Kings and rooks stay, so that castling is tried in many positions.
            let mut moves = position.legal_moves();
            moves.retain(|mv| {
                !matches!(mv.role(), Role::King | Role::Rook)
                    && position.view().captured(mv) != Some(Role::King)
            });
            let Some(&mv) = moves.get(dice(&[seed], moves.len().max(1))) else { break };
            position.play(mv).unwrap();
        }
    }
    assert!(twins > 300, "only {twins} pairs looked the same");
}

#[test]
fn a_refusal_names_no_hidden_man() {
    let position = position("fog", "4k3/8/8/3p4/8/3P4/4p3/3Q3K w - - 0 1");
    let words = |from, to| position.find_move(from, to, None).unwrap_err().to_string();
    assert_eq!(words(Square::D1, Square::D7), "the way of the queen from d1 to d7 is blocked on d3");
    let position = crate::support::position("fog", "4k3/8/8/8/4p3/8/4P3/7K w - - 0 1");
    assert_eq!(
        position.find_move(Square::E2, Square::E4, None).unwrap_err().to_string(),
        "the way of the pawn from e2 to e4 is blocked"
    );
}

#[test]
fn a_castling_rook_sees_its_square_only_if_it_is_free() {
    let sees_d1 = |fen| position("fog", fen).visible_squares(Color::White).contains(Square::D1);
    assert!(sees_d1("4k3/8/8/8/8/8/8/RK6 w Q - 0 1") && !sees_d1("4k3/8/8/8/8/8/8/RK1n4 w Q - 0 1"));
}

#[test]
fn only_the_player_who_can_take_en_passant_sees_it() {
    let position = after(start("fog"), "e2e4 a7a6 e4e5 d7d5");
    assert_eq!(
        position.sight(Color::White).fen(),
        "????????/????????/p??2???/?1?pP??1/4?3/4?3/PPPP1PPP/RNBQKBNR w KQ d6 0 3"
    );
    assert!(position.sight(Color::Black).fen().ends_with(" w kq - 0 3"));
}

#[test]
fn a_history_has_only_the_players_own_moves() {
    let history = |name, moves| game(start(name), moves).history_for(Color::White).collect::<Vec<_>>();
    assert_eq!(history("fog", "e2e3 h7h6 d2d3"), history("fog", "e2e3 g8f6 d2d3"));
    assert_ne!(history("chess", "e2e3 h7h6 d2d3")[2].0, history("chess", "e2e3 g8f6 d2d3")[2].0);
    assert_eq!(sorted(history("fog", "e2e3 h7h6 d2d3").iter().filter_map(|(mv, _)| *mv)), "d2d3 e2e3");
}
