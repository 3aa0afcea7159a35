//! What one player may do, and taking moves back.

use variant_core::GameErrorKind::*;
use variant_core::prelude::*;

use crate::support::{game, start, uci};

#[test]
fn a_player_cannot_act_for_the_other() {
    let mut game = game(start("chess"), &"g1f3 g8f6 f3g1 f6g8 ".repeat(2));
    let (before, mv) = (game.clone(), uci(&game, "e2e4"));
    let mut black = game.player(Color::Black);
    let refusals = [
        black.play(mv).unwrap_err(),
        black.play_uci("e2e5".parse().unwrap()).unwrap_err(),
        black.point(Square::E4).unwrap_err(),
        black.choose(mv).unwrap_err(),
        black.claim(Claim::Threefold, None).unwrap_err(),
    ];
    assert_eq!(refusals.map(|error| error.kind()), [OutOfTurn(Color::White); 5]);
    assert_eq!(game, before);

    game.player(Color::Black).offer_draw().unwrap();
    assert_eq!(game.player(Color::Black).accept_draw().unwrap_err().kind(), NoDrawOffer);
    game.player(Color::White).decline_draw().unwrap();
    game.player(Color::Black).resign().unwrap();
    assert_eq!(game.outcome(), Some(Outcome::win(Color::White, Reason::Resignation)));
}

#[test]
fn the_chooser_alone_sees_and_sends_the_choices() {
    let mut game = game(start("ambiguous"), "");
    game.player(Color::White).play_uci("g1f3".parse().unwrap()).unwrap();
    let origins =
        |color| game.view_for(color).destinations().iter().map(|(from, _)| from).collect::<Vec<_>>();
    assert_eq!(Color::ALL.map(origins), [vec![], vec![Square::G1, Square::F2]]);
    assert!(game.player(Color::White).play_uci("g1f3".parse().unwrap()).is_err());
    game.player(Color::Black).play_uci("f2f3".parse().unwrap()).unwrap();
    assert_eq!(game.moves().len(), 1);
}

#[test]
fn a_players_whole_last_turn_is_taken_back() {
    for (name, moves, left) in [
        ("chess", "e2e4 e7e5 g1f3", [Some(2), Some(1)]),
        ("chess", "e2e4", [Some(0), None]),
        ("duck", "e2e4,e4d5 e7e5,e5a3 g1f3", [Some(4), Some(2)]),
        ("progressive", "e2e4 e7e5,g8f6 a2a3,a3a4,a4a5", [Some(3), Some(1)]),
    ] {
        let take_back = |color| {
            let mut game = game(start(name), moves);
            game.take_back(color).ok().map(|()| game.moves().len())
        };
        assert_eq!(Color::ALL.map(take_back), left, "{moves}");
    }
    let mut game = game(start("ambiguous"), "e2e4 e7e5");
    game.point(Square::F3).unwrap();
    game.take_back(Color::White).unwrap();
    assert_eq!((game.moves().len(), game.pointed()), (2, None));

    game.resign(Color::White).unwrap();
    assert!(matches!(game.take_back(Color::White).unwrap_err().kind(), GameOver(_)));
}
