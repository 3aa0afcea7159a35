//! Moves, and what playing one does to the position.

use std::fmt;

use super::castling::Wing;
use super::{Kind, Man, Position, Rules, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Plain { from: Square, to: Square, promotion: Option<Kind> },
    Castle { king: Square, rook: Square, wing: Wing },
    Drop { kind: Kind, to: Square },
}

impl Move {
    pub fn from(self) -> Option<Square> {
        match self {
            Move::Plain { from, .. } | Move::Castle { king: from, .. } => Some(from),
            Move::Drop { .. } => None,
        }
    }

    pub fn to(self) -> Square {
        match self {
            Move::Plain { to, .. } | Move::Drop { to, .. } => to,
            Move::Castle { king, wing, .. } => wing.king_end(king.rank),
        }
    }

    pub fn promotion(self) -> Option<Kind> {
        if let Move::Plain { promotion, .. } = self { promotion } else { None }
    }
}

/// UCI text, with castling as king-takes-rook.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Move::Plain { from, to, promotion: None } => write!(f, "{from}{to}"),
            Move::Plain { from, to, promotion: Some(kind) } => {
                write!(f, "{from}{to}{}", kind.letter().to_ascii_lowercase())
            }
            Move::Castle { king, rook, wing } if Wing::of(rook, king) == wing => write!(f, "{king}{rook}"),
            Move::Castle { wing: Wing::H, .. } => f.write_str("O-O"),
            Move::Castle { wing: Wing::A, .. } => f.write_str("O-O-O"),
            Move::Drop { kind, to } => write!(f, "{}@{to}", kind.letter()),
        }
    }
}

impl Position {
    pub fn moving_kind(&self, mv: Move) -> Kind {
        match mv {
            Move::Plain { from, .. } => self.at(from).expect("a man").kind,
            Move::Castle { .. } => Kind::King,
            Move::Drop { kind, .. } => kind,
        }
    }

    /// Where the man stands that the move captures.
    pub fn victim(&self, mv: Move) -> Option<Square> {
        let Move::Plain { from, to, .. } = mv else { return None };
        if self.at(to).is_some() {
            return Some(to);
        }
        let en_passant = self.moving_kind(mv) == Kind::Pawn && from.file != to.file;
        en_passant.then_some(Square { file: to.file, rank: from.rank })
    }

    /// The position after a null move.
    pub fn pass(&self) -> Position {
        Position {
            turn: self.turn.other(),
            passed: None,
            clock: self.clock + 1,
            move_number: self.move_number + self.turn.pick(0, 1),
            ..self.clone()
        }
    }

    pub fn after(&self, mv: Move) -> Position {
        let side = self.turn;
        let man = Man { side, kind: self.moving_kind(mv) };
        let mut next = self.pass();
        if let Some(victim) = self.victim(mv) {
            next.capture(victim);
        }
        match mv {
            Move::Plain { from, to, promotion } => {
                next.remove(from);
                next.put(to, Man { side, kind: promotion.unwrap_or(man.kind) });
                if self.rules == Rules::Crazyhouse && (promotion.is_some() || self.promoted.contains(&from)) {
                    next.promoted.push(to);
                }
                if man.kind == Kind::Pawn && from.rank == side.rank(1) && to.rank == side.rank(3) {
                    next.passed = Some(Square { rank: side.rank(2), ..from });
                }
            }
            Move::Castle { king, rook, wing } => {
                next.remove(king);
                next.remove(rook);
                next.put(wing.king_end(king.rank), man);
                next.put(wing.rook_end(king.rank), Man { side, kind: Kind::Rook });
            }
            Move::Drop { to, .. } => {
                next.pockets
                    .remove(self.pockets.iter().position(|&held| held == man).expect("a man in hand"));
                next.put(to, man);
            }
        }
        if self.rules == Rules::Atomic && self.victim(mv).is_some() {
            next.explode(mv.to());
        }
        if man.kind == Kind::Pawn && !matches!(mv, Move::Drop { .. }) || self.victim(mv).is_some() {
            next.clock = 0;
        }
        if self.rules == Rules::ThreeCheck && next.is_in_check(side.other()) {
            next.checks_left[side as usize] -= 1;
        }
        next
    }

    /// Takes a man off its square, with the rights and the promoted mark that hung on it.
    fn remove(&mut self, square: Square) {
        self.lift(square);
        self.promoted.retain(|&marked| marked != square);
        self.rights.retain(|right| right.king != square && right.rook != square);
    }

    fn capture(&mut self, square: Square) {
        let victim = self.at(square).expect("a victim");
        if self.rules == Rules::Crazyhouse {
            let kind = if self.promoted.contains(&square) { Kind::Pawn } else { victim.kind };
            self.pockets.push(Man { side: victim.side.other(), kind });
        }
        self.remove(square);
    }

    fn explode(&mut self, centre: Square) {
        self.remove(centre);
        for square in self.board.neighbours(centre) {
            if self.at(square).is_some_and(|man| man.kind != Kind::Pawn) {
                self.remove(square);
            }
        }
    }
}
