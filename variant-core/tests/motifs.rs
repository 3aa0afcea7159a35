//! Every term, with a scene that has it, a near miss, and a ring-board scene that the flat board judges otherwise.
//!
//! A scene is the side to move, the men, and after a slash any moves. The expectations are model-labelled.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use variant_core::motifs::{self, Motif, Term};
use variant_core::{Color, Game, Move, Piece, Position, Setup, Square, SquareSet, Variant};

/// The game of a scene, if it is legal in the variant.
fn play(variant: &str, scene: &str) -> Option<Game> {
    let (men, moves) = scene.split_once('/').unwrap_or((scene, ""));
    let mut setup = Setup::default();
    setup.set_turn(if men.starts_with('w') { Color::White } else { Color::Black });
    for man in men.split_whitespace().skip(1) {
        let piece = Piece::from_char(man.chars().next().unwrap()).unwrap();
        setup.placement_mut().put(man[1..].parse().unwrap(), piece);
    }
    let mut game = Game::new(variant.parse::<Variant>().unwrap().parse_fen(&setup.to_string()).ok()?);
    for text in moves.split_whitespace() {
        game.record(game.position().parse_uci(text).ok()?).ok()?;
    }
    Some(game)
}

/// The motifs of the last position, of the last move and of the whole game.
fn all_motifs(game: &Game) -> Vec<Motif> {
    let mut found = motifs::of_position(game.position());
    if let ([.., before, _], [.., last]) = (game.positions(), game.moves()) {
        found.extend(motifs::of_move(before, *last).unwrap());
    }
    found.extend(motifs::of_game(game).into_iter().map(|(_, motif)| motif));
    found
}

/// What is said after the term's name, for each time that it occurs.
fn said(term: Term, variant: &str, scene: &str) -> Option<String> {
    let found = all_motifs(&play(variant, scene)?).into_iter().filter(|motif| motif.term() == term);
    Some(found.map(|motif| motif.to_string().split_off(term.name().len() + 2)).collect::<Vec<_>>().join("; "))
}

#[track_caller]
fn expect(term: Term, variant: &str, scene: &str, words: &str) {
    assert_eq!(said(term, variant, scene).as_deref(), Some(words), "{term} in {variant}: {scene}");
}

macro_rules! terms {
    ($($test:ident: $term:ident $(on $home:ident)? {
        has $scene:literal => $words:literal,
        misses $miss:literal,
        $board:ident $ring:literal => $ring_words:literal,
    })+) => {
        $(#[test]
        fn $test() {
            let home = [$(stringify!($home),)? "flat"][0];
            expect(Term::$term, home, $scene, $words);
            expect(Term::$term, home, $miss, "");
            expect(Term::$term, stringify!($board), $ring, $ring_words);
            assert_ne!(said(Term::$term, "flat", $ring).as_deref(), Some($ring_words), "the board must matter");
        })+

        #[test]
        fn every_term_has_its_test() {
            assert_eq!(Vec::from_iter(Term::all()), [$(Term::$term),+]);
        }
    };
}

