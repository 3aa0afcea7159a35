//! The move generator. It makes legal moves directly, from a check mask and pin masks.
//!
//! Everything here is `#[inline(always)]`, so that it is compiled for the instruction set that `dispatch` chose, and
//! so that the board, the side to move and the rule set's settings fold into constants.

mod kings;
mod pawns;
mod safety;
mod sink;

use core::ops::ControlFlow;

pub(crate) use kings::{castling_options, castling_threats};
pub(crate) use safety::{Pins, Safety, king_threats_after};
pub(crate) use sink::{Count, Fill, Sink, Visit};

use crate::rules::MoveTable;
use crate::{Board, Color, Move, MoveSet, Role, Rules, Selection, SquareSet, View};

/// Gives `sink` the selected legal moves, until it says stop.
#[inline(always)]
pub(crate) fn generate<B: Board, R: Rules>(
    view: &View<B>,
    rules: &R,
    selection: Selection,
    sink: &mut impl Sink,
) -> ControlFlow<()> {
    if rules.decided(view).is_some() {
        return ControlFlow::Continue(());
    }
    if !rules.settings().filters_table {
        return for_side_to_move(view, rules, selection, sink);
    }
    let mut table = MoveTable::new();
    for_side_to_move(view, rules, Selection::ALL, &mut table)?;
    rules.filter_table(view, &mut table);
    for &moves in table.iter() {
        sink.take(selection.narrow(moves, view.theirs()))?;
    }
    ControlFlow::Continue(())
}

/// Whether hot code is compiled once for White and once for Black. That pays only where the board is a constant too,
/// and a debug build would rather compile sooner.
pub(crate) const fn copies_for_each_side<B: Board>() -> bool {
    !B::IS_DYNAMIC && !cfg!(debug_assertions)
}

#[inline(always)]
fn for_side_to_move<B: Board, R: Rules>(
    view: &View<B>,
    rules: &R,
    selection: Selection,
    sink: &mut impl Sink,
) -> ControlFlow<()> {
    let pins = &mut Pins::new();
    if const { !copies_for_each_side::<B>() } {
        Generator::new(*view, rules, selection, sink, pins).run()
    } else if view.turn == Color::White {
        Generator::new(View { turn: Color::White, ..*view }, rules, selection, sink, pins).run()
    } else {
        Generator::new(View { turn: Color::Black, ..*view }, rules, selection, sink, pins).run()
    }
}

struct Generator<'a, B, R, S> {
    view: View<'a, B>,
    rules: &'a R,
    selection: Selection,
    sink: &'a mut S,
    safety: Safety<'a>,
}

impl<'a, B: Board, R: Rules, S: Sink> Generator<'a, B, R, S> {
    #[inline(always)]
    fn new(
        view: View<'a, B>,
        rules: &'a R,
        selection: Selection,
        sink: &'a mut S,
        pins: &'a mut Pins,
    ) -> Self {
        let safety = if rules.settings().guards_king { Safety::of(&view, pins) } else { Safety::UNGUARDED };
        Self { view, rules, selection, sink, safety }
    }

    #[inline(always)]
    fn run(mut self) -> ControlFlow<()> {
        // The king comes first, because its step is the usual answer when a caller only asks whether a check is mate.
        self.kings()?;
        self.pawns()?;
        self.pieces()?;
        self.drops()
    }

    #[inline(always)]
    fn emit(&mut self, mut moves: MoveSet) -> ControlFlow<()> {
        self.rules.filter(&self.view, &mut moves);
        self.sink.take(moves)
    }

    /// The selected men of one kind.
    #[inline(always)]
    fn movers(&self, role: Role) -> SquareSet {
        self.view.placement().by_role(role) & self.view.ours() & self.selection.origins
    }

    /// The selected squares that a piece could enter.
    #[inline(always)]
    fn open_squares(&self) -> SquareSet {
        self.selection.targets_given(self.view.theirs()) - self.view.ours()
    }

    #[inline(always)]
    fn pieces(&mut self) -> ControlFlow<()> {
        let open = self.open_squares() & self.safety.answers;
        self.free_pieces(Role::Knight, open)?;
        self.free_pieces(Role::Bishop, open)?;
        self.free_pieces(Role::Rook, open)?;
        self.free_pieces(Role::Queen, open)?;

        let men = self.view.placement();
        for from in (self.safety.pinned & self.selection.origins) - men.by_role(Role::Pawn) {
            let Some(piece) = men.piece_at(from) else { continue };
            let targets = self.view.piece_attacks(piece, from, men.occupied()) & self.safety.leash(from);
            self.emit(MoveSet::piece(piece.role(), from, targets & open))?;
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn free_pieces(&mut self, role: Role, open: SquareSet) -> ControlFlow<()> {
        for from in self.movers(role) - self.safety.pinned {
            let attacks =
                self.view.piece_attacks(role.of(self.view.turn), from, self.view.placement().occupied());
            self.emit(MoveSet::piece(role, from, attacks & open))?;
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn drops(&mut self) -> ControlFlow<()> {
        if self.selection.drops && self.rules.settings().drops {
            let open = (self.open_squares() & self.safety.answers) - self.view.theirs();
            for role in Role::ALL {
                let targets = self.rules.drops(&self.view, role) & open;
                self.emit(MoveSet::like(Move::drop(role, crate::Square::A1), targets))?;
            }
        }
        ControlFlow::Continue(())
    }
}
