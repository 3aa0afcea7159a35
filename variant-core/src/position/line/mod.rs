//! Playing a run of written moves, with the instruction set and the variant chosen once for them all.

mod side;
mod usual;

use alloc::vec::Vec;
use core::any::Any;
use core::hint::cold_path;

use variant_geometry::{Cpu, dispatch};

use self::usual::UsualRules;
use super::dynamic::same_type_mut;
use super::legality::{king_can_step, legal_drop};
use super::{Candidates, is_dynamic};
use crate::rules::{BuiltIn, Orthodox, held};
use crate::{
    AnyRules, Board, CastlingSide, Chess, Flat, Mark, Move, Position, Role, Rules, Square, SquareSet, View,
};

/// A move as plain SAN describes it, before it is matched to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlainMove {
    /// The kind of piece that moves.
    pub role: Role,
    /// The squares that it may come from. For a pawn, they are on the file of its target unless it captures, and off it if it does.
    pub origins: SquareSet,
    /// Where it goes, unless it castles.
    pub to: Square,
    /// What is unusual about the move, if anything.
    pub special: Option<Special>,
    /// Whether it captures.
    pub captures: bool,
    /// Its `+` or `#`.
    pub mark: Option<Mark>,
}

/// A move that is more than one piece's step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Special {
    Drop,
    Promotion(Role),
    Castling(CastlingSide),
}

/// A move that was played, with just enough of the position before it to rule out a draw in nearly every game.
#[derive(Clone, Copy, Debug)]
pub struct Played<M = Move> {
    /// The move.
    pub mv: M,
    /// A digest of the squares that had a piece.
    pub outline: u64,
    /// The halfmove clock.
    pub clock: u32,
}

impl Played {
    /// The record of a move in the position before it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new<B: Board, R: Rules>(before: &Position<B, R>, mv: Move) -> Self {
        Self { mv, outline: before.placement().occupied().to_bits(), clock: before.halfmove_clock() }
    }
}

/// The end of a line of play.
#[derive(Clone, Copy, Debug)]
pub struct Line<P> {
    /// The position before the last move.
    pub before: P,
    /// The position after it.
    pub position: P,
}

impl<P: Clone> Line<P> {
    /// A line with no move yet.
    #[inline]
    pub fn new(start: P) -> Self {
        Self { before: start.clone(), position: start }
    }
}

impl<B: Board, R: Rules> Line<Position<B, R>> {
    /// Plays moves until one is not exactly right: illegal, ambiguous, or with a wrong sign. Each is added to `played`.
    /// The pieces must be orthodox, and each turn one move.
    #[inline]
    pub fn play_all(&mut self, moves: &[PlainMove], played: &mut Vec<Played>) {
        if const { is_dynamic::<B, R>() } {
            play_dynamically(same_type_mut(self), moves, played);
        } else if let Some(chess) = (self as &mut dyn Any).downcast_mut::<Line<Chess>>() {
            *chess = play_chess(chess.position, moves, played).unwrap_or(*chess);
        } else {
            self.play_through(moves, played, self.position.board, self.position.rules, |rules| rules);
        }
    }

    /// Plays with `board` and `rules`, which are the position's own under other types. `restore` converts the rules back.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play_through<FixedB: Board, FixedR: Rules>(
        &mut self,
        moves: &[PlainMove],
        played: &mut Vec<Played>,
        board: FixedB,
        rules: FixedR,
        restore: impl Fn(FixedR) -> R,
    ) {
        let (start, own_board) = (Position { state: self.position.state, board, rules }, self.position.board);
        let restore = |fixed: &Position<FixedB, FixedR>| Position {
            state: fixed.state,
            board: own_board,
            rules: restore(fixed.rules),
        };
        dispatch(
            #[cfg_attr(not(debug_assertions), inline(always))]
            move |cpu| {
                // Three slots take turns as the last position, this one and the next, so nothing is copied.
                let [before, position, after] = &mut [start; 3];
                let (mut before, mut position, mut after, already) = (before, position, after, played.len());
                for plain in moves {
                    let Some(mv) = play(cpu, position, plain, after, &restore) else { break };
                    played.push(Played::new(position, mv));
                    (before, position, after) = (position, after, before);
                }
                if played.len() > already {
                    *self = Self { before: restore(before), position: restore(position) };
                }
            },
        );
    }
}