terms! {
    en_prise: EnPrise {
        has "w Ke1 Nf3 ke8 pe5" => "Black e5, attacked from f3",
        misses "w Ke1 Nf3 ke8 pe5 pd6",
        cylinder "w Ke1 Nh3 ke8 pa5" => "Black a5, attacked from h3",
    }
    absolute_pin: AbsolutePin {
        has "w Ke1 Nc3 ke8 bb4" => "Black b4 on c3, then e1",
        misses "w Ke1 Nc3 Pd2 ke8 bb4",
        sphere "w Kc1 Ra5 Pa2 ne8 ke6" => "White a5 on e8, then e6",
    }
    relative_pin: RelativePin {
        has "w Ke1 Bg5 kh8 nf6 qd8" => "White g5 on f6, then d8",
        misses "w Ke1 Bg5 ke8 nf6 nd8",
        cylinder "w Ke1 Bg3 ke8 na5 nb6" => "White g3 on a5, then b6",
    }
    unpinning: Unpinning {
        has "w Ke1 Nc3 ke8 bb4 / e1f1" => "White c3",
        misses "w Ke1 Nc3 ke8 bb4 / e1d2",
        cylinder "w Kg2 Na4 ke8 bb5 / g2g1" => "White a4",
    }
    absolute_skewer: AbsoluteSkewer {
        has "b Ka1 Re1 ke5 qe8" => "White e1 on e5, then e8",
        misses "b Ka1 Re1 ke5 Ne8",
        sphere "b Kd1 Ra5 ka8 qe7" => "White a5 on a8, then e7",
    }
    relative_skewer: RelativeSkewer {
        has "w Kh1 Bb2 ka8 qe5 rg7" => "White b2 on e5, then g7",
        misses "w Kh1 Bb2 ka8 re5 qg7",
        cylinder "w Kd1 Bg3 ke8 qh4 rb6" => "White g3 on h4, then b6",
    }
    x_ray: XRay {
        has "w Kh1 Rd1 Nd7 kh8 pd5" => "White d1 through d5, then d7",
        misses "w Kh1 Rd1 Nd7 kh8 Pd5",
        sphere "w Kc1 Ba7 Nf8 kh5 nb8" => "White a7 through b8, then f8",
    }
    fork: Fork {
        has "w Ke1 Pe4 ke8 nd5 nf5" => "White e4 on d5 f5",
        misses "w Ke1 Pe4 ke8 nd5 Nf5",
        cylinder "w Ke1 Pa4 ke8 nb5 nh5" => "White a4 on b5 h5",
    }
    fork_check: ForkCheck {
        has "b Ke1 Nc7 ke8 ra8" => "White c7 on a8 e8",
        misses "b Kd1 Nc7 kf8 qe8 ra8",
        sphere "b Ke1 Nb8 ke8 rg8" => "White b8 on e8 g8",
    }
    family_check: FamilyCheck {
        has "b Kh2 Nc7 ke8 ra8 qe6" => "White c7 on e6 a8 e8",
        misses "b Kh2 Nc7 ke8 ra8 re6",
        sphere "b Kh2 Nb8 ke8 rg8 qa6" => "White b8 on a6 e8 g8",
    }
    double_attack: DoubleAttack {
        has "w Ke1 Bc4 Ng5 ke8 pf7" => "White c4 g5 on f7",
        misses "w Ke1 Bc4 Ng5 Pd5 ke8 pf7",
        cylinder "w Ke1 Pb4 Ph4 ke8 na5" => "White b4 h4 on a5",
    }
    double_check: DoubleCheck {
        has "w Ka1 Re1 Ne4 ke8 / e4f6" => "White e1 f6 on e8",
        misses "w Ka1 Re1 Ne4 ke8 / e4c5",
        sphere "b Kc2 Re1 Nb8 ke8" => "White e1 b8 on e8",
    }
    check_along_several_routes: CheckAlongSeveralRoutes on cylinder {
        has "b Kc3 Ra1 ke1" => "White a1 on e1, 2 routes",
        misses "b Kc3 Ra1 Nh1 ke1",
        sphere "b Kc3 Ra1 ke1" => "White a1 on e1, 4 routes",
    }
    discovered_attack: DiscoveredAttack {
        has "w Kh1 Rd1 Nd4 kh8 qd8 / d4f5" => "White d1 on d8",
        misses "w Kh1 Rd1 Nd4 Pd5 kh8 qd8 / d4f5",
        cylinder "w Kd1 Bg3 Ph4 ke8 rb6 / h4h5" => "White g3 on b6",
    }
    discovered_check: DiscoveredCheck {
        has "w Ka1 Re1 Ne4 ke8 / e4c5" => "White e1 on e8",
        misses "w Ka1 Re1 Pe4 ke8 / e4e5",
        sphere "w Kc1 Ra5 Na7 Pa2 ke7 / a7b5" => "White a5 on e7",
    }
    back_rank_mate: BackRankMate {
        has "w Kg1 Rd1 kg8 pf7 pg7 ph7 / d1d8" => "White d8 on g8",
        misses "w Kg6 Rd1 kg8 / d1d8",
        cylinder "b Kg1 Rd8 kh8 pg7 ph7 pa7 bg8" => "White d8 on h8",
    }
    smothered_mate: SmotheredMate {
        has "w Kg1 Ng5 kh8 rg8 pg7 ph7 / g5f7" => "White f7 on h8",
        misses "w Kg1 Ng5 Bb1 kh8 rg8 pg7 / g5f7",
        cylinder "b Kg1 Nb7 kh8 rg8 ra8 pg7 ph7 pa7" => "White b7 on h8",
    }
    forced_move: ForcedMove {
        has "b Kc1 Rg1 kh8" => "Black h8 to h7",
        misses "b Kc1 Rf1 kh8",
        cylinder "b Kc1 Rg1 kh8" => "",
    }
    forcing_move: ForcingMove {
        has "w Ke1 Ra1 ke8 / a1a8" => "White a1 to a8",
        misses "w Ke1 Ra1 ke8 / a1a7",
        cylinder "w Ke1 Ng4 ka8 / g4h6" => "White g4 to h6",
    }
    exchange: Exchange {
        has "w Ke1 Pe4 ke8 pd5 pc6 / e4d5 c6d5" => "White d5",
        misses "w Ke1 Pe4 Pb5 ke8 pd5 pc6 / e4d5 c6b5",
        cylinder "w Ke1 Ph4 ke8 pa5 ph6 / h4a5 h6a5" => "White a5",
    }
    won_exchange: WonExchange {
        has "w Ke1 Nc3 ke8 rd5 pc6 / c3d5 c6d5" => "White d5, by 2 points",
        misses "w Ke1 Nc3 ke8 bd5 pc6 / c3d5 c6d5",
        sphere "w Kd2 Nb8 kf7 qg8 / b8g8 f7g8" => "White g8, by 6 points",
    }
    lost_exchange: LostExchange {
        has "w Ke1 Rd1 ke8 nd5 pc6 / d1d5 c6d5" => "White d5, by 2 points",
        misses "w Ke1 Rd1 ke8 rd5 pc6 / d1d5 c6d5",
        cylinder "w Ke1 Qa1 ke8 pa5 ph6 / a1a5 h6a5" => "White a5, by 8 points",
    }
    under_promotion: UnderPromotion {
        has "w Ke1 Pb7 kh6 / b7b8n" => "White b7 to b8",
        misses "w Ke1 Pb7 kh6 / b7b8q",
        cylinder "w Ke1 Ph7 ke6 ra8 / h7a8r" => "White h7 to a8",
    }
    perpetual_check: PerpetualCheck {
        has "w Ka1 Qh5 kg8 pg7 / h5e8 g8h7 e8h5 h7g8" => "White h5 e8 on h7 g8",
        misses "w Ka1 Qh5 kg8 pg7 / h5e8 g8h7 e8e7 h7g8 e7h4 g8f8 h4h5 f8g8",
        cylinder "w Ke1 Rd7 kh8 / d7d8 h8a7 d8d7 a7h8" => "White d7 d8 on a7 h8",
    }
    passed_pawn: PassedPawn {
        has "w Ke1 Pd5 ke8 pe5 pf7 Pf2" => "White d5",
        misses "w Ke1 Pd5 ke8 pe6",
        cylinder "w Ke1 Pa4 ke8 ph6" => "",
    }
    isolated_pawn: IsolatedPawn {
        has "w Ke1 Pa2 Pc2 Pd2 ke8" => "White a2",
        misses "w Ke1 Pa2 Pb6 ke8",
        cylinder "w Ke1 Pa2 Ph2 ke8" => "",
    }
    isolated_centre_pawn: IsolatedCentrePawn {
        has "w Ke1 Pd4 Pf2 ke8" => "White d4",
        misses "w Ke1 Pd3 Pf2 ke8",
        sphere "b Kh2 Pd4 Pe7 ka5 ra8 / a8e7" => "White d4",
    }
    backward_pawn: BackwardPawn {
        has "w Ke1 ke8 pd6 pe5" => "Black d6",
        misses "w Ke1 ke8 pd6 pe6",
        cylinder "w Ke1 Pa2 Ph4 ke8" => "White a2",
    }
    doubled_pawns: DoubledPawns {
        has "w Ke1 Pc2 Pc4 ke8" => "White c2 c4",
        misses "w Ke1 Pc2 pc4 ke8",
        cylinder "w Ke1 Pa2 Ph2 ke8 na3 / h2a3" => "White a2 a3",
    }
    doubled_isolated_pawns: DoubledIsolatedPawns {
        has "w Ke1 Pc2 Pc3 Pa2 ke8" => "White c2 c3",
        misses "w Ke1 Pc2 Pc3 Pb2 ke8",
        cylinder "w Ke1 Pa2 Pa3 Ph2 ke8" => "",
    }
    backward_doubled_pawns: BackwardDoubledPawns {
        has "w Ke1 Pc2 Pc3 Pb3 Pd4 ke8" => "White c2 c3",
        misses "w Ke1 Pc2 Pc3 Pb2 Pd4 ke8",
        cylinder "w Ke1 Pa2 Pa3 Ph3 ke8" => "White a2 a3",
    }
    doubly_backward_pawns: DoublyBackwardPawns {
        has "w Ke1 Pc2 Pc3 Pb4 Pd4 ke8" => "White c2 c3",
        misses "w Ke1 Pc2 Pc3 Pb3 Pd4 ke8",
        cylinder "w Ke1 Pa2 Pa3 Pb4 Ph2 ke8" => "",
    }
    crippled_majority: CrippledMajority {
        has "w Ke1 Pa2 Pb2 Pc2 ke8 pa7 pb7 pc7 pc6" => "Black c6 a7 b7 c7 against a2 b2 c2",
        misses "w Ke1 Pa2 ke8 pa7 pb7 pc7 pc6",
        cylinder "w Ke1 Pa2 Pa3 Ph2 ke8 pa7 ph7" => "White a2 h2 a3 against a7 h7",
    }
    half_open_file: HalfOpenFile {
        has "w Ke1 Pd4 ke8 pd5 pc7" => "White c1 c2 c3 c4 c5 c6 c7 c8",
        misses "w Ke1 Pd4 Pc2 ke8 pd5 pc7",
        cylinder "w Ke1 Ph4 ke8 pa5 pa7 ph7 / h4a5" => "White h1 h2 h3 h4 h5 h6 h7 h8",
    }
    open_file: OpenFile {
        has "w Ke1 Pa2 Pb2 Pc2 Pd2 ke8 pf7 pg7 ph7" => "e1 e2 e3 e4 e5 e6 e7 e8",
        misses "w Ke1 Pa2 Pb2 Pc2 Pd2 ke8 pe7 pf7 pg7 ph7",
        cylinder "w Ke1 Ph4 Pb2 Pc2 Pd2 ke8 pa5 pe7 pf7 pg7 / h4a5" => "h1 h2 h3 h4 h5 h6 h7 h8",
    }
    useful_doubled_pawns: UsefulDoubledPawns {
        has "w Ke1 Pf2 Pg2 Pg3 ke8 pf7 pg7 pg6 ph7" => "White g2 g3",
        misses "w Ke1 Pf2 Pg2 Pg3 ke8 pf7 pg7",
        cylinder "w Ke1 Pa2 Pa3 Ph2 ke8 pa7 ph7 ph6 pg7 pb7" => "White a2 a3",
    }
    unprotected_pawns: UnprotectedPawns {
        has "w Ke1 Pa2 Pe2 Ph2 ke8" => "White a2 h2",
        misses "w Kg1 Ra1 Pa2 Ph2 ke8",
        cylinder "w Kh1 Pa2 Ph2 ke8" => "",
    }
    blockade: Blockade {
        has "w Ke1 Pd5 ke8 nd6" => "Black d6 on d5",
        misses "w Ke1 Pd5 ke8 pd6",
        cylinder "b Ke1 Pa5 ke8 nh8 / h8a6" => "Black a6 on a5",
    }
    bishop_pair: BishopPair {
        has "w Ke1 Bc1 Bf1 ke8 bc8" => "White c1 f1",
        misses "w Ke1 Bc1 Bg1 ke8 bc8",
        sphere "w Kc2 Bc1 Bf1 Nb8 kd5 bd8 bg8 / b8g8" => "White c1 f1",
    }
    bad_bishop: BadBishop {
        has "w Kh1 Bd3 Pc4 Pf5 ke8" => "White d3, hemmed in by c4 f5",
        misses "w Kh1 Bd3 Pc4 Pg6 ke8",
        cylinder "w Ke1 Bh3 Pg4 ke7" => "",
    }
    fianchetto: Fianchetto {
        has "w Ke1 ke8 bg7" => "Black g7",
        misses "w Ke1 ke8 bg2",
        cylinder "w Ke1 Ba4 ke7 / a4g2" => "White g2",
    }
    double_fianchetto: DoubleFianchetto {
        has "w Ke1 Bb2 Bg2 ke8" => "White b2 g2",
        misses "w Ke1 Bb2 ke8 bg2",
        cylinder "w Ke1 Bb2 Ba4 ke6 / a4g2" => "White b2 g2",
    }
    opposition: Opposition {
        has "b Ke4 ke6" => "White e4 against e6",
        misses "b Ke4 Pe5 ke6",
        sphere "w Ka7 ke8" => "Black e8 against a7",
    }
    pawns_square: PawnsSquare {
        has "w Kh1 Pa7 kh8" => "White a7, caught from a6 b6 c6 b7 c7 a8 b8 c8",
        misses "w Kh1 Pa6 kh8 pb7",
        cylinder "w Kd1 Pa7 ke8" => "White a7, caught from a6 b6 c6 g6 h6 b7 c7 g7 h7 a8 b8 c8 g8 h8",
    }
}

