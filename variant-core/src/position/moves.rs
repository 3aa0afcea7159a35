//! The legal moves of a position: as a list, as a count, and in bulk.

use core::ops::ControlFlow;

use crate::generate::{Count, Fill, Visit, copies_for_each_side, generate};
use crate::{Board, Color, Move, MoveList, MoveSet, Position, Rules, Selection, Square, SquareSet, View};

impl<B: Board, R: Rules> Position<B, R> {
    /// Every legal move. A position that has been won has none; a drawn one may have some.
    #[inline(always)]
    pub fn legal_moves(&self) -> MoveList {
        self.select_moves(Selection::ALL)
    }

    /// The selected legal moves.
    #[inline(always)]
    pub fn select_moves(&self, selection: Selection) -> MoveList {
        let mut list = MoveList::default();
        self.list_into(&selection, &mut list);
        list
    }

    /// The number of legal moves, found without listing them.
    #[inline]
    pub fn count_moves(&self) -> usize {
        dispatched!(self, |view, rules| {
            let mut count = Count(0);
            let _ = generate(view, rules, Selection::ALL, &mut count);
            count.0
        })
    }

    /// Whether there is a legal move.
    pub fn has_moves(&self) -> bool {
        self.visit_moves(Selection::ALL, |_| ControlFlow::Break(())).is_break()
    }

    /// Shows `visit` the selected legal moves in bulk, until it breaks. No set is empty.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use variant_core::{Chess, Role, Selection};
    ///
    /// let knight_move = Chess::new().visit_moves(Selection::ALL, |moves| match moves.role() {
    ///     Role::Knight => ControlFlow::Break(moves.len()),
    ///     _ => ControlFlow::Continue(()),
    /// });
    /// assert_eq!(knight_move, ControlFlow::Break(2));
    /// ```
    pub fn visit_moves<T>(
        &self,
        selection: Selection,
        mut visit: impl FnMut(MoveSet) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let mut flow = ControlFlow::Continue(());
        self.visit(selection, &mut |moves| visit(moves).map_break(|value| flow = ControlFlow::Break(value)));
        flow
    }

    /// The squares on which a legal move ends. In Ambiguous Chess, the mover points at one of these.
    pub fn targets(&self) -> SquareSet {
        let mut targets = SquareSet::EMPTY;
        self.visit(Selection::ALL, &mut |moves| {
            targets |= moves.targets();
            ControlFlow::Continue(())
        });
        targets
    }

    /// The legal moves that end on a square, one for each promotion. The [`chooser`](Self::chooser) picks among them.
    pub fn choices(&self, target: Square) -> MoveList {
        self.select_moves(Selection::ALL.to(target))
    }

    /// Who picks the move once the mover has picked its target: the opponent in Ambiguous Chess, else the mover.
    pub fn chooser(&self) -> Color {
        if self.rules.settings().opponent_chooses { !self.turn() } else { self.turn() }
    }

    /// The number of sequences of `depth` legal moves. It recurses `depth` deep, so keep that under a few hundred.
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves() as u64,
            2 => self.count_replies(&self.legal_moves()),
            _ => self.legal_moves().iter().map(|&mv| self.after_unchecked(mv).perft(depth - 1)).sum(),
        }
    }

    /// Chooses the instruction set once for all the moves, rather than once for each.
    fn count_replies(&self, moves: &[Move]) -> u64 {
        dispatched!(self, |view, rules| {
            // Naming the side to move makes it a constant in the loop.
            if const { !copies_for_each_side::<B>() } {
                replies(view, view.turn, rules, moves)
            } else if view.turn == Color::White {
                replies(view, Color::White, rules, moves)
            } else {
                replies(view, Color::Black, rules, moves)
            }
        })
    }

    fn list_into(&self, selection: &Selection, list: &mut MoveList) {
        let fitted = list.fill(|room| {
            dispatched!(self, |view, rules| {
                let mut fill = Fill { room, count: 0 };
                let _ = generate(view, rules, *selection, &mut fill);
                fill.count
            })
        });
        if !fitted {
            self.visit(*selection, &mut |moves| {
                list.extend(moves);
                ControlFlow::Continue(())
            });
        }
    }

    #[inline(never)]
    fn visit(&self, selection: Selection, visit: &mut dyn FnMut(MoveSet) -> ControlFlow<()>) {
        let _ = dispatched!(self, |view, rules| generate(view, rules, selection, &mut Visit(visit)));
    }
}

#[inline(always)]
fn replies(view: &View<impl Board>, turn: Color, rules: &impl Rules, moves: &[Move]) -> u64 {
    let (mut parent, mut count) = (view.with_rules_unchecked(*rules), Count(0));
    parent.state.turn = turn;
    for &mv in moves {
        let child = parent.after_unchecked(mv);
        let _ = generate(
            &View::new(&child.state, child.board, view.cpu),
            &child.rules,
            Selection::ALL,
            &mut count,
        );
    }
    count.0 as u64
}