/// On the flat board each rule set in Rust with alternating turns on one open board has its own copy of the loop. Elsewhere each hook chooses.
#[inline(never)]
fn play_dynamically(line: &mut Line<Position>, moves: &[PlainMove], played: &mut Vec<Played>) {
    let Position { state, board, rules: any } = line.position;
    match (board.cast::<Flat>(), any.0) {
        (Some(board), BuiltIn::Orthodox(rules)) => {
            line.end_with(play_chess(Position { state, board, rules }, moves, played));
        }
        (Some(board), BuiltIn::Crazyhouse(rules)) => {
            line.end_with(usual::play_all(Position { state, board, rules }, moves, played));
        }
        (Some(board), other) => held!(
            other,
            |rules| line.play_through(moves, played, board, rules, AnyRules::from),
            else play_choosing(line, moves, played)
        ),
        (None, _) => play_choosing(line, moves, played),
    }
}

impl Line<Position> {
    #[inline]
    fn end_with<R: UsualRules>(&mut self, end: Option<Line<Position<Flat, R>>>) {
        if let Some(Line { before, position }) = end {
            let restore = |fixed: Position<Flat, R>| Position {
                state: fixed.state,
                board: self.position.board,
                rules: fixed.rules.into(),
            };
            *self = Self { before: restore(before), position: restore(position) };
        }
    }
}

#[inline(never)]
fn play_chess(start: Chess, moves: &[PlainMove], played: &mut Vec<Played>) -> Option<Line<Chess>> {
    usual::play_all(start, moves, played)
}

#[inline(never)]
fn play_choosing(line: &mut Line<Position>, moves: &[PlainMove], played: &mut Vec<Played>) {
    line.play_through(moves, played, line.position.board, line.position.rules, |rules| rules);
}

/// The one legal move that fits, if its signs are right too. The position after it is written to `after`.
///
/// Rare cases go out of line, with the position under the types that `shared` gives it, so that one copy of their
/// code serves every rule set.
#[cfg_attr(not(debug_assertions), inline(always))]
fn play<B: Board, R: Rules, SharedB: Board, SharedR: Rules>(
    cpu: Cpu,
    before: &Position<B, R>,
    plain: &PlainMove,
    after: &mut Position<B, R>,
    shared: &impl Fn(&Position<B, R>) -> Position<SharedB, SharedR>,
) -> Option<Move> {
    let (view, rules, stored) =
        (&View::new(&before.state, before.board, cpu, &Orthodox), &before.rules, || shared(before));
    let mv = match plain.special {
        None => Candidates::find_in(view, rules, stored, plain.role, plain.origins, plain.to, None).only,
        Some(Special::Drop) if rules.settings().drops => {
            legal_drop(view, rules, stored, plain.role, plain.to)
        }
        Some(special) => {
            cold_path();
            find_special(&stored(), plain, special)
        }
    }?;
    if plain.captures != (view.theirs().contains(mv.to()) | mv.is_en_passant()) {
        return None;
    }
    let next = before.after_on(cpu, mv);
    *after = next;
    let view = &View::new(&next.state, next.board, cpu, &Orthodox);
    let mark = next.rules.mark(
        view,
        #[cfg_attr(not(debug_assertions), inline(always))]
        || has_moves(cpu, after, shared),
    );
    (mark == plain.mark).then_some(mv)
}

#[inline(never)]
fn find_special(
    position: &Position<impl Board, impl Rules>,
    plain: &PlainMove,
    special: Special,
) -> Option<Move> {
    match special {
        Special::Promotion(piece) => {
            Candidates::find(position, Role::Pawn, plain.origins, plain.to, Some(piece)).only
        }
        Special::Castling(side) => position.find_castling(side).ok(),
        Special::Drop => None,
    }
}

/// Most checks leave the king a step, which is quicker to find than to start the generator.
#[cfg_attr(not(debug_assertions), inline(always))]
fn has_moves<B: Board, R: Rules, SharedB: Board, SharedR: Rules>(
    cpu: Cpu,
    position: &Position<B, R>,
    shared: &impl Fn(&Position<B, R>) -> Position<SharedB, SharedR>,
) -> bool {
    cold_path();
    king_can_step(&View::new(&position.state, position.board, cpu, &Orthodox), &position.rules)
        || shared(position).has_moves()
}