#[test]
fn one_piece_is_no_double_check_on_any_number_of_routes() {
    expect(Term::CheckAlongSeveralRoutes, "sphere", "b Kb4 Qd1 kh1", "White d1 on h1, 8 routes");
    expect(Term::DoubleCheck, "sphere", "b Kb4 Qd1 kh1", "");
}

#[test]
fn the_last_man_of_a_kind_counts_as_a_king_in_extinction() {
    let armies = "Kh1 Qg1 Rf1 Nh3 Ph2 kh8 qg8 bh6 ph7";
    let one_rook = &format!("b {armies} Bc3 Bd1 na8 nb8 ra5 nb4");
    expect(Term::AbsolutePin, "extinction", one_rook, "White c3 on b4, then a5");
    expect(Term::ForkCheck, "extinction", one_rook, "White c3 on b4 h8");
    let two_rooks = &format!("{one_rook} rc8");
    expect(Term::AbsolutePin, "extinction", two_rooks, "");
    let both_royal = &format!("b {armies} Bd2 Bd1 pg7 ra5 nb4");
    expect(Term::AbsoluteSkewer, "extinction", both_royal, "White d2 on b4, then a5");
    expect(Term::EnPrise, "extinction", &format!("b {armies} Bd2 Bd1 Re2 pg7 rf8 nb4"), "");
}

