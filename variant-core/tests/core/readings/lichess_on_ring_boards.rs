//! The Lichess variants on the cylinder and the sphere.

use super::*;

#[test]
fn antichess_captures_over_seam_and_poles_are_compulsory() {
    assert_eq!(sorted(position("cylinder/antichess", "8/8/8/8/7p/P7/8/4K3 w - -").legal_moves()), "a3h4");
    assert_eq!(sorted(position("sphere/antichess", "8/8/8/8/8/P7/8/n3K3 w - -").legal_moves()), "e1a1");
}

#[test]
fn an_atomic_blast_takes_the_squares_that_a_king_attacks() {
    let blast = |name| after(position(name, "8/8/2k5/8/3K4/1N6/7n/n3n3 w - - 0 1"), "b3a1").fen();
    assert_eq!(blast("flat/atomic"), "8/8/2k5/8/3K4/8/7n/4n3 b - - 0 1");
    assert_eq!(blast("cylinder/atomic"), "8/8/2k5/8/3K4/8/8/4n3 b - - 0 1");
    assert_eq!(blast("sphere/atomic"), "8/8/2k5/8/3K4/8/8/8 b - - 0 1");
}

#[test]
fn atomic_kings_attack_no_pole() {
    assert!(allows("sphere/atomic", "8/8/8/8/8/8/P7/2k1K3 w - -", "e1a1"));
}

#[test]
fn touching_atomic_kings_may_cross_an_attacked_pole() {
    assert!(allows("sphere/atomic", "8/8/8/2r5/8/8/4k3/4K3 w - -", "e1a1"));
    assert!(!allows("sphere/atomic", "8/8/8/2r5/8/4k3/8/4K3 w - -", "e1a1"));
}

#[test]
fn only_two_bare_kings_draw_and_only_in_atomic_and_three_check() {
    for board in ["cylinder", "sphere"] {
        for rules in ["atomic", "three-check", "crazyhouse", "king-of-the-hill"] {
            let name = format!("{board}/{rules}");
            let draws = ["atomic", "three-check"].contains(&rules);
            assert_eq!(is_insufficient(&name, "8/4k3/8/8/8/8/4K3/8"), draws, "{name}");
            assert!(!is_insufficient(&name, "8/4k3/8/8/8/N7/4K3/8"), "{name}");
        }
        assert!(!is_insufficient(&format!("{board}/antichess"), "b7/8/8/8/8/8/8/B7"));
    }
}

#[test]
fn a_drop_must_close_every_route_of_a_check() {
    let fen = "4k3/8/8/8/r3K3/8/8/8[N] w - -";
    assert!(allows("flat/crazyhouse", fen, "N@c4"));
    assert!(!position("cylinder/crazyhouse", fen).legal_moves().iter().any(|mv| mv.is_drop()));
    assert!(allows("cylinder/crazyhouse", "4k3/8/8/8/r3K1P1/8/8/8[N] w - -", "N@c4"));
}

#[test]
fn the_hill_is_the_same_four_squares() {
    for name in ["cylinder/king-of-the-hill", "sphere/king-of-the-hill"] {
        let wins = |square: &Square| {
            let mut setup: Setup = "8/8/8/8/8/8/8/8 b - -".parse().unwrap();
            setup.placement_mut().put(Square::A7, Role::King.of(Color::Black));
            setup.placement_mut().put(*square, Role::King.of(Color::White));
            variant(name).set_up(&setup).is_ok_and(|position| winner(position).is_some())
        };
        assert_eq!(sorted(SquareSet::ALL.iter().filter(wins)), "d4 d5 e4 e5");
    }
}

#[test]
fn racing_kings_is_refused() {
    for name in ["cylinder/racing-kings", "sphere/racing-kings"] {
        let error = name.parse::<Variant>().unwrap_err();
        assert!(error.to_string().contains("would start side by side"), "{error}");
    }
    let paired = Variant::new(AnyBoard::from(Sphere), *start("racing-kings").rules());
    assert!(paired.start().unwrap_err().to_string().contains("would start side by side"));
}

#[test]
fn several_routes_are_one_check() {
    let checked = after(position("sphere/three-check", "8/8/8/4k3/8/8/1K6/3R4 w - - 3+3 0 1"), "d1d5");
    assert_eq!(checked.fen(), "8/8/8/3Rk3/8/8/1K6/8 b - - 2+3 1 1");
}
