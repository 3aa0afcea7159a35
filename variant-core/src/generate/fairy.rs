//! The generator for fairy men, which reads their moves from tables.
//!
//! It has the same check mask and pin masks for enemy leapers, rooks and bishops. Only while a man with some other
//! kind of move has a way to the king, open or not, is each move played and tested.

use variant_geometry::dispatch;

use super::kings::castling_options;
use super::{Pins, Safety, Sink, hand_over, king_threats_in};
use crate::armies::{Army, Force, Tables};
use crate::moves::Kind;
use crate::rules::{MoveTable, Plan};
use crate::{AnyBoard, Board, Flat, Move, MoveSet, Role, Rules, Square, SquareSet, View};

/// [`generate`](super::generate), for a view of fairy men. Only the rule set's filters are compiled for each caller.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn generate_fairy<B: Board, S: Sink>(
    view: &View<B>,
    rules: &impl Rules,
    plan: &Plan,
    sink: S,
) -> S {
    let (table, filters_table) = (&mut MoveTable::new(), plan.settings().filters_table);
    let origins = if filters_table { SquareSet::ALL } else { sink.selection().origins };
    fill(&view.on_any_board(), plan, origins, table);
    if plan.has_filter() {
        for moves in table.iter_mut() {
            moves.retain_targets(if filters_table { SquareSet::ALL } else { sink.selection().targets });
            rules.filter(view, moves);
        }
    }
    if filters_table {
        rules.filter_table(view, table);
    }
    hand_over(view, table, sink)
}

/// Gathers the drops, and the moves from these origins, that leave the king safe.
#[inline(never)]
fn fill(view: &View<AnyBoard>, plan: &Plan, origins: SquareSet, table: &mut MoveTable) {
    let Some(tables) = view.tables else { return };
    dispatch(
        #[cfg_attr(not(debug_assertions), inline(always))]
        |cpu| match view.board.cast::<Flat>() {
            Some(board) => fill_on(View { cpu, ..view.on(board) }, tables, plan, origins, table),
            None => fill_on(View { cpu, ..*view }, tables, plan, origins, table),
        },
    );
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn fill_on(view: View<impl Board>, tables: &Tables, plan: &Plan, origins: SquareSet, table: &mut MoveTable) {
    let (enemy, pins) = (tables.force(view.placement(), !view.turn), &mut Pins::new());
    let king = view.king(view.turn).filter(|_| plan.settings().guards_king);
    let (safety, is_stalked) = match king {
        Some(king) => (Safety::against(&view, king, &enemy, pins), !enemy.stalkers(king).is_empty()),
        None => (Safety::UNGUARDED, false),
    };
    let mut generator =
        Generator { view, tables, army: tables.armies.of(view.turn), plan, enemy, safety, is_stalked, table };
    generator.men(origins);
    if !(view.state.unmoved & view.ours() & origins).is_empty() {
        generator.castling();
    }
    if plan.settings().drops {
        generator.drops();
    }
}

struct Generator<'a, B> {
    view: View<'a, B>,
    tables: &'a Tables,
    army: &'a Army,
    plan: &'a Plan,
    enemy: Force<'a>,
    safety: Safety<'a>,
    /// Whether the masks may miss an attack on the king.
    is_stalked: bool,
    table: &'a mut MoveTable,
}

impl<B: Board> Generator<'_, B> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn men(&mut self, origins: SquareSet) {
        let view = self.view;
        let (men, passed) = (view.placement(), self.tables.passed(view.state));
        for role in Role::ALL {
            for from in men.by_role(role) & view.ours() & origins {
                let reach = self.tables.targets(&view, role.of(view.turn), from, men.occupied());
                let mut targets = (reach.quiet - men.occupied()) | (reach.captures & view.theirs());
                if self.safety.king == Some(from) {
                    self.king(from, targets);
                    continue;
                }
                targets &= self.safety.check_mask;
                if self.safety.pinned.contains(from) {
                    targets &= self.safety.pin_mask(from);
                }
                if role == Role::Pawn && self.army.has_pawn {
                    self.pawn(from, targets, (reach.captures - reach.quiet) & passed);
                } else {
                    self.emit(MoveSet::piece(role, from, targets));
                }
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn king(&mut self, from: Square, mut targets: SquareSet) {
        let (view, occupied) = (self.view, self.view.placement().occupied() - from);
        for to in targets {
            targets -= SquareSet::from(to).when(!self.enemy.attackers(&view, to, occupied).is_empty());
        }
        if view.board.has_poles() && targets.contains(from.opposite()) {
            let step = Move::new(Kind::step(Role::King), from, from.opposite());
            targets -= SquareSet::from(step.to()).when(!view.pole_guards(step).is_empty());
        }
        self.table.push(MoveSet::piece(Role::King, from, targets));
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn pawn(&mut self, from: Square, mut targets: SquareSet, en_passant: SquareSet) {
        let promoting = targets & self.army.promotion_region;
        if !promoting.is_empty() || !en_passant.is_empty() {
            self.rare_pawn_moves(from, promoting, en_passant);
            targets -= promoting.when(self.army.must_promote);
        }
        let double = targets & self.tables.double_step(self.view.state, from);
        self.emit(MoveSet::piece(Role::Pawn, from, targets - double));
        self.emit(MoveSet::like(Move::new(Kind::DOUBLE_STEP, from, from), double));
    }

    #[inline(never)]
    fn rare_pawn_moves(&mut self, from: Square, promoting: SquareSet, en_passant: SquareSet) {
        for role in Role::ALL {
            if self.view.promotes_to(self.plan.settings(), role) {
                self.emit(MoveSet::like(Move::new(Kind::promotion(role), from, from), promoting));
            }
        }
        // Two men leave their squares at once, which the pin masks do not foresee.
        self.emit_tested(MoveSet::like(Move::new(Kind::EN_PASSANT, from, from), en_passant));
    }

    #[inline(never)]
    fn castling(&mut self) {
        let view = self.view;
        let occupied = view.placement().occupied();
        for castling in castling_options(&view) {
            let is_attacked = |square| !self.enemy.attackers(&view, square, occupied).is_empty();
            let is_barred = castling.clearance().intersects(occupied)
                || self.safety.king.is_some() && castling.king_path().iter().any(is_attacked);
            if !is_barred {
                self.emit_tested(MoveSet::single(Move::castle(castling)));
            }
        }
    }

    #[inline(never)]
    fn drops(&mut self) {
        let view = self.view;
        let open = (self.tables.armies.squares() & self.safety.check_mask) - view.placement().occupied();
        for role in Role::ALL {
            let Some(man) = self.tables.armies.man(role.of(view.turn)) else { continue };
            let drops =
                MoveSet::like(Move::drop(role, Square::A1), self.plan.drops(&view, role) & open & man.region);
            if role == Role::King { self.emit_tested(drops) } else { self.emit(drops) }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn emit(&mut self, moves: MoveSet) {
        if self.is_stalked { self.emit_tested(moves) } else { self.table.push(moves) }
    }

    #[inline(never)]
    fn emit_tested(&mut self, mut moves: MoveSet) {
        if self.plan.settings().guards_king {
            moves.retain(|mv| king_threats_in(&self.view, &self.view.after(mv)).is_empty());
        }
        self.table.push(moves);
    }
}