#[test]
fn there_is_no_check_where_the_rules_have_none() {
    expect(Term::Fork, "antichess", "b Ke1 Nc7 ke8 ra8", "White c7 on a8 e8");
    expect(Term::ForkCheck, "antichess", "b Ke1 Nc7 ke8 ra8", "");
    expect(Term::RelativePin, "antichess", "w Ke1 Nc3 ke8 bb4", "Black b4 on c3, then e1");
    expect(Term::DoubleCheck, "atomic", "b Kd7 Re1 ke8", "");
}

#[test]
fn a_third_check_is_no_mate() {
    let variant: Variant = "three-check".parse().unwrap();
    let position = variant.parse_fen("5rrk/5Npp/8/8/8/8/8/6K1 b - - 0+3 0 1").unwrap();
    assert!(position.outcome().is_some());
    assert!(motifs::of_position(&position).iter().all(|motif| motif.term() != Term::SmotheredMate));
}

#[test]
fn special_moves_are_followed() {
    let en_passant = "b Kh1 Ra5 Pe5 kh8 pd7 pc7 qg5 / d7d5 e5d6";
    expect(Term::DiscoveredAttack, "flat", en_passant, "White a5 on g5");
    expect(Term::Exchange, "flat", &format!("{en_passant} c7d6"), "White d6");
    expect(Term::WonExchange, "flat", "w Kh1 Pb7 kh7 ra8 rc8 / b7a8q c8a8", "White a8, by 4 points");

    // The castling rook is a mover, so its check is not discovered.
    let position = Variant::CHESS.parse_fen("5k2/8/8/8/8/8/8/4K2R w K - 0 1").unwrap();
    let found = motifs::of_move(&position, position.parse_uci("e1g1").unwrap()).unwrap();
    assert_eq!(Vec::from_iter(found.iter().map(Motif::term)), [Term::ForcingMove]);
    assert!(motifs::of_move(&position, Move::NULL).is_err());
}

