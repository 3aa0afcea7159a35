//! Runs of the usual moves of chess and crazyhouse on the flat board, which are most of what a replay plays.
//!
//! Two things make this quicker than playing each move in full. The position is taken apart into two [`Side`]s, and put
//! together again only after the run. And few moves can expose a king or give check: a look along one line tells which,
//! and only for those are a king's attackers worked out.

use alloc::vec::Vec;
use core::hint::{cold_path, select_unpredictable};

use variant_geometry::{Cpu, dispatch};

use super::side::Side;
use super::{Line, PlainMove, Played, play};
use crate::rules::mechanisms::hands::Hands;
use crate::rules::{Crazyhouse, Orthodox};
use crate::values::moves::Kind;
use crate::{AnyRules, Color, Flat, Move, Placement, Position, Role, Rules, SquareSet};

/// The rule sets whose pieces move and check as in chess, and whose moves change nothing else but the hands.
pub(super) trait UsualRules: Rules + Into<AnyRules> {
    fn hands(&mut self) -> Option<&mut Hands>;
}

impl UsualRules for Orthodox {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn hands(&mut self) -> Option<&mut Hands> {
        None
    }
}

impl UsualRules for Crazyhouse {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn hands(&mut self) -> Option<&mut Hands> {
        Some(&mut self.0)
    }
}

/// As [`Line::play_all`]. It returns the end of the line, if a move was played.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn play_all<R: UsualRules>(
    start: Position<Flat, R>,
    moves: &[PlainMove],
    played: &mut Vec<Played>,
) -> Option<Line<Position<Flat, R>>> {
    let shared = |fixed: &Position<Flat, R>| fixed.view().look_ahead(fixed.rules);
    dispatch(
        #[cfg_attr(not(debug_assertions), inline(always))]
        move |cpu| {
            let (mut position, already) = (start, played.len());
            // The last move is played in full, because that leaves the position before it.
            while let [run @ .., _] = &moves[played.len() - already..] {
                if !run.is_empty() {
                    play_run(cpu, &mut position, run, played);
                }
                let (before, plain) = (position, &moves[played.len() - already]);
                let Some(mv) = play(cpu, &before, plain, &mut position, &shared) else { break };
                played.push(Played::new(&before, mv));
                if played.len() - already == moves.len() {
                    return Some(Line { before, position });
                }
            }
            cold_path();
            let (last, earlier) = played[already..].split_last()?;
            let before = earlier.iter().fold(start, |position, ply| position.after_unchecked(ply.mv));
            Some(Line { before, position: before.after_unchecked(last.mv) })
        },
    )
}

/// Plays moves for as long as they are usual and exactly right. It stops before castling, promotion, en passant, a check
/// that leaves the king no step, and a move that two pieces could make but for a pin.
#[cfg_attr(not(debug_assertions), inline(always))]
fn play_run(
    cpu: Cpu,
    Position { state, rules, .. }: &mut Position<Flat, impl UsualRules>,
    moves: &[PlainMove],
    played: &mut Vec<Played>,
) {
    let (has_hands, hands) = (rules.hands().is_some(), rules.hands().copied().unwrap_or_default());
    let side = |color| Side::new(&state.men, &hands.pockets, color);
    let (mut us, mut them) = (&mut side(state.turn), &mut side(!state.turn));
    let (mut victims, mut occupied, mut promoted) =
        (roles(&state.men), state.men.occupied(), hands.promoted());
    let mut is_check = them.attacks(cpu, us.king, occupied, SquareSet::EMPTY);
    let (mut clock, already) = (state.halfmove_clock, played.len());

    for plain in moves {
        let Some(from) = us.only_origin(plain, occupied) else { break };
        let (role, to, is_drop) = (plain.role, plain.to, has_hands && from == plain.to);
        let (king, opened) = (select_unpredictable(role == Role::King, to, us.king), (occupied - from) | to);
        if is_check | (role == Role::King) | them.stands_behind(from, king) {
            cold_path();
            if them.attacks(cpu, king, opened, to.into()) {
                break;
            }
        }
        us.shift(role, from, to);
        if plain.mark.is_some() | us.aims(role, to, them.king, opened) | us.stands_behind(from, them.king) {
            cold_path();
            if !us.earns(cpu, plain.mark, them.king, them.all - to, opened) {
                us.shift(role, from, to);
                break;
            }
        }
        let victim = core::mem::replace(&mut victims[to.index()], role);
        them.lose(victim, to);
        us.king = king;
        if has_hands {
            us.held[role.index()] -= u8::from(is_drop);
            us.held[if promoted.contains(to) { Role::Pawn } else { victim }.index()] +=
                u8::from(plain.captures);
            promoted = (promoted - from - to) | SquareSet::from(to).when(promoted.contains(from));
        }

        let is_pawn_step = (role == Role::Pawn) & !is_drop;
        let is_double = is_pawn_step & (from.index() ^ to.index() == 16);
        let step = Move::new(select_unpredictable(is_double, Kind::DOUBLE_STEP, Kind::step(role)), from, to);
        let mv = if is_drop { Move::drop(role, to) } else { step };
        played.push(Played { mv, outline: occupied.to_bits(), clock });
        clock = select_unpredictable(plain.captures | is_pawn_step, 0, clock.saturating_add(1));
        state.unmoved -= SquareSet::from(from) | to;
        (us, them, occupied, is_check) = (them, us, opened, plain.mark.is_some());
    }

    let plies = &played[already..];
    let Some(last) = plies.last() else { return };
    let black = if us.color == Color::Black { us.all } else { them.all };
    state.men = Placement::from_sets(|role| us.of(role) | them.of(role), black);
    state.halfmove_clock = clock;
    state.move_number = state.move_number.saturating_add((plies.len() + state.turn.index()) as u32 / 2);
    state.passed_files = u8::from(last.mv.kind() == Kind::DOUBLE_STEP) << last.mv.to().file().index();
    state.turn = us.color;
    if let Some(hands) = rules.hands() {
        hands.set_promoted(promoted);
        for role in Role::ALL {
            hands.pockets.set(role.of(us.color), us.held[role.index()]);
            hands.pockets.set(role.of(them.color), them.held[role.index()]);
        }
    }
}

/// The kind of piece on each square. What it says of an empty square means nothing.
#[cfg_attr(not(debug_assertions), inline(always))]
fn roles(men: &Placement) -> [Role; 64] {
    let mut roles = [Role::Pawn; 64];
    for square in men.occupied() - men.by_role(Role::Pawn) {
        roles[square.index()] = men.role_at(square).unwrap_or(Role::Pawn);
    }
    roles
}
