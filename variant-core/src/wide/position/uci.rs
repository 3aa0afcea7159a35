//! Coordinate notation, as Fairy-Stockfish writes it.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use super::{Position, either};
use crate::format::{Shape, TextBuffer, read_line, write_line};
use crate::wide::{Gate, Move, Role, Square, SquareSet};
use crate::{IllegalMove, IllegalMoveKind, MoveText, UciError, UciStyle};

/// A text that has the form of a UCI move, such as `j9j10q`, `b1c3h`, `N@f3` or `0000`. It needs no position, so it suits
/// a request that is still to be judged, or a premove.
///
/// ```
/// use variant_core::wide::{Square, UciMove};
///
/// let wish: UciMove = "j9j10q".parse()?;
/// assert_eq!((wish.to(), wish.letter()), (Some(Square::J10), Some('Q')));
/// # Ok::<(), variant_core::UciError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct UciMove(pub(in crate::wide) Shape<Square>);

impl UciMove {
    /// The square that it leaves, if it names one.
    pub fn from(self) -> Option<Square> {
        self.0.from()
    }

    /// The square that it goes to, if it names one.
    pub fn to(self) -> Option<Square> {
        self.0.to()
    }

    /// The capital letter of the piece that is promoted to, enters or is dropped. Its meaning depends on the variant.
    pub fn letter(self) -> Option<char> {
        self.0.letter()
    }

    /// The legal move that it names, as [`Position::parse_uci`] finds it.
    ///
    /// # Errors
    /// If there is none. The error says why.
    pub fn resolve(self, position: &Position) -> Result<Move, IllegalMove> {
        match self.0 {
            Shape::Step(from, to, sign) => {
                let mover = || position.piece_at(from).map_or(Role::P, |piece| piece.role());
                // A piece that promotes for a second time gets another letter.
                let promoted_again = || {
                    let moves = mover()
                        .is_promoted()
                        .then(|| position.select_moves(super::Selection::ALL.from(from)))?;
                    moves.iter().filter_map(|mv| mv.promotion()).find(|new| new.is_promoted())
                };
                let new = sign.map(|sign| match Role::from_char(sign) {
                    Some(role) => role,
                    None if sign == '+' => promoted_again().unwrap_or(mover().promoted()),
                    None => mover().unpromoted(),
                });
                position.find_move(from, to, new)
            }
            Shape::Drop(role, to) => position.find_drop(role, to),
            Shape::Castling(side) => position.find_castling(side),
            Shape::CastlingWithGate(side, role, square) => {
                // The new piece can make a castling legal that would not be so without it.
                let gate = Gate { role, square };
                let fits =
                    |mv: &Move| mv.castling().map(|it| it.side()) == Some(side) && mv.gate() == Some(gate);
                if let Some(mv) = position.legal_moves().into_iter().find(fits) {
                    return Ok(mv);
                }
                let gating = position.find_castling(side)?.with_gate(gate);
                if gating.gate().is_some_and(|gate| gate.square == square) {
                    return position.checked(gating);
                }
                Err(position.illegal(
                    Some(role),
                    None,
                    Some(square),
                    (IllegalMoveKind::DropImpossible, SquareSet::EMPTY),
                ))
            }
            Shape::Null => position.check_null().map(|()| Move::NULL),
        }
    }

    /// The text that names a move without doubt, in which castling is king-takes-rook.
    pub(crate) fn of(mv: Move) -> Self {
        let entering = mv.gate().map(|gate| gate.role.to_char());
        Self(match (mv.castling(), mv.from(), mv.gate()) {
            (Some(castling), _, None) if castling.crosses_seam() => Shape::Castling(castling.side),
            (Some(castling), _, Some(gate)) if castling.crosses_seam() => {
                Shape::CastlingWithGate(castling.side, gate.role, gate.square)
            }
            (Some(castling), _, Some(gate)) if gate.square == castling.rook => {
                Shape::Step(castling.rook, castling.king, entering)
            }
            (Some(castling), ..) => Shape::Step(castling.king, castling.rook, entering),
            (None, Some(from), _) => {
                let sign = mv.promotion().map(|new| match new {
                    _ if new.is_promoted() => '+',
                    _ if new.promoted() == mv.role() => '-',
                    _ => new.to_char(),
                });
                Shape::Step(from, mv.to(), sign.or(entering))
            }
            _ if mv.is_obstacle() => Shape::Step(mv.to(), mv.to(), None),
            _ if mv.is_drop() => Shape::Drop(mv.role(), mv.to()),
            _ => Shape::Null,
        })
    }