fn catching_squares(variant: &str, scene: &str) -> SquareSet {
    let found = motifs::of_position(play(variant, scene).unwrap().position());
    found.iter().find(|motif| motif.term() == Term::PawnsSquare).unwrap().objects()
}

#[test]
fn the_pawns_square_counts_the_double_step() {
    let [second, third] = ["w Kh1 Pa2 kh8", "w Kh1 Pa3 kh8"].map(|scene| catching_squares("flat", scene));
    assert!(second.contains(Square::G2) && !second.contains(Square::H2) && !second.contains(Square::C1));
    assert_eq!(second - SquareSet::of(&[Square::A1, Square::B1, Square::A3]), third - Square::A2);
}

#[test]
fn a_king_may_cross_a_pole_after_a_pawn_but_cannot_take_the_new_queen_over_it() {
    let squares = catching_squares("sphere", "w Kd1 Pa7 ke5");
    assert!(squares.contains(Square::E8));
    assert!(!squares.contains(Square::E7));
}

/// The position with the colours swapped and the board flipped.
fn mirrored(position: &Position) -> Position {
    let mut setup = position.to_setup();
    let swapped = position.placement().iter().map(|(at, man)| (at.flip_rank(), man.role().of(!man.color())));
    *setup.placement_mut() = swapped.collect();
    setup.set_turn(!setup.turn());
    setup.set_castling_rooks(setup.castling_rooks().flip_ranks());
    setup.set_en_passant(setup.en_passant().map(Square::flip_rank));
    position.variant().parse_fen(&setup.to_string()).unwrap()
}

