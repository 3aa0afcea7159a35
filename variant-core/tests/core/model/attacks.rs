//! Who attacks which square or pole, and what that means for the kings.

use super::board::{DIRECTIONS, Direction};
use super::{Kind, Position, Rules, Side, Square};

fn line_directions(kind: Kind) -> &'static [Direction] {
    match kind {
        Kind::Queen => &DIRECTIONS,
        Kind::Rook => &DIRECTIONS[..4],
        Kind::Bishop => &DIRECTIONS[4..],
        _ => &[],
    }
}

/// The squares that a line piece reaches in one direction, and the ranks whose poles it passes.
#[derive(Default)]
struct Route {
    squares: Vec<Square>,
    poles: Vec<i8>,
}

impl Position {
    fn route(&self, from: Square, mut direction: Direction) -> Route {
        let mut route = Route::default();
        let mut here = from;
        while let Some((next, onward)) = self.board.follow(here, direction) {
            if onward != direction {
                route.poles.push(here.rank);
            }
            if next == from {
                break;
            }
            route.squares.push(next);
            if self.at(next).is_some() {
                break;
            }
            (here, direction) = (next, onward);
        }
        route
    }

    /// The squares that the man on `from` attacks, once for each route.
    pub fn attacks(&self, from: Square) -> Vec<Square> {
        let man = self.at(from).expect("a man");
        match man.kind {
            Kind::King => self.board.neighbours(from),
            Kind::Knight => self.board.knight_leaps(from),
            Kind::Pawn => [-1, 1]
                .iter()
                .filter_map(|&files| self.board.step(from, (files, man.side.forward())))
                .collect(),
            kind => line_directions(kind).iter().flat_map(|&way| self.route(from, way).squares).collect(),
        }
    }

    pub fn attackers(&self, target: Square, side: Side) -> Vec<Square> {
        self.men_of(side).map(|(from, _)| from).filter(|&from| self.attacks(from).contains(&target)).collect()
    }

    pub fn is_attacked(&self, target: Square, by: Side) -> bool {
        !self.attackers(target, by).is_empty()
    }

    pub fn is_pole_attacked(&self, rank: i8, by: Side) -> bool {
        self.men_of(by).any(|(from, kind)| match kind {
            Kind::Pawn => false,
            Kind::King => from.rank == rank && self.rules != Rules::Atomic,
            Kind::Knight => from.rank == rank,
            _ => line_directions(kind).iter().any(|&way| self.route(from, way).poles.contains(&rank)),
        })
    }

    /// Whether a king of `side` on `square` would touch the enemy king, where that protects it.
    pub fn is_sheltered(&self, square: Square, side: Side) -> bool {
        self.rules == Rules::Atomic
            && self.king(side.other()).is_none_or(|enemy| self.board.neighbours(enemy).contains(&square))
    }

    /// The men that would check a king of `side` on `square`.
    pub fn threats(&self, square: Square, side: Side) -> Vec<Square> {
        if self.rules.has_check() && !self.is_sheltered(square, side) {
            self.attackers(square, side.other())
        } else {
            Vec::new()
        }
    }

    pub fn checkers(&self, side: Side) -> Vec<Square> {
        self.king(side).map(|king| self.threats(king, side)).unwrap_or_default()
    }

    pub fn is_in_check(&self, side: Side) -> bool {
        !self.checkers(side).is_empty()
    }

    /// The mover's men without which one more route would lead from an enemy to their king.
    pub fn pinned(&self) -> Vec<Square> {
        let Some(king) = self.king(self.turn) else { return Vec::new() };
        let routes = |position: &Position| {
            let attacked = position.men_of(self.turn.other()).flat_map(|(from, _)| position.attacks(from));
            attacked.filter(|&square| square == king).count()
        };
        let men = self.men_of(self.turn).map(|(square, _)| square);
        men.filter(|&square| square != king && routes(&self.without(square)) > routes(self)).collect()
    }
}
