//! Playing a run of written moves, with the instruction set and the variant chosen once for them all.

use variant_geometry::{Cpu, dispatch};

use super::legality::legal_drop;
use super::{Candidates, is_dynamic};
use crate::rules::Orthodox;
use crate::state::State;
use crate::{Board, CastlingSide, Color, Flat, Mark, Move, Position, Role, Rules, Square, SquareSet, View};

/// What the text of a move says, when it says all that SAN does.
#[derive(Clone, Copy, Debug)]
pub struct PlainMove {
    /// Which man goes where.
    pub target: Target,
    /// Whether it captures.
    pub captures: bool,
    /// Its `+` or `#`.
    pub mark: Option<Mark>,
}

/// Which man goes where.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// A man of this kind, from one of these squares.
    Step(Role, SquareSet, Square),
    /// A pawn from one of these squares, which becomes this piece.
    Promotion(Role, SquareSet, Square),
    /// A man of this kind, from the pocket.
    Drop(Role, Square),
    /// King and rook.
    Castling(CastlingSide),
}

/// A move that was played, with just enough of the position before it to rule out a draw in nearly every game.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    /// The move.
    pub mv: Move,
    /// The squares that had a man.
    pub occupied: SquareSet,
    /// The halfmove clock.
    pub clock: u32,
}

impl Played {
    /// The record of a move in the position before it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new<B: Board, R: Rules>(before: &Position<B, R>, mv: Move) -> Self {
        Self { mv, occupied: before.placement().occupied(), clock: before.halfmove_clock() }
    }
}

/// A source of moves for [`Line::follow`]. Its methods are inlined into the loop.
pub trait Script<B: Board, R: Rules> {
    /// The next move, which is this player's at this move number. It stays the next until it has been played.
    fn peek(&mut self, number: u32, turn: Color) -> Option<PlainMove>;

    /// Goes past that move. `positions` gives those before and after it.
    fn advance(&mut self, played: Played, positions: impl FnOnce() -> [Position<B, R>; 2]);
}

/// The end of a line of play.
#[derive(Clone, Copy, Debug)]
pub struct Line<B: Board, R: Rules> {
    /// The position before the last move.
    pub before: Position<B, R>,
    /// The position after it.
    pub position: Position<B, R>,
}

impl<B: Board, R: Rules> Line<B, R> {
    /// A line with no move yet.
    #[inline]
    pub fn new(start: Position<B, R>) -> Self {
        Self { before: start, position: start }
    }

    /// Plays the script's moves until one is not exactly right: illegal, ambiguous, or with a wrong sign. Returns
    /// the script, which stands before that move.
    #[inline]
    pub fn follow<S: Script<B, R>>(&mut self, script: S) -> S {
        if const { is_dynamic::<B, R>() } {
            if self.position.is_chess() {
                return self.follow_as_chess(script);
            }
        }
        dispatch(
            #[cfg_attr(not(debug_assertions), inline(always))]
            move |cpu| self.run(cpu, script, |position| *position),
        )
    }

    #[inline]
    fn follow_as_chess<S: Script<B, R>>(&mut self, script: S) -> S {
        let fix =
            |position: &Position<B, R>| Position { state: position.state, board: Flat, rules: Orthodox };
        let (model, chess) =
            (&self.position, &mut Line { before: fix(&self.before), position: fix(&self.position) });
        let script = dispatch(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |cpu| chess.run(cpu, script, |position| Position { state: position.state, ..*model }),
        );
        (self.before.state, self.position.state) = (chess.before.state, chess.position.state);
        script
    }

    /// `shown` gives a position the types that the script expects.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn run<ShownB: Board, ShownR: Rules, S: Script<ShownB, ShownR>>(
        &mut self,
        cpu: Cpu,
        mut script: S,
        shown: impl Fn(&Position<B, R>) -> Position<ShownB, ShownR>,
    ) -> S {
        // Three slots take turns as the last position, this one and the next, so nothing is copied.
        let mut slots = [self.before, self.position, self.position];
        let [before, position, after] = &mut slots;
        let (mut before, mut position, mut after) = (before, position, after);
        while let Some(plain) = script.peek(position.move_number(), position.turn()) {
            // Naming the side to move makes it a constant.
            let mv = if const { B::IS_DYNAMIC } {
                play(cpu, position.turn(), position, plain, after)
            } else if position.turn() == Color::White {
                play(cpu, Color::White, position, plain, after)
            } else {
                play(cpu, Color::Black, position, plain, after)
            };
            let Some(mv) = mv else { break };
            script.advance(Played::new(position, mv), || [shown(position), shown(after)]);
            (before, position, after) = (position, after, before);
        }
        *self = Self { before: *before, position: *position };
        script
    }
}

/// The one legal move that fits, if its signs are right too. The position after it is written to `after`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn play<B: Board, R: Rules>(
    cpu: Cpu,
    turn: Color,
    position: &Position<B, R>,
    plain: PlainMove,
    after: &mut Position<B, R>,
) -> Option<Move> {
    let before = Position { state: State { turn, ..position.state }, ..*position };
    let view = View::new(&before.state, before.board, cpu);
    let mv = match plain.target {
        Target::Step(role, among, to) => {
            Candidates::find_in(&view, &before.rules, role, among, to, None).only
        }
        Target::Drop(role, to) => legal_drop(&view, &before.rules, role, to),
        Target::Promotion(piece, among, to) => {
            Candidates::find(position, Role::Pawn, among, to, Some(piece)).only
        }
        Target::Castling(side) => position.find_castling(side).ok(),
    }?;
    let captures = view.theirs().contains(mv.to()) | mv.is_en_passant();

    let next = before.after_unchecked(mv);
    *after = next;
    let mark = next.rules.mark(&View::new(&next.state, next.board, cpu), || after.has_moves());
    (captures == plain.captures && mark == plain.mark).then_some(mv)
}
