//! The boards against published paths and counts, and the tables against a step-by-step walk.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use variant_geometry::__private::{Lines, attack_pole, for_each_path};
use variant_geometry::*;

fn squares(names: &str) -> SquareSet {
    names.split(' ').map(|name| name.parse::<Square>().unwrap()).collect()
}

fn path(from: Square, direction: Direction) -> String {
    let name = |step: Step| {
        step.pole().map_or(String::new(), |pole| format!("{pole} ")) + &step.square().to_string()
    };
    Sphere.ray(from, direction).map(name).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_sphere_has_the_published_rings() {
    assert_eq!(path(Square::A1, Direction::North), "a2 a3 a4 a5 a6 a7 a8 Y e8 e7 e6 e5 e4 e3 e2 e1");
    assert_eq!(path(Square::C1, Direction::NorthEast), "d2 e3 f4 g5 h6 a7 b8 Y f8 e7 d6 c5 b4 a3 h2 g1");
    assert_eq!(path(Square::C1, Direction::NorthWest), "b2 a3 h4 g5 f6 e7 d8 Y h8 a7 b6 c5 d4 e3 f2 g1");
    assert!(path(Square::C1, Direction::SouthWest).starts_with("X g1 h2 a3"));
}

#[test]
fn pieces_reach_the_published_squares_of_an_empty_sphere() {
    assert_eq!(Sphere.rook_attacks(Square::A1, SquareSet::EMPTY).len(), 21);
    assert_eq!(Sphere.bishop_attacks(Square::C1, SquareSet::EMPTY).len(), 23);
    assert_eq!(Sphere.queen_attacks(Square::D1, SquareSet::EMPTY).len(), 41);
    assert_eq!(Sphere.knight_attacks(Square::B1), squares("a3 c3 d2 h2 e1 g1"));
    assert_eq!(Sphere.knight_attacks(Square::B2), Cylinder.knight_attacks(Square::B2));
    assert_eq!(Sphere.neighbours(Square::E1), squares("d1 d2 e2 f2 f1 a1"));
    assert_eq!(Cylinder.neighbours(Square::A1), squares("h1 h2 a2 b2 b1"));
}

#[test]
fn routes_have_the_published_counts() {
    let count = |from, to, straight| {
        Sphere.routes(from, to).filter(|r| r.direction().is_straight() == straight).count()
    };
    assert_eq!(count(Square::A1, Square::E1, true), 4);
    assert_eq!(
        SquareSet::ALL.filter(|to| count(Square::C1, to, false) == 4),
        squares("e3 g5 a7 e7 c5 a3 g1")
    );
    assert_eq!(
        [Square::D5, Square::H5, Square::H1].map(|to| Sphere.routes(Square::D1, to).count()),
        [6, 6, 8]
    );
    assert_eq!(
        Cylinder.routes(Square::A1, Square::C1).map(Route::crosses_seam).collect::<Vec<_>>(),
        [false, true]
    );
}

#[test]
fn distance_takes_the_short_way() {
    assert_eq!(
        AnyBoard::all().map(|board| board.distance(Square::A1, Square::H1)).collect::<Vec<_>>(),
        [7, 1, 1]
    );
    assert_eq!(
        AnyBoard::all().map(|board| board.distance(Square::A1, Square::E2)).collect::<Vec<_>>(),
        [4, 4, 2]
    );
    assert_eq!(Sphere.distance(Square::D4, Square::D4), 0);
}

#[test]
fn squares_read_back_and_nothing_else_does() {
    for square in SquareSet::ALL {
        assert_eq!(square.to_string().parse(), Ok(square));
        assert_eq!(Square::new(square.file(), square.rank()), square);
        assert_eq!(square.is_dark(), SquareSet::DARK.contains(square));
    }
    assert!(["", "e", "e9", "i1", "E4", "e44", "é"].iter().all(|text| text.parse::<Square>().is_err()));
}

/// The steps that a piece can take, its captures included.
fn walk(board: AnyBoard, from: Square, directions: [Direction; 4], occupied: SquareSet) -> Vec<Step> {
    let mut steps = Vec::new();
    for direction in directions {
        for step in board.ray(from, direction) {
            steps.push(step);
            if occupied.contains(step.square()) {
                break;
            }
        }
    }
    steps
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn both_cpu_paths_agree_with_a_walk(masks in prop::collection::vec(any::<u64>(), 1..6)) {
        let men = SquareSet::from_bits(masks.iter().fold(!0, |men, mask| men & mask));
        for (board, from) in AnyBoard::all().flat_map(|board| SquareSet::ALL.iter().map(move |from| (board, from))) {
            let steps = [Direction::STRAIGHT, Direction::DIAGONAL].map(|directions| walk(board, from, directions, men));
            let walked = steps.each_ref().map(|steps| steps.iter().map(|step| step.square()).collect::<SquareSet>());
            for occupied in [men | from, men - from] {
                let attacks = |cpu: Cpu| [cpu.rook_attacks(board, from, occupied), cpu.bishop_attacks(board, from, occupied)];
                prop_assert_eq!(attacks(Cpu::PORTABLE), walked);
                prop_assert_eq!(attacks(Cpu::DETECTED), walked);
                prop_assert_eq!(dispatch(attacks), walked);
            }
            for pole in [Pole::X, Pole::Y] {
                let crosses = steps[1].iter().any(|step| step.pole() == Some(pole));
                prop_assert_eq!(attack_pole(board, pole, from.into(), walked[1], men | from), crosses);
            }
        }
    }

    #[test]
    fn tabled_paths_are_the_walked_routes(masks in any::<[u64; 3]>(), from in 0..64usize) {
        let from = Square::from_index_wrapping(from);
        let walls = SquareSet::from_bits(masks[0] & masks[1]) - from;
        let among = walls & SquareSet::from_bits(masks[2]);
        for (board, (lines, straight)) in AnyBoard::all().flat_map(|board| [(board, (Lines::Straight, true)), (board, (Lines::Diagonal, false))]) {
            let routes = among.iter().flat_map(|to| board.routes(from, to).map(move |route| (route, to)));
            let open = routes.filter(|(route, _)| route.direction().is_straight() == straight && !route.between().intersects(walls));
            let mut walked: Vec<_> = open.map(|(route, to)| (route.between() | to).to_bits()).collect();
            walked.sort();
            for cpu in [Cpu::PORTABLE, Cpu::DETECTED] {
                let mut paths = Vec::new();
                for_each_path(cpu, board, lines, from, among, walls, |path| paths.extend((path & walls).single().map(|_| path.to_bits())));
                paths.sort();
                prop_assert_eq!(&paths, &walked);
            }
        }
    }

    #[test]
    fn a_shift_is_a_step_of_each_square(bits in any::<u64>()) {
        let set = SquareSet::from_bits(bits);
        for (board, direction) in AnyBoard::all().flat_map(|board| Direction::ALL.map(|direction| (board, direction))) {
            let steps = set.iter().filter_map(|square| board.step(square, direction)).filter(|step| step.pole().is_none());
            prop_assert_eq!(board.shift(set, direction), steps.map(Step::square).collect::<SquareSet>());
        }
    }
}
