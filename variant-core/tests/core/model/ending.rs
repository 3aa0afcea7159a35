//! How a position ends the game, and the `+` or `#` that a move earns.

use super::{Board, Kind, Move, Position, Rules, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Checkmate {
        winner: Side,
    },
    Stalemate,
    InsufficientMaterial,
    /// By a rule that orthodox chess does not have; a draw if there is no winner.
    Special {
        winner: Option<Side>,
    },
}

impl Ending {
    pub fn winner(self) -> Option<Side> {
        match self {
            Ending::Checkmate { winner } => Some(winner),
            Ending::Special { winner } => winner,
            Ending::Stalemate | Ending::InsufficientMaterial => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Check,
    Mate,
}

fn won_by(side: Side) -> Ending {
    Ending::Special { winner: Some(side) }
}

impl Position {
    pub fn ending(&self) -> Option<Ending> {
        if let Some(ending) = self.own_ending() {
            return Some(ending);
        }
        let is_stuck = self.legal_moves().is_empty();
        Some(match self.rules {
            Rules::Antichess if is_stuck => won_by(self.turn),
            Rules::Ambiguous if is_stuck => won_by(self.turn.other()),
            _ if is_stuck && self.is_in_check(self.turn) => Ending::Checkmate { winner: self.turn.other() },
            _ if self.is_material_insufficient() => Ending::InsufficientMaterial,
            _ if is_stuck => Ending::Stalemate,
            _ => return None,
        })
    }

    /// The endings after which no move can be made, although the men could move.
    pub fn own_ending(&self) -> Option<Ending> {
        if self.rules == Rules::RacingKings {
            return self.race_ending();
        }
        // Where both sides qualify, the one that has just moved wins.
        [self.turn.other(), self.turn].into_iter().find(|&side| self.has_won(side)).map(won_by)
    }

    pub fn has_won(&self, side: Side) -> bool {
        let on_hill = |king: Square| [3, 4].contains(&king.file) && [3, 4].contains(&king.rank);
        match self.rules {
            Rules::Extinction => Kind::ALL.iter().any(|&kind| self.count(side.other(), kind) == 0),
            Rules::Ambiguous | Rules::Atomic | Rules::Regicide => self.king(side.other()).is_none(),
            Rules::Antichess => self.men_of(side).count() == 0,
            Rules::Horde => self.men_of(side.other()).count() == 0,
            Rules::KingOfTheHill => self.king(side).is_some_and(on_hill),
            Rules::ThreeCheck => self.checks_left[side as usize] == 0,
            _ => false,
        }
    }

    fn race_ending(&self) -> Option<Ending> {
        let (white, black) = (self.king(Side::White)?, self.king(Side::Black)?);
        let is_open_goal = |goal: Square| {
            goal.rank == 7
                && self.at(goal).is_none_or(|man| man.side == Side::White)
                && !self.is_attacked(goal, Side::White)
        };
        let black_can_follow = self.turn == Side::Black && self.attacks(black).into_iter().any(is_open_goal);
        match (white.rank, black.rank) {
            (7, 7) => Some(Ending::Special { winner: None }),
            (_, 7) => Some(won_by(Side::Black)),
            (7, _) if !black_can_follow => Some(won_by(Side::White)),
            _ => None,
        }
    }

    pub fn is_material_insufficient(&self) -> bool {
        let [white, black] = Side::BOTH.map(|side| {
            let men =
                self.men_of(side).filter(|&(_, kind)| kind != Kind::King || self.rules == Rules::Antichess);
            men.collect::<Vec<_>>()
        });
        let men = [&white[..], &black[..]].concat();
        let letters: String = men.iter().map(|(_, kind)| kind.letter()).collect();
        let bishops_on = |men: &[(Square, Kind)], dark: bool| {
            men.iter().all(|&(square, kind)| kind == Kind::Bishop && square.is_dark() == dark)
        };
        let one_side_is_bare = white.is_empty() || black.is_empty();
        let bishops_never_meet = !one_side_is_bare
            && [true, false].iter().any(|&dark| bishops_on(&white, dark) && bishops_on(&black, !dark));
        match (self.rules, self.board) {
            (Rules::Orthodox | Rules::Unambiguous | Rules::ThreeSymbol, _) => {
                letters == "N" || bishops_on(&men, true) || bishops_on(&men, false)
            }
            (Rules::Antichess, Board::Flat) => bishops_never_meet,
            (Rules::Atomic, Board::Flat) => {
                (bishops_never_meet && men.len() == 2)
                    || (one_side_is_bare && ["", "N", "B", "R", "NN"].contains(&&*letters))
            }
            (Rules::Crazyhouse, Board::Flat) => {
                let held: String = self.pockets.iter().map(|man| man.kind.letter()).collect();
                self.promoted.is_empty() && ["", "N", "B"].contains(&&*(letters + &held))
            }
            (Rules::Atomic | Rules::ThreeCheck, _) => men.is_empty(),
            _ => false,
        }
    }

    /// Whether `side` has the men to win. `None` where only a search can vouch for the answer.
    pub fn can_win(&self, side: Side) -> Option<bool> {
        use Rules::*;
        let letters = |side| self.men_of(side).map(|(_, kind)| kind.letter()).filter(|&letter| letter != 'K');
        let has_only = |side, letter| letters(side).all(|other| other == letter);
        let everywhere = |kind| Side::BOTH.into_iter().flat_map(move |side| self.squares_of(side, kind));
        Some(match (self.rules, self.board) {
            (Antichess, _) if has_only(side.other(), 'B') || letters(side).eq(['N']) => return None,
            (Extinction | Ambiguous | KingOfTheHill | RacingKings | Crazyhouse | Antichess, _) => true,
            (Horde, Board::Flat)
                if side == Side::White && (letters(side).count() < 3 || has_only(side, 'B')) =>
            {
                return None;
            }
            (Horde, _) => true,
            _ if letters(side).count() == 0 => false,
            (Atomic, Board::Flat) if has_only(side, 'B') && has_only(side.other(), 'B') => return None,
            (Orthodox, Board::Flat) if letters(side).eq(['N']) => !has_only(side.other(), 'Q'),
            (Orthodox, Board::Flat) if has_only(side, 'B') => {
                [true, false].iter().all(|&dark| everywhere(Kind::Bishop).any(|on| on.is_dark() == dark))
                    || everywhere(Kind::Pawn).chain(everywhere(Kind::Knight)).count() > 0
            }
            _ => true,
        })
    }

    pub fn mark(&self, mv: Move) -> Option<Mark> {
        let next = self.after(mv);
        let (threat, decisive) = match self.rules {
            Rules::Extinction | Rules::Ambiguous if next.own_ending().is_some() => {
                (false, next.own_ending() == Some(won_by(self.turn)))
            }
            Rules::Extinction => {
                let threat = next.is_last_of_a_kind_attacked();
                (threat, threat && next.every_reply_loses())
            }
            Rules::Ambiguous => {
                let threat = next.is_king_attacked(next.turn);
                (threat, threat && next.every_square_has_a_losing_choice())
            }
            _ => {
                let check = next.is_in_check(next.turn);
                let may_be_won = check || self.rules == Rules::Antichess || next.own_ending().is_some();
                (check, may_be_won && next.ending().and_then(Ending::winner).is_some())
            }
        };
        if decisive { Some(Mark::Mate) } else { threat.then_some(Mark::Check) }
    }

    fn is_last_of_a_kind_attacked(&self) -> bool {
        self.men_of(self.turn).any(|(square, kind)| {
            self.count(self.turn, kind) == 1 && self.is_attacked(square, self.turn.other())
        })
    }

    fn every_reply_loses(&self) -> bool {
        let is_lost = |position: &Position| position.own_ending() == Some(won_by(self.turn.other()));
        let replies = self.legal_moves();
        !replies.is_empty()
            && replies.into_iter().map(|reply| self.after(reply)).all(|next| {
                is_lost(&next) || next.legal_moves().into_iter().any(|mv| is_lost(&next.after(mv)))
            })
    }

    fn is_king_attacked(&self, side: Side) -> bool {
        self.king(side).is_some_and(|king| self.is_attacked(king, side.other()))
    }

    fn every_square_has_a_losing_choice(&self) -> bool {
        let loses = |choice: Move| {
            let next = self.after(choice);
            next.own_ending().is_none() && next.is_king_attacked(self.turn)
        };
        let moves = self.legal_moves();
        moves.iter().all(|pointed| moves.iter().any(|&choice| choice.to() == pointed.to() && loses(choice)))
    }
}