fn facts(game: &Game, flip: bool) -> Vec<impl Ord + std::fmt::Debug> {
    let mut facts = Vec::from_iter(all_motifs(game).iter().map(|motif| {
        let sets = [motif.subjects(), motif.objects(), motif.behind().into()];
        let is_white = motif.color().map(|color| (color == Color::White) != flip);
        (
            motif.term(),
            is_white,
            sets.map(|set| if flip { set.flip_ranks() } else { set }.to_bits()),
            motif.amount(),
        )
    }));
    facts.sort();
    facts
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn swapping_the_colours_swaps_the_motifs(
        board in prop::sample::select(&["flat", "cylinder", "sphere"][..]),
        rules in prop::sample::select(&["orthodox", "extinction", "atomic", "antichess", "ambiguous"][..]),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 120),
    ) {
        let start = format!("{board}/{rules}").parse::<Variant>().unwrap().start().unwrap();
        let (mut game, mut mirror) = (Game::new(start), Game::new(mirrored(&start)));
        for pick in picks {
            let moves = game.position().legal_moves();
            if moves.is_empty() {
                break;
            }
            let mv = *pick.get(&moves);
            let shape = |mv: Move| (mv.role(), mv.promotion(), mv.castling().is_some());
            let twin = mirror.position().legal_moves().into_iter().find(|twin| {
                (twin.from().map(Square::flip_rank), twin.to().flip_rank(), shape(*twin)) == (mv.from(), mv.to(), shape(mv))
            });
            game.record(mv).unwrap();
            mirror.record(twin.unwrap()).unwrap();
            prop_assert_eq!(facts(&game, false), facts(&mirror, true), "{:?}", game.position());

            // The generator finds absolute pins in its own way.
            if rules == "orthodox" {
                let position = game.position();
                let pins = motifs::of_position(position).into_iter().filter(|motif| motif.term() == Term::AbsolutePin);
                let pinned: SquareSet = pins.map(|pin| pin.objects()).collect();
                prop_assert_eq!(pinned & position.view().ours(), position.pinned());
            }
        }
    }
}
