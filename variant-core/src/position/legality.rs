//! Testing single moves without generating the rest.

use core::ops::ControlFlow;

use crate::castling::home_rank;
use crate::generate::king_threats_after;
use crate::{Board, Move, MoveSet, Position, Role, Rules, Selection, Square, SquareSet, View};

impl<B: Board, R: Rules> Position<B, R> {
    /// Whether a move is legal here. It is cheap, and right for [`Move::from_bits`] of any integer.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        if mv.is_plain() || mv.is_en_passant() {
            let fitting = Fitting::find(self, mv.role(), mv.origin().into(), mv.to(), mv.promotion());
            fitting.only == Some(mv)
        } else {
            self.generates(mv)
        }
    }

    #[inline(never)]
    fn generates(&self, mv: Move) -> bool {
        let selection = mv.from().map_or(Selection::ALL, |from| Selection::ALL.from(from)).to(mv.to());
        let found = |moves: MoveSet| {
            if moves.iter().any(|other| other == mv) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        self.visit_moves(selection, found).is_break()
    }

    /// Whether the legal moves would be different if no pawn had just passed `square`.
    #[inline(never)]
    pub(super) fn en_passant_matters(&self, square: Square) -> bool {
        if !self.rules.settings().filters_table {
            return !Fitting::find(self, Role::Pawn, SquareSet::ALL, square, None).origins.is_empty();
        }
        let mut without = *self;
        without.state.passed_files = 0;
        self.legal_moves() != without.legal_moves()
    }
}

/// The legal moves of one kind of man to one square, castling and drops aside.
#[derive(Clone, Copy, Debug)]
pub struct Fitting {
    /// Where they start.
    pub origins: SquareSet,
    /// The move, if exactly one fits.
    pub only: Option<Move>,
}

impl Fitting {
    const NONE: Self = Self { origins: SquareSet::EMPTY, only: None };

    /// Asks who attacks the target, and tries each.
    #[inline(always)]
    pub fn find<B: Board, R: Rules>(
        position: &Position<B, R>,
        role: Role,
        among: SquareSet,
        to: Square,
        promotion: Option<Role>,
    ) -> Self {
        dispatched!(position, |view, rules| Self::find_in(view, rules, role, among, to, promotion))
    }

    #[inline(always)]
    pub(super) fn find_in(
        view: &View<impl Board>,
        rules: &impl Rules,
        role: Role,
        among: SquareSet,
        to: Square,
        promotion: Option<Role>,
    ) -> Self {
        let promotes = (role == Role::Pawn) & home_rank(!view.turn).contains(to);
        let well_formed = promotion.map_or(!promotes, |role| promotes && rules.settings().promotes_to(role));
        if !well_formed || rules.decided(view).is_some() {
            return Self::NONE;
        }
        let candidates = view.origins(role, to) & among;
        // Nearly always one man fits, and a loop would cost as much again to set up.
        let Some(from) = candidates.single() else {
            return Self::try_each(&view.with_rules_unchecked(*rules), role, candidates, to, promotion);
        };
        let mv = view.sketch(role, from, to, promotion);
        if permits(view, rules, mv) { Self { origins: candidates, only: Some(mv) } } else { Self::NONE }
    }

    #[cold]
    #[inline(never)]
    fn try_each<B: Board, R: Rules>(
        position: &Position<B, R>,
        role: Role,
        candidates: SquareSet,
        to: Square,
        promotion: Option<Role>,
    ) -> Self {
        let each = candidates.iter().map(|from| Self::find(position, role, from.into(), to, promotion));
        each.filter(|one| one.only.is_some())
            .reduce(|a, b| Self { origins: a.origins | b.origins, only: None })
            .unwrap_or(Self::NONE)
    }
}

/// Whether a pseudo-legal move keeps the king safe and passes the rule set's filters.
#[inline(always)]
fn permits(view: &View<impl Board>, rules: &impl Rules, mv: Move) -> bool {
    if rules.settings().filters_table {
        return view.with_rules_unchecked(*rules).generates(mv);
    }
    if rules.settings().guards_king && !(king_threats_after(view, mv) | pole_guards(view, mv)).is_empty() {
        return false;
    }
    let mut moves = MoveSet::single(mv);
    rules.filter(view, &mut moves);
    !moves.is_empty()
}

/// The enemy pieces that bar a king's step over a pole.
#[inline(always)]
pub(super) fn pole_guards(view: &View<impl Board>, mv: Move) -> SquareSet {
    match view.pole_leapt(mv) {
        Some(pole) if mv.role() == Role::King => view.pole_attackers(pole, !view.turn),
        _ => SquareSet::EMPTY,
    }
}