    /// Castling by its name, with any piece that enters.
    pub(crate) fn castling(side: crate::CastlingSide, gate: Option<Gate>) -> Self {
        Self(gate.map_or(Shape::Castling(side), |gate| Shape::CastlingWithGate(side, gate.role, gate.square)))
    }
}

/// The text that names a move without doubt, in which castling is king-takes-rook. Unlike [`Position::uci`], it checks nothing.
impl From<Move> for UciMove {
    fn from(mv: Move) -> Self {
        Self::of(mv)
    }
}

impl FromStr for UciMove {
    type Err = UciError;

    fn from_str(text: &str) -> Result<Self, UciError> {
        Shape::read(text, true).map(Self).ok_or_else(|| UciError::new(text, None))
    }
}

impl fmt::Display for UciMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for UciMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Position {
    /// Reads a move such as `e2e4`, `j9j10q` or `N@f3`, with castling in either [`UciStyle`]. The letter of a piece that
    /// enters by gating comes last, as in `b1c3h`.
    ///
    /// `0000` gives [`Move::NULL`] where [`play_null`](Self::play_null) allows it.
    ///
    /// # Errors
    /// If the text is not UCI, or the move is not legal here.
    pub fn parse_uci(&self, text: &str) -> Result<Move, UciError> {
        let written: UciMove = text.parse()?;
        let role = written.letter().and_then(Role::from_char);
        if role.is_some_and(|role| self.piece_name(role.of(self.turn())).is_none()) {
            return Err(UciError::new(text, None));
        }
        written.resolve(self).map_err(|illegal| UciError::new(text, Some(illegal)))
    }

    /// Reads moves that follow each other from here, separated by white space or commas.
    ///
    /// # Errors
    /// As [`parse_uci`](Self::parse_uci), for the first move that fails.
    pub fn parse_uci_line(&self, text: &str) -> Result<Vec<Move>, UciError> {
        read_line(self, text)
    }

    /// Writes moves that follow each other from here, with spaces between turns and commas within them. An obstacle's
    /// move starts where the move before it ended, as Fairy-Stockfish has it.
    ///
    /// # Errors
    /// If a move is not legal when it comes.
    pub fn uci_line(&self, moves: &[Move], style: UciStyle) -> Result<String, IllegalMove> {
        write_line(self, moves, &mut |position, mv, last| {
            Ok(position.uci(mv, style)?.__following(last, mv.is_obstacle()))
        })
    }

    /// Writes a legal move, or the null move, as UCI. An obstacle's move has its target twice: `d5d5`.
    ///
    /// If a piece enters on the square of a rook that castles, the rook's square comes first in both styles: `h1e1h`.
    /// Castling over the seam of a ring board may be `O-O`, and with a piece that enters, `O-O/He1`.
    ///
    /// # Errors
    /// If the move is not legal here.
    pub fn uci(&self, mv: Move, style: UciStyle) -> Result<MoveText, IllegalMove> {
        if mv.is_null() { self.check_null() } else { self.check_move(mv) }?;
        let gates_on_rook = mv.gate().is_some_and(|gate| Some(gate.square) != mv.from());
        let written = match mv.castling() {
            Some(castling)
                if style == UciStyle::Orthodox && !gates_on_rook && self.kings_squares_name(mv) =>
            {
                UciMove(Shape::Step(
                    castling.king,
                    castling.king_to,
                    mv.gate().map(|gate| gate.role.to_char()),
                ))
            }
            _ => UciMove::of(mv),
        };
        let mut text = TextBuffer::new();
        let _ = write!(text, "{written}");
        Ok(MoveText::__new(text))
    }

    /// Whether the king's two squares are the usual name of a legal castling.
    fn kings_squares_name(&self, mv: Move) -> bool {
        either!(
            self,
            |narrow| narrow
                .narrow_move(mv)
                .and_then(crate::Move::castling)
                .is_some_and(|it| narrow.kings_squares_name(it)),
            |general| mv.castling().is_some_and(|it| general.kings_squares_name(it))
        )
    }
}
