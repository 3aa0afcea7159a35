//! A described game's start, and its state in FEN and keys.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::Described;
use crate::rules::mechanisms::checks::Checks;
use crate::rules::mechanisms::hands::Hands;
use crate::{BackRanks, CastlingSide, Color, File, Key, Rank, Role, Rules, Setup, Square, SquareSet};

impl Described {
    /// Other back ranks than the orthodox ones shuffle the description's own.
    pub(super) fn start_from(&self, ranks: BackRanks) -> Result<Setup, &'static str> {
        let usual = &self.description().start;
        let mut start = Setup { armies: self.armies(), ..usual.clone() };
        if ranks == BackRanks::ORTHODOX {
            return Ok(start);
        }
        start.castling_rooks = SquareSet::EMPTY;
        for color in Color::ALL {
            let squares = File::ALL.map(|file| Square::new(file, color.rank(Rank::First)));
            let own =
                squares.map(|square| usual.placement.piece_at(square).filter(|piece| piece.color() == color));
            let own: Option<Vec<Role>> = own.iter().map(|piece| Some((*piece)?.role())).collect();
            let roles = shuffle(
                &own.ok_or("only a start with two full back ranks on 8 × 8 squares can be shuffled")?,
                ranks.of(color),
            );
            for (square, role) in
                squares.into_iter().zip(roles.ok_or("the back ranks must be the men of chess in some order")?)
            {
                start.placement.put(square, role.of(color));
            }
            for side in CastlingSide::ALL {
                let [was, is] =
                    [usual, &start].map(|setup| side.outermost_rook(start.armies, &setup.placement, color));
                start.castling_rooks |= is.filter(|_| usual.castling_rooks.intersects(was.into()));
            }
        }
        Ok(start)
    }

    pub(super) fn take_state(&mut self, setup: &mut Setup) -> Result<(), &'static str> {
        let it = self.description();
        *self = self.at_start();
        // Fairy-Stockfish marks promoted men in some games where that changes nothing.
        setup.promoted = setup.promoted.when(it.drops.as_ref().is_some_and(|drops| drops.demotes));
        if it.drops.is_some() {
            self.hands = Hands::take(setup);
            self.check_hands(setup)?;
        }
        let mut unknown = Vec::new();
        for field in setup.extra_fields.split(' ').filter(|field| !field.is_empty()) {
            match (it.checks_to_win, field.parse()) {
                (_, Ok(limit)) if it.counting.is_some() => self.count_limit = limit,
                (Some(to_win), _) if field.contains('+') => {
                    self.checks = Checks::read(field, to_win).ok_or("the checks are written as those that remain (3+3) or those given (+0+0), and cannot be more than the start's")?;
                }
                _ => unknown.push(field),
            }
        }
        setup.extra_fields = unknown.join(" ");
        Ok(())
    }

    fn check_hands(&self, setup: &Setup) -> Result<(), &'static str> {
        let (it, men) = (self.description(), &setup.placement);
        let held_at_start = |piece| it.start.pockets.unwrap_or_default().count(piece);
        for (piece, count) in self.hands.pockets.iter() {
            if self.armies().man(piece).is_none() {
                return Err("a pocket holds a man that these rules do not have");
            } else if piece.role() == Role::King
                && it.has_king[piece.color().index()]
                && count > held_at_start(piece)
            {
                return Err("a pocket cannot hold a king");
            }
        }
        if !(self.hands.promoted() - men.occupied()).is_empty() {
            return Err("an empty square cannot be marked as promoted");
        }
        self.hands.check_total(setup)
    }

    pub(super) fn put_state(&self, setup: &mut Setup) {
        let it = self.description();
        if it.drops.is_some() {
            self.hands.write(setup);
        }
        let limit = (self.count_limit > 0).then(|| self.count_limit.to_string());
        let fields: Vec<_> =
            limit.into_iter().chain(it.checks_to_win.map(|to_win| self.checks.write(to_win))).collect();
        setup.extra_fields = fields.join(" ");
    }

    /// Each mechanism has the share that it has in a rule set of its own.
    pub(super) fn key_of_state(&self) -> Key {
        let it = self.description();
        let shares = [
            it.drops.as_ref().map(|_| self.hands.key()),
            it.checks_to_win.map(|_| self.checks.key()),
            (self.count_limit > 0).then(|| Key::of_state(&[self.count_limit.into()])),
        ];
        Key::from_bits(shares.into_iter().flatten().fold(0, |all, share| all ^ share.to_bits()))
    }
}

/// Puts a back rank in the order wanted. If it has other roles than chess, each man stands in for the man of chess on
/// whose file he starts.
fn shuffle(own: &[Role], wanted: [Role; 8]) -> Option<Vec<Role>> {
    let by = |labels: &[Role]| {
        let mut left: Vec<(Role, Role)> = labels.iter().copied().zip(own.iter().copied()).collect();
        wanted
            .iter()
            .map(|&role| Some(left.remove(left.iter().position(|&(label, _)| label == role)?).1))
            .collect::<Option<_>>()
    };
    by(own).or_else(|| by(&BackRanks::ORTHODOX.of(Color::White)))
}
