//! From a setup to a position.

use alloc::vec::Vec;

use super::SetupFaultKind::{self, *};
use crate::castling::{castling_king, home_rank};
use crate::state::State;
use crate::{Board, Color, Position, Rank, Role, Rules, Setup, SetupError, SetupFault, SquareSet, Variant};

impl<B: Board, R: Rules> Variant<B, R> {
    /// The position that a setup describes.
    ///
    /// Men and checkers are never counted, so a problem with twenty queens is valid.
    ///
    /// # Errors
    /// If it is not valid under these rules. The error names each fault.
    pub fn set_up(&self, setup: &Setup) -> Result<Position<B, R>, SetupError> {
        self.set_up_strictly(&mut setup.clone())
    }

    /// Like [`set_up`](Self::set_up), but drops castling rights, an en passant square, promoted marks and empty
    /// pockets that do not fit. It returns the faults that it repaired.
    ///
    /// ```
    /// use variant_core::{SetupFaultKind, Variant};
    ///
    /// let (position, repairs) = Variant::CHESS.repair(&"4k3/8/8/8/8/8/8/R3K3 w KQ - 0 1".parse()?)?;
    /// assert_eq!(position.fen(), "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1");
    /// assert_eq!(repairs[0].kind(), SetupFaultKind::CastlingRights);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is any other fault.
    pub fn repair(&self, setup: &Setup) -> Result<(Position<B, R>, Vec<SetupFault>), SetupError> {
        let (position, faults) = self.examine(&mut setup.clone());
        let repairable = |fault: &SetupFault| match fault.kind {
            Pockets => setup.pockets == Some(Default::default()),
            kind => matches!(kind, CastlingRights | EnPassant | PromotedMarks),
        };
        let (repaired, fatal): (Vec<_>, Vec<_>) = faults.into_iter().partition(repairable);
        if fatal.is_empty() { Ok((position, repaired)) } else { Err(SetupError(fatal)) }
    }

    #[inline]
    pub(crate) fn set_up_strictly(&self, setup: &mut Setup) -> Result<Position<B, R>, SetupError> {
        let (position, faults) = self.examine(setup);
        if faults.is_empty() { Ok(position) } else { Err(SetupError(faults)) }
    }

    /// The position with all repairs made, and every fault.
    #[inline]
    fn examine(&self, setup: &mut Setup) -> (Position<B, R>, Vec<SetupFault>) {
        let mut faults = Faults(Vec::new());
        let (board, mut rules) = (self.board(), *self.rules());
        faults.words(rules.check_board(board));
        faults.words(rules.read_state(setup));
        let settings = rules.settings();

        setup.castling_rooks = setup.castling_rooks.when(settings.castling);
        let position = Position { state: State::from(&*setup), board, rules };
        let (view, men) = (position.view(), position.placement());

        for color in Color::ALL {
            let (kings, allowed) = (men.by_piece(Role::King.of(color)), rules.kings(&view, color));
            if !allowed.contains(&kings.len()) || settings.guards_king && kings.has_several() {
                faults.add(
                    if kings.len() < *allowed.start() { MissingKing(color) } else { TooManyKings(color) },
                    kings,
                );
            }
        }
        let misplaced_pawns = |color: Color| {
            let barred = home_rank(!color) | home_rank(color).when(!settings.first_rank_pawns);
            men.by_piece(Role::Pawn.of(color)) & barred
        };
        faults.any(PawnsOnBackRank, misplaced_pawns(Color::White) | misplaced_pawns(Color::Black));
        faults.any(WaitingSideInCheck, position.checkers_of(!position.turn()));
        faults.any(CastlingRights, setup.castling_rooks - position.castling_rooks());
        faults.any(EnPassant, SquareSet::from(setup.en_passant) - view.passed_square());
        faults.leftovers(setup);
        faults.words(rules.validate(&view));
        (position, faults.0)
    }
}

struct Faults(Vec<SetupFault>);

impl Faults {
    #[cold]
    fn add(&mut self, kind: SetupFaultKind, squares: SquareSet) {
        self.0.push(SetupFault::new(kind, squares));
    }

    #[inline]
    fn any(&mut self, kind: SetupFaultKind, squares: SquareSet) {
        if !squares.is_empty() {
            self.add(kind, squares);
        }
    }

    #[inline]
    fn words(&mut self, verdict: Result<(), &'static str>) {
        if let Err(words) = verdict {
            self.add(Rule(words), SquareSet::EMPTY);
        }
    }

    /// What the rule set did not take as its own state.
    #[inline]
    fn leftovers(&mut self, setup: &Setup) {
        self.any(PromotedMarks, setup.promoted);
        if setup.pockets.is_some() {
            self.add(Pockets, SquareSet::EMPTY);
        }
        if !setup.extra_fields.is_empty() {
            self.0.push(SetupFault {
                fields: setup.extra_fields.clone(),
                ..SetupFault::new(ExtraFields, SquareSet::EMPTY)
            });
        }
    }
}

/// Keeps the castling rights and the en passant square only where they fit the men.
impl From<&Setup> for State {
    #[inline]
    fn from(setup: &Setup) -> Self {
        let (men, turn) = (setup.placement, setup.turn);
        let unmoved = |color: Color| {
            let rooks = setup.castling_rooks & men.by_piece(Role::Rook.of(color)) & home_rank(color);
            (rooks | castling_king(&men, color)).when(!rooks.is_empty())
        };
        let passed = setup.en_passant.filter(|square| {
            let on = |rank| men.piece_at(crate::Square::new(square.file(), turn.rank(rank)));
            square.rank() == turn.rank(Rank::Sixth)
                && [Rank::Fifth, Rank::Sixth, Rank::Seventh].map(on)
                    == [Some(Role::Pawn.of(!turn)), None, None]
        });
        Self {
            men,
            unmoved: unmoved(Color::White) | unmoved(Color::Black),
            halfmove_clock: setup.halfmove_clock,
            move_number: setup.move_number.max(1),
            passed_files: passed.map_or(0, |square| 1 << square.file().index()),
            turn,
        }
    }
}
