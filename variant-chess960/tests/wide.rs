//! Shuffled starts for ten files, and for Seirawan chess.

use std::collections::BTreeSet;

use variant_chess960::{CapablancaStart, Start, StartErrorKind};
use variant_core::wide::prelude::*;

/// Every different order of some pieces.
fn orders(placed: &mut Vec<Role>, left: &[Role], visit: &mut impl FnMut(&[Role])) {
    if left.is_empty() {
        visit(placed);
    }
    for (index, &role) in left.iter().enumerate().filter(|&(index, role)| !left[..index].contains(role)) {
        placed.push(role);
        orders(placed, &[&left[..index], &left[index + 1..]].concat(), visit);
        placed.pop();
    }
}

#[test]
fn of_all_orders_exactly_the_48000_are_accepted() {
    let (pieces, mut accepted) = ("RNABQKBCNR".chars().filter_map(Role::from_char), BTreeSet::new());
    orders(&mut Vec::new(), &pieces.collect::<Vec<_>>(), &mut |rank| {
        accepted.extend(CapablancaStart::from_back_rank(rank.try_into().unwrap()));
    });
    assert_eq!(accepted.len(), 48_000);
    assert_eq!(accepted, CapablancaStart::all().collect());
}

/// Users of the Python and JavaScript packages store these numbers.
#[test]
fn the_order_of_the_starts_never_changes() {
    let ranks =
        [0, 1, 12_345, 30_001, 47_999].map(|number| CapablancaStart::all().nth(number).unwrap().to_string());
    assert_eq!(ranks, ["QABBCNNRKR", "AQBBCNNRKR", "NRKBBQCNAR", "AQBRCNKBRN", "RKRNNCBBAQ"]);
}

#[test]
fn a_start_survives_text_and_position() {
    let variants =
        ["caparandom", "cylinder/capahouse", "gothic"].map(|name| name.parse::<Variant>().unwrap());
    for (start, variant) in CapablancaStart::all().step_by(37).zip(variants.iter().cycle()) {
        assert_eq!(start.to_string().to_lowercase().parse(), Ok(start));
        let position = variant.start_from(start).unwrap();
        assert_eq!(position.castling_rooks().len(), 4);
        assert_eq!(CapablancaStart::from_position(&position), Ok(start));
        let later = position.after_unchecked(position.parse_uci("a2a3").unwrap());
        assert_eq!(CapablancaStart::from_position(&later).unwrap_err().kind(), StartErrorKind::NotAtStart);
    }
}

#[test]
fn a_pawn_is_protected_if_an_enemy_in_its_place_could_be_taken() {
    let variant: Variant = "capablanca".parse().unwrap();
    for start in CapablancaStart::all().step_by(97) {
        let is_protected = |&file: &File| {
            let (mut setup, square) =
                (variant.start_from(start).unwrap().to_setup(), Square::new(file, Rank::Second));
            setup.placement_mut().put(square, Role::N.of(Color::Black));
            variant.set_up(&setup).unwrap().legal_moves().iter().any(|mv| mv.to() == square)
        };
        assert_eq!(start.protects_every_pawn(), variant.board().files().iter().all(is_protected), "{start}");
    }
}

#[test]
fn a_draw_reaches_each_start_from_one_number() {
    let drawn: BTreeSet<_> =
        (48_000..96_000).map(|number| CapablancaStart::random(|| number).unwrap()).collect();
    assert_eq!(drawn.len(), 48_000);
    assert!(CapablancaStart::random(|| u32::MAX).is_err());
    assert!(
        (0..20)
            .all(|number| CapablancaStart::random_protected(|| number * 7919).unwrap().protects_every_pawn())
    );
}

#[test]
fn an_error_names_the_broken_rule() {
    for (letters, words) in [
        ("RNBQKBNR", "ten letters, not 8"),
        ("RNABQKBCNP", "character 10"),
        ("RNABQKBANR", "a start has 1 archbishop, not 2"),
        (
            "RNABQKBCNR",
            "the queen and the archbishop must stand on opposite colours, not on the e- and c-files",
        ),
        ("RNBQBKACNR", "the bishops must stand on opposite colours"),
        ("KRRNNBBQAC", "between the rooks"),
    ] {
        let error = letters.parse::<CapablancaStart>().unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn seirawan_chess_takes_every_chess960_start() {
    let variant: Variant = "Seirawan960".parse().unwrap();
    for start in Start::all() {
        let position = variant.start_from(start).unwrap();
        assert!(position.fen().contains(&format!("/{start}[EHeh] w KQ")), "{position}");
        assert_eq!((position.to_setup().gates().len(), position.castling_rooks().len()), (16, 4));
    }
}

#[test]
fn a_back_rank_with_a_gap_cannot_be_shuffled() {
    assert!("janggi".parse::<Variant>().unwrap().start_from(Start::new(0).unwrap()).is_err());
}
