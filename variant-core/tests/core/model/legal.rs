//! Pseudo-legal moves, and which of them each rule set permits.

use super::{Kind, Man, Move, Position, Rules, Square};

/// What three symbols of descriptive notation say about a move.
#[derive(PartialEq)]
enum Description {
    Quiet { kind: Kind, file_name: char, rank: i8 },
    Capture { kind: Kind, victim: Kind },
    Promotion,
}

impl Position {
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.own_ending().is_some() {
            return Vec::new();
        }
        let pseudo_legal = self.pseudo_legal_moves();
        let mut moves = pseudo_legal.clone();
        moves.retain(|&mv| self.is_permitted(mv, &pseudo_legal));
        moves.extend(self.castlings());
        moves.extend(self.drops());
        if self.rules.has_check() {
            moves.retain(|&mv| !self.crosses_attacked_pole(mv) && self.respects_kings(mv));
        }
        moves
    }

    pub fn perft(&self, depth: usize) -> u64 {
        match depth {
            0 => 1,
            1 => self.legal_moves().len() as u64,
            _ => self.legal_moves().into_iter().map(|mv| self.after(mv).perft(depth - 1)).sum(),
        }
    }

    /// Without castling and drops.
    pub fn pseudo_legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for (from, kind) in self.men_of(self.turn) {
            let mut targets = if kind == Kind::Pawn { self.pawn_targets(from) } else { self.attacks(from) };
            targets.retain(|&to| self.at(to).is_none_or(|man| man.side != self.turn));
            targets.sort_by_key(|to| to.index());
            targets.dedup();
            for to in targets {
                if kind == Kind::Pawn && to.rank == self.turn.rank(7) {
                    let kinds = &Kind::ALL[if self.rules.has_king_promotion() { 0 } else { 1 }..5];
                    moves.extend(kinds.iter().map(|&kind| Move::Plain { from, to, promotion: Some(kind) }));
                } else {
                    moves.push(Move::Plain { from, to, promotion: None });
                }
            }
        }
        moves
    }

    fn pawn_targets(&self, from: Square) -> Vec<Square> {
        let mut targets = self.attacks(from);
        targets.retain(|&to| self.at(to).is_some() || self.passed == Some(to));
        let steps = if [self.turn.rank(0), self.turn.rank(1)].contains(&from.rank) { 2 } else { 1 };
        let ahead = (1..=steps).map(|step| Square { rank: from.rank + step * self.turn.forward(), ..from });
        targets.extend(ahead.take_while(|&to| self.at(to).is_none()));
        targets
    }

    fn drops(&self) -> Vec<Move> {
        let held =
            Kind::ALL.into_iter().filter(|&kind| self.pockets.contains(&Man { side: self.turn, kind }));
        held.flat_map(|kind| {
            Square::all()
                .filter(move |&to| self.at(to).is_none() && (kind != Kind::Pawn || (1..7).contains(&to.rank)))
                .map(move |to| Move::Drop { kind, to })
        })
        .collect()
    }

    fn is_permitted(&self, mv: Move, all: &[Move]) -> bool {
        let captures = |mv| self.victim(mv).is_some();
        // A pawn's promotions on one square count as one move.
        let mut others =
            all.iter().copied().filter(|other| (other.from(), other.to()) != (mv.from(), mv.to()));
        match self.rules {
            Rules::Antichess => captures(mv) || !others.any(captures),
            Rules::Unambiguous => others.all(|other| other.to() != mv.to()),
            Rules::ThreeSymbol if captures(mv) && mv.promotion().is_some() => false,
            Rules::ThreeSymbol => others.all(|other| self.describe(other) != self.describe(mv)),
            _ => true,
        }
    }

    fn describe(&self, mv: Move) -> Description {
        let (kind, to) = (self.moving_kind(mv), mv.to());
        match self.victim(mv).and_then(|square| self.at(square)) {
            Some(victim) => Description::Capture { kind, victim: victim.kind },
            None if mv.promotion().is_some() => Description::Promotion,
            None => {
                Description::Quiet { kind, file_name: b"RNBQKBNR"[to.file as usize].into(), rank: to.rank }
            }
        }
    }

    fn crosses_attacked_pole(&self, mv: Move) -> bool {
        let Move::Plain { from, to, .. } = mv else { return false };
        self.moving_kind(mv) == Kind::King
            && self.board.opposite(from) == Some(to)
            && !self.is_sheltered(from, self.turn)
            && self.is_pole_attacked(from.rank, self.turn.other())
    }

    fn respects_kings(&self, mv: Move) -> bool {
        let next = self.after(mv);
        let forbidden = match self.rules {
            Rules::Atomic => next.king(self.turn).is_none(),
            Rules::RacingKings => next.is_in_check(next.turn),
            _ => false,
        };
        !forbidden && !next.is_in_check(self.turn)
    }
}
