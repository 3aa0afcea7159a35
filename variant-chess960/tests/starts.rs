//! Numbers, letters and positions.

use variant_chess960::{CastlingKind, CastlingSide, Color, DoubleStart, Role, Start, StartErrorKind};
use variant_core::{Chess, Variant};

#[test]
fn numbers_follow_scharnagl() {
    let known = [(0, "BBQNNRKR"), (383, "NRKRNQBB"), (518, "RNBQKBNR"), (587, "QRNKBRNB"), (959, "RKRNNQBB")];
    for (number, letters) in known {
        assert_eq!(Start::new(number).unwrap().to_string(), letters);
    }
    assert_eq!(Start::new(960), Start::new(0));
    assert_eq!(format!("{:>9}", Start::ORTHODOX), " RNBQKBNR");
}

#[test]
fn of_all_ranks_exactly_the_960_are_accepted() {
    let ranks = (0..6usize.pow(8))
        .map(|code| std::array::from_fn(|file| Role::ALL[code / 6usize.pow(file as u32) % 6]));
    let mut accepted = Vec::new();
    for rank in ranks {
        if let Ok(start) = Start::from_back_rank(rank) {
            assert_eq!(start.back_rank(), rank);
            accepted.push(start);
        }
    }
    accepted.sort();
    assert!(accepted.into_iter().eq(Start::all()));
}

#[test]
fn every_start_survives_text_and_position() {
    for start in Start::all() {
        assert_eq!(start.to_string().to_lowercase().parse(), Ok(start));
        assert_eq!(format!(" {:03} ", start.number()).parse(), Ok(start));
        for variant in ["chess", "sphere/ambiguous", "cylinder/crazyhouse", "three-check"] {
            let position = variant.parse::<Variant>().unwrap().start_from(start).unwrap();
            assert_eq!(Start::from_position(&position), Ok(start));
        }
    }
}

#[test]
fn a_refused_text_names_the_broken_rule() {
    use StartErrorKind::*;
    for (text, kind, words) in [
        ("961", OutOfRange, "0 to 959"),
        ("-1", OutOfRange, "0 to 959"),
        ("99999999999999999999", OutOfRange, "0 to 959"),
        ("", Syntax, "eight letters, not 0"),
        ("RNBQKBNRR", Syntax, "eight letters, not 9"),
        ("RNBQKBRN1", Syntax, "character 9 of the start is '1'"),
        ("TSLDKLST", Syntax, "character 1 of the start is 'T'"),
        ("RN\x1bQKBNR", Syntax, r"'\u{1b}'"),
        ("RNBQQBNR", WrongPieces, "1 king, not 0"),
        ("RNBQKBRR", WrongPieces, "2 rooks, not 3"),
        ("RBNBKNQR", BishopsOnOneColor, "b- and d-files"),
        ("RRNNBBQK", KingNotBetweenRooks, "h-file"),
    ] {
        let error = text.parse::<Start>().unwrap_err();
        assert_eq!(error.kind(), kind, "{text}");
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_game_under_way_is_no_start() {
    for fen in [
        "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1",
        "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w Qkq - 0 1",
    ] {
        let error = Start::from_position(&Chess::from_fen(fen).unwrap()).unwrap_err();
        assert_eq!(error.kind(), StartErrorKind::NotAtStart, "{fen}");
    }
}

#[test]
fn each_side_can_have_its_own_start() {
    let start: DoubleStart = "383/QRNKBRNB".parse().unwrap();
    assert_eq!(Color::ALL.map(|color| start.of(color).number()), [383, 587]);
    assert_eq!(start.to_string().parse(), Ok(start));
    let position = Variant::CHESS.start_from(start).unwrap();
    assert_eq!(DoubleStart::from_position(&position), Ok(start));
    assert_eq!(Start::from_position(&position).unwrap_err().kind(), StartErrorKind::NotMirrored);
}

#[test]
fn castling_kinds_agree_with_the_moves_played() {
    for start in Start::all() {
        let mut setup = Variant::CHESS.start_from(start).unwrap().to_setup();
        let men = *setup.placement();
        setup.placement_mut().remove(men.by_role(Role::Knight) | men.bishops_and_queens());
        for side in CastlingSide::ALL {
            // The other rook may be in the way.
            let rooks = men.by_piece(Role::Rook.of(Color::White));
            let other = if side == CastlingSide::H { rooks.first() } else { rooks.last() }.unwrap();
            let mut setup = setup.clone();
            setup.placement_mut().remove(other);
            setup.set_castling_rooks(setup.castling_rooks() - other);
            let moves = Variant::CHESS.set_up(&setup).unwrap().legal_moves();
            let castling = moves.into_iter().find_map(|mv| mv.castling()).unwrap();
            let kind = match (castling.king_to(), castling.rook_to()) {
                (king, _) if king == castling.king_from() => CastlingKind::RookMoveOnly,
                (_, rook) if rook == castling.rook_from() => CastlingKind::KingMoveOnly,
                ends if ends == (castling.rook_from(), castling.king_from()) => CastlingKind::Transposition,
                _ => CastlingKind::DoubleMove,
            };
            assert_eq!(start.castling_kind(side), kind, "{start} {side}");
        }
    }
}
