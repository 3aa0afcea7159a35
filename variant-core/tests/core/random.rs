//! Random starts, positions and games of the model, and a seeded way to run properties on them.

use std::fmt;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::model::{Kind, Man, Move, Position, Right, Rules, Side, Square, Variant};

/// Runs `property` on `cases` values, which depend on `seed` alone. `PROPTEST_SCALE` multiplies the cases.
pub fn check<S: Strategy>(seed: &str, cases: u32, values: S, property: impl Fn(S::Value)) {
    let scale = std::env::var("PROPTEST_SCALE").map_or(1, |scale| scale.parse().expect("a number"));
    let config = Config {
        cases: cases * scale,
        failure_persistence: None,
        max_shrink_iters: 100,
        max_local_rejects: u32::MAX,
        ..Config::default()
    };
    let seed: Vec<u8> = seed.bytes().cycle().take(32).collect();
    let mut runner = TestRunner::new_with_rng(config, TestRng::from_seed(RngAlgorithm::ChaCha, &seed));
    let verdict = runner.run(&values, |value| {
        property(value);
        Ok(())
    });
    verdict.unwrap_or_else(|failure| panic!("{failure}"));
}

/// Runs `property` in each variant on `games` lines from a start, and on 25 times as many from a sparse position.
pub fn check_lines(variants: impl Iterator<Item = Variant>, games: u32, property: impl Fn(Line)) {
    for variant in variants {
        check(&variant.to_string(), games, line(start(variant), 80), &property);
        check(&variant.to_string(), games * 25, line(sparse(variant), 3), &property);
    }
}

/// Any of the 960 back ranks, the orthodox one far more often than the rest.
fn back_rank() -> impl Strategy<Value = String> {
    let shuffled = Just(b"RNBQKBNR".to_vec()).prop_shuffle().prop_map(|men| String::from_utf8(men).unwrap());
    let chess960 = shuffled.prop_filter("bishops on both colours, the king between the rooks", |rank| {
        (rank.find('B').unwrap() + rank.rfind('B').unwrap()) % 2 == 1
            && rank.replace(['B', 'N', 'Q'], "") == "RKR"
    });
    prop_oneof![1 => Just("RNBQKBNR".to_owned()), 2 => chess960]
}

pub fn start(variant: Variant) -> impl Strategy<Value = Position> {
    (back_rank(), back_rank()).prop_map(move |(white, black)| Position::start(variant, &white, &black))
}

/// Half of the men stand on the home ranks or where en passant happens, since the rare rules live there.
fn square() -> impl Strategy<Value = Square> {
    (0..8i8, prop_oneof![0..8i8, select(&[0, 0, 7, 7, 3, 4][..])])
        .prop_map(|(file, rank)| Square { file, rank })
}

fn man(letters: &'static str) -> impl Strategy<Value = Man> {
    select(letters.as_bytes()).prop_map(|letter| Man::from_letter(letter.into()))
}

/// A valid position with few men, which need not be reachable from any start.
pub fn sparse(variant: Variant) -> impl Strategy<Value = Position> {
    arrangement(variant).prop_filter("valid, and not won by both sides", |position| {
        position.is_valid() && !Side::BOTH.iter().all(|&side| position.has_won(side))
    })
}

/// Like [`sparse`], but any king may be in check.
pub fn arrangement(variant: Variant) -> impl Strategy<Value = Position> {
    let rules = variant.rules;
    let essential = match rules {
        Rules::Extinction => "PpKkQqRrBbNn",
        Rules::Antichess => "Bb",
        Rules::Horde => "Pk",
        _ => "Kk",
    };
    let optional = match rules {
        Rules::Extinction | Rules::Antichess => "KkQqRrRrBbNnPpPpPp",
        Rules::RacingKings => "QqRrBbNn",
        _ => "QqRrRrBbNnPpPpPp",
    };
    let essential: Vec<_> =
        essential.chars().map(|letter| (Just(Man::from_letter(letter)), square())).collect();
    let optional =
        prop_oneof![1 => vec((man(optional), square()), 0..3), 4 => vec((man(optional), square()), 3..14)];
    let extras = (vec(man("QqRrBbNnPp"), 0..3), [1..=3u8, 1..=3u8], any::<[bool; 8]>());
    (essential, optional, select(&Side::BOTH[..]), extras, 0..40u32).prop_map(
        move |(essential, optional, turn, (pockets, checks_left, coins), clock)| {
            let mut position = Position { turn, clock, move_number: 30, ..Position::empty(variant) };
            for (man, square) in essential.into_iter().chain(optional) {
                place(&mut position, man, square);
            }
            if rules.has_castling() {
                grant_rights(&mut position, coins);
            }
            if rules == Rules::ThreeCheck {
                position.checks_left = checks_left;
            }
            if rules == Rules::Crazyhouse {
                position.pockets = pockets;
                position.promoted =
                    promotable(&position).zip(coins).filter(|(_, coin)| *coin).map(|(on, _)| on).collect();
            }
            position.passed = double_step(&position);
            position
        },
    )
}

