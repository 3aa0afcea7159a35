//! `Position`

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyTuple};
use variant_bindings::moves::{self, Tongue};
use variant_bindings::picture::Picture;
use variant_bindings::{Fault, start};
use variant_notation::wide::prelude::{Color, Form, Move, Sfen, SquareSet, pgn};
use variant_notation::wide::{self, TextDiagram};

use crate::arguments::{Side, within};
use crate::catalogue::{Catalogue, Context};
use crate::error::{self, Result};

/// A valid position of any variant. It cannot change, and can be a key of a dict.
///
/// `variant` is a name such as "shogi" or "sphere/atomic", which may be one of a `catalogue`. Give a `fen`, or as `start`
/// the number or the letters of a Chess960 start, or neither for the usual start. On ten files, the numbers go up to 47,999.
///
/// Squares are names such as "e4". Moves come out as UCI, and go in as UCI or in any other notation.
#[pyclass(frozen, module = "variant_chess")]
#[derive(Clone)]
pub struct Position {
    pub inner: wide::Position,
    pub context: Context,
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (variant = "chess", fen = None, *, start = None, catalogue = None))]
    pub fn new(
        variant: &str,
        fen: Option<&str>,
        start: Option<&Bound<'_, PyAny>>,
        catalogue: Option<Py<Catalogue>>,
    ) -> Result<Self> {
        let shuffle = start.map(ToString::to_string);
        let context = Context::new(catalogue, shuffle.is_some() || pgn::names_chess960(variant));
        let inner =
            context.with_catalogue(|names| start::position(names, variant, fen, shuffle.as_deref()))?;
        Ok(Self { inner, context })
    }

    /// The name of its variant.
    #[getter]
    fn variant(&self) -> String {
        start::name(&self.inner.variant())
    }

    /// Whether castling is written as the king's move onto its rook. It is, after a `start` or the name "chess960".
    #[getter]
    fn chess960(&self) -> bool {
        self.context.is_chess960()
    }

    /// The player to move: WHITE, which is True, or BLACK.
    #[getter]
    fn turn(&self) -> Side {
        Side(self.inner.turn())
    }

    /// The number of the move to be played, from 1.
    #[getter]
    fn fullmove_number(&self) -> u32 {
        self.inner.move_number()
    }

    /// The plies since the last capture or pawn move.
    #[getter]
    fn halfmove_clock(&self) -> u32 {
        self.inner.halfmove_clock()
    }

    /// The square on which a capture en passant is legal.
    #[getter]
    fn ep_square(&self) -> Option<String> {
        self.inner.en_passant().map(|square| square.to_string())
    }

    /// How many of each piece are in hand, by FEN letter.
    #[getter]
    fn pockets(&self) -> BTreeMap<String, u8> {
        let pockets = self.inner.pockets().unwrap_or_default();
        pockets.iter().map(|(piece, count)| (piece.to_string(), count)).collect()
    }

    /// A 64-bit hash that stays the same in later releases, and ignores the move counters.
    #[getter]
    fn key(&self) -> u64 {
        self.inner.key().to_bits()
    }

    /// Its FEN.
    fn fen(&self) -> String {
        self.inner.fen()
    }

    /// Its SFEN, in shogi and its relatives.
    fn sfen(&self) -> Result<String> {
        let refusal = || Fault::argument("sfen", format_args!("{} is not a kind of shogi", self.variant()));
        Ok(Form::Usi.serves(&self.inner).then(|| self.inner.sfen()).ok_or_else(refusal)?)
    }

    /// The legal moves, as UCI.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        uci_list(py, &self.inner, &self.inner.legal_moves(), &self.context)
    }

    /// The number of legal moves.
    fn count_moves(&self) -> usize {
        self.inner.count_moves()
    }

    /// Whether a text is one legal move. A wrong "x" or "+" does not matter, and the null move is not legal.
    fn is_legal(&self, r#move: &str) -> bool {
        self.read(r#move).is_ok_and(|mv| !mv.is_null())
    }

    /// The position after a move. It raises a MoveError that says why, if there is no such legal move.
    ///
    /// The parts of a long turn may be joined by commas, and "0000" passes the turn. `language` is that of the piece
    /// letters, such as "de".
    #[pyo3(signature = (r#move, *, language = None))]
    fn after(&self, r#move: &str, language: Option<&str>) -> Result<Self> {
        Ok(self.with(Tongue::new(language)?.after(&self.inner, r#move)?))
    }

    /// The UCI of a move that is written in any notation.
    #[pyo3(signature = (san, *, language = None))]
    fn parse_san(&self, san: &str, language: Option<&str>) -> Result<String> {
        Ok(moves::uci(&self.inner, Tongue::new(language)?.read(&self.inner, san)?, self.context.uci_style))
    }

    /// A move in SAN, or in another language or notation, such as "long", "figurine", "kif" or "wxf".
    #[pyo3(signature = (r#move, *, language = None, notation = None))]
    fn san(&self, r#move: &str, language: Option<&str>, notation: Option<&str>) -> Result<String> {
        Ok(moves::style(language, notation)?.write(&self.inner, self.read(r#move)?)?.to_string())
    }

    /// Whether a move takes a piece.
    fn is_capture(&self, r#move: &str) -> Result<bool> {
        Ok(self.inner.is_capture(self.read(r#move)?))
    }

    /// Whether a move castles.
    fn is_castling(&self, r#move: &str) -> Result<bool> {
        Ok(self.read(r#move)?.castling().is_some())
    }

    /// Whether a move captures en passant.
    fn is_en_passant(&self, r#move: &str) -> Result<bool> {
        Ok(self.read(r#move)?.is_en_passant())
    }

    /// Whether a move resets the halfmove clock.
    fn is_zeroing(&self, r#move: &str) -> Result<bool> {
        Ok(self.inner.is_zeroing(self.read(r#move)?))
    }

    /// Whether a move puts the opponent in check.
    fn gives_check(&self, r#move: &str) -> Result<bool> {
        Ok(self.inner.gives_check(self.read(r#move)?))
    }

    /// Whether the player to move is in check.
    fn is_check(&self) -> bool {
        self.inner.is_check()
    }

    /// Whether the player to move is in check and has no move.
    fn is_checkmate(&self) -> bool {
        self.inner.is_checkmate()
    }

    /// Whether the player to move is not in check and has no move.
    fn is_stalemate(&self) -> bool {
        self.inner.is_stalemate()
    }

    /// Whether too few pieces are left for either side to win.
    fn is_insufficient_material(&self) -> bool {
        self.inner.is_insufficient_material()
    }

    /// Whether a side has too few pieces to win.
    fn has_insufficient_material(&self, color: Side) -> bool {
        !self.inner.can_win(color.0)
    }

    /// Whether the position shows an outcome.
    fn is_game_over(&self) -> bool {
        self.inner.is_game_over()
    }

    /// How the game has ended, if the position shows it. Only a Game knows of repetition and the seventy-five-move rule.
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        error::outcome(py, self.inner.outcome())
    }

    /// The FEN letter of the piece on a square, such as "N", "p" or "+P".
    fn piece_at(&self, square: &str) -> Result<Option<String>> {
        Ok(self.inner.piece_at(start::square(self.inner.board(), square)?).map(|piece| piece.to_string()))
    }

    /// The FEN letter of each piece, by its square.
    fn piece_map<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let pieces = self.inner.placement();
        pyo3::types::IntoPyDict::into_py_dict(
            pieces.iter().map(|(at, piece)| (at.to_string(), piece.to_string())),
            py,
        )
    }

    /// The squares of the pieces that give check.
    fn checkers(&self) -> Vec<String> {
        names(self.inner.checkers())
    }

    /// The squares that the piece on a square attacks or defends.
    fn attacks(&self, square: &str) -> Result<Vec<String>> {
        Ok(names(self.inner.attacks(start::square(self.inner.board(), square)?)))
    }

    /// The position upside down, with the colours exchanged.
    fn mirror(&self) -> Result<Self> {
        Ok(self.with(self.inner.mirrored()?))
    }

    /// The number of sequences of so many legal moves.
    fn perft(&self, depth: &Bound<'_, PyAny>) -> PyResult<u64> {
        perft(depth.py(), &self.inner, within("depth", depth, 0..=64)? as u8)
    }

    /// A picture, as an SVG document. `squares` are tinted, `arrows` are pairs of squares, and `globe` is for the sphere.
    #[pyo3(signature = (*, orientation = None, lastmove = None, squares = None, arrows = None, caption = None, globe = false))]
    fn svg(
        &self,
        orientation: Option<Side>,
        lastmove: Option<String>,
        squares: Option<Vec<String>>,
        arrows: Option<Vec<(String, String)>>,
        caption: Option<String>,
        globe: bool,
    ) -> Result<String> {
        let (squares, arrows) = (squares.unwrap_or_default(), arrows.unwrap_or_default());
        let orientation: Option<Color> = orientation.map(|side| side.0);
        Ok(Picture { orientation, last_move: lastmove, squares, arrows, caption, globe }.of(&self.inner)?)
    }

    fn _repr_svg_(&self) -> Result<String> {
        Ok(Picture::default().of(&self.inner)?)
    }

    fn __str__(&self) -> String {
        TextDiagram::new(&self.inner).to_string()
    }

    fn __repr__(&self) -> String {
        format!(
            "Position('{}', '{}')",
            start::name_with_style(&self.inner.variant(), self.context.uci_style),
            self.inner
        )
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.inner == other.inner
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.inner.hash(&mut hasher);
        hasher.finish()
    }

    fn __copy__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __deepcopy__(this: Py<Self>, _memo: &Bound<'_, PyAny>) -> Py<Self> {
        this
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let parts = (self.variant(), self.fen(), self.context.catalogue(py), self.chess960());
        (py.get_type::<Self>().getattr("_unpickle")?, parts).into_pyobject(py)
    }

    #[staticmethod]
    fn _unpickle(variant: &str, fen: &str, catalogue: Option<Py<Catalogue>>, chess960: bool) -> Result<Self> {
        let context = Context::new(catalogue, chess960);
        Ok(Self {
            inner: context.with_catalogue(|names| start::position(names, variant, Some(fen), None))?,
            context,
        })
    }
}

impl Position {
    fn with(&self, inner: wide::Position) -> Self {
        Self { inner, context: self.context.clone() }
    }

    pub fn read(&self, text: &str) -> Result<Move> {
        Ok(Tongue::default().read(&self.inner, text)?)
    }
}

/// Legal moves of one position.
pub fn uci_list<'py>(
    py: Python<'py>,
    position: &wide::Position,
    moves: &[Move],
    context: &Context,
) -> PyResult<Bound<'py, PyList>> {
    let mut text = String::new();
    let uci = |&mv| {
        text.clear();
        moves::write_uci(&mut text, position, mv, context.uci_style);
        PyString::new(py, &text)
    };
    PyList::new(py, moves.iter().map(uci))
}

fn names(squares: SquareSet) -> Vec<String> {
    squares.iter().map(|square| square.to_string()).collect()
}

/// It counts a few plies at a time, so that Ctrl-C can stop it.
fn perft(py: Python<'_>, position: &wide::Position, depth: u8) -> PyResult<u64> {
    py.check_signals()?;
    if depth <= 3 || depth == 4 && position.count_moves() <= 60 {
        return Ok(py.detach(|| position.perft(depth)));
    }
    position.legal_moves().iter().map(|&mv| perft(py, &position.after_unchecked(mv), depth - 1)).sum()
}
