//! What a position consists of, and which arrangements are valid.

use std::fmt;

use super::{Board, Kind, Man, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Orthodox,
    Extinction,
    Ambiguous,
    Unambiguous,
    ThreeSymbol,
    Antichess,
    Atomic,
    Crazyhouse,
    Horde,
    KingOfTheHill,
    RacingKings,
    ThreeCheck,
    /// Chess without check, which the duck and the fog build on. It is no variant by itself.
    Regicide,
}

const RULES: [(Rules, &str); 12] = [
    (Rules::Orthodox, "orthodox"),
    (Rules::Extinction, "extinction"),
    (Rules::Ambiguous, "ambiguous"),
    (Rules::Unambiguous, "unambiguous"),
    (Rules::ThreeSymbol, "three-symbol"),
    (Rules::Antichess, "antichess"),
    (Rules::Atomic, "atomic"),
    (Rules::Crazyhouse, "crazyhouse"),
    (Rules::Horde, "horde"),
    (Rules::KingOfTheHill, "king-of-the-hill"),
    (Rules::RacingKings, "racing-kings"),
    (Rules::ThreeCheck, "three-check"),
];

impl Rules {
    pub fn has_check(self) -> bool {
        !matches!(self, Rules::Extinction | Rules::Ambiguous | Rules::Antichess | Rules::Regicide)
    }

    pub fn has_castling(self) -> bool {
        !matches!(self, Rules::Ambiguous | Rules::Unambiguous | Rules::Antichess | Rules::RacingKings)
    }

    pub fn has_king_promotion(self) -> bool {
        matches!(self, Rules::Extinction | Rules::Antichess)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub board: Board,
    pub rules: Rules,
}

impl Variant {
    /// Every board with every rule set that allows it.
    pub fn all() -> impl Iterator<Item = Variant> {
        let pairs = Board::ALL.into_iter().flat_map(|board| RULES.map(|(rules, _)| Variant { board, rules }));
        pairs.filter(|variant| variant.board == Board::Flat || variant.rules != Rules::RacingKings)
    }

    pub fn named(name: &str) -> Variant {
        Variant::all().find(|variant| variant.to_string() == name).expect("a name like flat/orthodox")
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.board.name(), RULES[self.rules as usize].1)
    }
}

/// A king and a rook that have not moved.
#[derive(Clone, Copy, Debug)]
pub struct Right {
    pub king: Square,
    pub rook: Square,
}

#[derive(Clone)]
pub struct Position {
    pub board: Board,
    pub rules: Rules,
    pub men: [Option<Man>; 64],
    pub turn: Side,
    pub rights: Vec<Right>,
    /// The square that a pawn has just passed, whether or not that matters.
    pub passed: Option<Square>,
    pub clock: u32,
    pub move_number: u32,
    pub pockets: Vec<Man>,
    pub promoted: Vec<Square>,
    /// The checks that White and Black still have to give.
    pub checks_left: [u8; 2],
}

impl Position {
    pub fn empty(Variant { board, rules }: Variant) -> Position {
        Position {
            board,
            rules,
            men: [None; 64],
            turn: Side::White,
            rights: Vec::new(),
            passed: None,
            clock: 0,
            move_number: 1,
            pockets: Vec::new(),
            promoted: Vec::new(),
            checks_left: [3, 3],
        }
    }

    pub fn variant(&self) -> Variant {
        Variant { board: self.board, rules: self.rules }
    }

    pub fn at(&self, square: Square) -> Option<Man> {
        self.men[square.index()]
    }

    pub fn put(&mut self, square: Square, man: Man) {
        self.men[square.index()] = Some(man);
    }

    pub fn lift(&mut self, square: Square) -> Option<Man> {
        self.men[square.index()].take()
    }

    pub fn without(&self, square: Square) -> Position {
        let mut position = self.clone();
        position.lift(square);
        position
    }

    pub fn men_of(&self, side: Side) -> impl Iterator<Item = (Square, Kind)> {
        Square::all()
            .filter_map(move |square| Some((square, self.at(square).filter(|man| man.side == side)?.kind)))
    }

    pub fn squares_of(&self, side: Side, kind: Kind) -> impl Iterator<Item = Square> {
        Square::all().filter(move |&square| self.at(square) == Some(Man { side, kind }))
    }

    pub fn count(&self, side: Side, kind: Kind) -> usize {
        self.squares_of(side, kind).count()
    }

    pub fn king(&self, side: Side) -> Option<Square> {
        self.squares_of(side, Kind::King).next()
    }

    /// Judges the men alone, and takes the castling rights and the en passant square on trust.
    pub fn is_valid(&self) -> bool {
        let forbidden_check = self.is_in_check(self.turn.other())
            || (self.rules == Rules::RacingKings && self.is_in_check(self.turn));
        !forbidden_check
            && Side::BOTH.iter().all(|&side| self.kings_are_valid(side) && self.pawns_are_valid(side))
    }

    fn kings_are_valid(&self, side: Side) -> bool {
        let kings = self.count(side, Kind::King);
        match self.rules {
            Rules::Extinction | Rules::Antichess => true,
            Rules::Horde => kings + self.count(side.other(), Kind::King) == 1,
            Rules::Ambiguous | Rules::Atomic if side == self.turn => kings <= 1,
            _ => kings == 1,
        }
    }

    fn pawns_are_valid(&self, side: Side) -> bool {
        let first_rank = if self.rules == Rules::Horde && self.count(side, Kind::King) == 0 { 0 } else { 1 };
        self.squares_of(side, Kind::Pawn).all(|pawn| {
            self.rules != Rules::RacingKings
                && (first_rank..7).contains(&if side == Side::White { pawn.rank } else { 7 - pawn.rank })
        })
    }
}