/// Puts the man on the first square from `wanted` on that can take it.
fn place(position: &mut Position, man: Man, wanted: Square) {
    let first_rank = if position.rules == Rules::Horde && man.side == Side::White { 0 } else { 1 };
    let mut squares = (0..64).map(|step| Square::from_index((wanted.index() as u8 + step) % 64));
    let fits = |square: &Square| {
        position.at(*square).is_none() && (man.kind != Kind::Pawn || (first_rank..7).contains(&square.rank))
    };
    let square = squares.find(fits).expect("an empty square");
    position.put(square, man);
}

fn grant_rights(position: &mut Position, coins: [bool; 8]) {
    for side in Side::BOTH {
        let Some(king) = position.castling_king(side) else { continue };
        let mut rooks = position.at_home(side, Kind::Rook);
        if coins[side as usize] {
            rooks.reverse();
        }
        for a_side in [true, false] {
            let rook = rooks.iter().find(|rook| (rook.file < king.file) == a_side);
            position.rights.extend(rook.map(|&rook| Right { king, rook }));
        }
    }
}

fn promotable(position: &Position) -> impl Iterator<Item = Square> {
    let men = Side::BOTH.into_iter().flat_map(|side| position.men_of(side));
    men.filter(|&(square, kind)| {
        ![Kind::King, Kind::Pawn].contains(&kind) && position.rights.iter().all(|right| right.rook != square)
    })
    .map(|(square, _)| square)
}

/// A square that a pawn may just have passed, by preference one that is attacked by a pawn.
fn double_step(position: &Position) -> Option<Square> {
    let side = position.turn.other();
    let behind = |pawn: Square, steps: i8| Square { rank: side.rank(3 - steps), ..pawn };
    position
        .squares_of(side, Kind::Pawn)
        .filter(|&pawn| {
            pawn.rank == side.rank(3) && [1, 2].iter().all(|&n| position.at(behind(pawn, n)).is_none())
        })
        .map(|pawn| behind(pawn, 1))
        .max_by_key(|&passed| {
            position
                .squares_of(position.turn, Kind::Pawn)
                .any(|pawn| position.attacks(pawn).contains(&passed))
        })
}

/// A start and legal moves from it.
pub struct Line {
    pub start: Position,
    pub moves: Vec<Move>,
}

impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} moves", self.start.variant(), self.start.fen())?;
        self.moves.iter().try_for_each(|mv| write!(f, " {mv}"))
    }
}

/// Up to `plies` random moves. Castling and en passant get a better chance than the others.
pub fn line(starts: impl Strategy<Value = Position>, plies: usize) -> impl Strategy<Value = Line> {
    (starts, vec(any::<(Index, bool)>(), plies)).prop_map(|(start, choices)| {
        let (mut position, mut moves) = (start.clone(), Vec::new());
        for (index, prefers_rare) in choices {
            let is_rare = |&mv: &Move| {
                matches!(mv, Move::Castle { .. }) || position.victim(mv).is_some_and(|on| on != mv.to())
            };
            let mut candidates = position.legal_moves();
            if prefers_rare && candidates.iter().any(is_rare) {
                candidates.retain(is_rare);
            }
            if candidates.is_empty() {
                break;
            }
            let mv = *index.get(&candidates);
            position = position.after(mv);
            moves.push(mv);
        }
        Line { start, moves }
    })
}
